"""The ASGI application."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

from api.context import Services
from api.errors import explained
from api.transport import STATIC, Transport
from application.ports import Unavailable
from domain.table.refusal import Refusal

_HTTP_STATUS = {"UNAUTHENTICATED": 401, "FORBIDDEN": 403, "NOT_FOUND": 404, "UNAVAILABLE": 503}


def create_app(running: Callable[[], AbstractAsyncContextManager[Services]]) -> FastAPI:
    """`running` starts the services when the server does, and stops them when it stops."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running() as app.state.services:
            yield

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.include_router(Transport())
    app.add_api_route("/", lambda: RedirectResponse("/graphql"))
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_exception_handler(Refusal, _error_response)
    app.add_exception_handler(Unavailable, _error_response)
    return app


async def _error_response(_: Request, error: Exception) -> JSONResponse:
    message, code = explained(error)
    headers = {"WWW-Authenticate": "Bearer"} if code == "UNAUTHENTICATED" else None
    body = {"errors": [{"message": message, "extensions": {"code": code}}]}
    return JSONResponse(body, _HTTP_STATUS.get(code, 400), headers)
