"""The ASGI application."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial

from fastapi import FastAPI, Request
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from api import monitoring
from api.context import Services
from api.execution.costs import A_RECORD
from api.gateway import Gateway
from api.probe import Probe
from api.request_log import with_request_log
from api.security_headers import SecurityHeaders
from api.transports.http import STATIC, authenticated, error_response, serve_request
from api.transports.lines import Lines
from api.transports.websocket import serve_socket
from domain.shared.refusal import Code, Refusal


class _App(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        """`add_middleware` would leave out the response to an unhandled error."""
        return with_request_log(SecurityHeaders(super().build_middleware_stack()))


def create_app(
    running: Callable[[], AbstractAsyncContextManager[Services]], allowed_origins: Collection[str] = ()
) -> FastAPI:
    """`running` starts the services when the server does, and stops them when it stops."""
    gateway, lines = Gateway(), Lines()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running() as app.state.services:
            app.state.probe = Probe(app.state.services)
            chores = [asyncio.create_task(lines.sweep()), asyncio.create_task(monitoring.keep_sampling(app))]
            yield
            for chore in chores:
                chore.cancel()

    app = _App(lifespan=lifespan, openapi_url=None)
    if allowed_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=list(allowed_origins),
            allow_methods=["GET", "POST"],
            allow_headers=["Authorization", "Content-Type"],
            expose_headers=["Content-Disposition", "Retry-After"],
        )
    app.state.gateway, app.state.lines = gateway, lines
    app.router.add_route(
        "/graphql", partial(serve_request, gateway, lines), methods=["GET", "POST"], name="graphql"
    )
    app.router.add_websocket_route(
        "/graphql", partial(serve_socket, gateway, lines, allowed_origins), name="socket"
    )
    app.include_router(monitoring.router)
    app.add_api_route("/matches/{match_id}/record.jsonl", _record)
    app.add_api_route("/", lambda: FileResponse(STATIC / "console" / "index.html"))
    app.mount("/static", StaticFiles(directory=STATIC))
    return app


async def wind_down(app: FastAPI) -> None:
    """Begin nothing new on open sockets, answer the commands that are under way, and then close every line."""
    app.state.lines.closing = True
    await app.state.gateway.commands_answered()
    await app.state.lines.close()


async def _record(request: Request, match_id: str, invite: str | None = None) -> Response:
    try:
        context = await authenticated(request)
        context.services.admission.charge(context.address, context.player_id, 1, A_RECORD)
        reading = await context.read(match_id, invite)
        record = await reading.record(context.services.players)
        if record is None:
            raise Refusal("the record is published once the match is sealed", Code.WRONG_STATUS)
    except Exception as error:
        return error_response(error)
    headers = {"Content-Disposition": f'attachment; filename="{reading.match.id}.jsonl"'}
    return Response(record, headers=headers, media_type="application/jsonl; charset=utf-8")
