"""The ASGI application."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse, RedirectResponse, Response
from fastapi.staticfiles import StaticFiles

from api.context import Services
from api.errors import explained
from api.transport import STATIC, Transport, context_of
from application.ports import Unavailable
from domain.table.refusal import Code, Refusal

_HTTP_STATUS = {
    "UNAUTHENTICATED": 401,
    "FORBIDDEN": 403,
    "NOT_FOUND": 404,
    "WRONG_STATUS": 409,
    "UNAVAILABLE": 503,
}


def create_app(running: Callable[[], AbstractAsyncContextManager[Services]]) -> FastAPI:
    """`running` starts the services when the server does, and stops them when it stops."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running() as app.state.services:
            yield

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.include_router(Transport())
    app.add_api_route("/matches/{match_id}/record.jsonl", _record)
    app.add_api_route("/", lambda: RedirectResponse("/graphql"))
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_exception_handler(Refusal, _error_response)
    app.add_exception_handler(Unavailable, _error_response)
    return app


async def _record(request: Request, match_id: str, invite: str | None = None) -> Response:
    context = await context_of(request)
    reading = await context.read(match_id, invite)
    record = await reading.record(context.services.players)
    if record is None:
        raise Refusal("the record is published once the match is sealed", Code.WRONG_STATUS)
    headers = {"Content-Disposition": f'attachment; filename="{reading.match.id}.jsonl"'}
    return Response(record, headers=headers, media_type="application/jsonl; charset=utf-8")


async def _error_response(_: Request, error: Exception) -> JSONResponse:
    message, code = explained(error)
    headers = {"WWW-Authenticate": "Bearer"} if code == "UNAUTHENTICATED" else None
    body = {"errors": [{"message": message, "extensions": {"code": code}}]}
    return JSONResponse(body, _HTTP_STATUS.get(code, 400), headers)
