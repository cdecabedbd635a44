"""The ASGI application."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial

from fastapi import FastAPI, Request
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from graphql import GraphQLSchema
from starlette.types import ASGIApp, Receive, Scope, Send

from api.context import Services
from api.execution.costs import RECORD_COST
from api.gateway import Gateway, pricing
from api.monitoring import routes as monitoring
from api.monitoring.access import MetricsAccess, MetricsPort
from api.monitoring.health import HealthCheck
from api.request_log import with_request_log
from api.security_headers import SecurityHeaders
from api.transports.connections import Connections
from api.transports.http import STATIC, error_response, identify, serve_posted, serve_request
from api.transports.messages import context_of
from api.transports.websocket import serve_socket
from application import threads
from application.background import BackgroundTasks
from application.computing import compute
from application.evidence.keyring import key_set
from application.tournaments.decider import tournament_id_from
from application.tournaments.following import current
from domain.shared.refusal import Code, Refusal
from projections.export.standings import standings_csv

_OPEN_METRICS = MetricsAccess()


class _App(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        """These wrap the whole stack. With `add_middleware` they would miss the response to an unhandled error."""
        general = super().build_middleware_stack()
        direct: ASGIApp = self.state.serve_graphql
        for middleware, arguments, options in reversed(self.user_middleware):
            direct = middleware(direct, *arguments, **options)

        def route(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
            """A posted operation answers every failure itself, and needs none of FastAPI's own eight layers."""
            is_operation = scope.get("method") == "POST" and scope["path"] == "/graphql"
            return (direct if is_operation else general)(scope, receive, send)

        return with_request_log(SecurityHeaders(route))


def create_app(
    schema: GraphQLSchema,
    running: Callable[[], AbstractAsyncContextManager[Services]],
    allowed_origins: Collection[str] = (),
    metrics_access: MetricsAccess = _OPEN_METRICS,
) -> FastAPI:
    """`running` starts the services when the server does, and stops them when it stops."""
    gateway, connections = Gateway(schema), Connections()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running() as app.state.services, BackgroundTasks() as tasks:
            app.state.health = HealthCheck(app.state.services)
            tasks.keep_running("dropping slow connections", connections.drop_overdue)
            tasks.keep_running("sampling metrics", partial(monitoring.keep_sampling, app))
            yield

    app = _App(lifespan=lifespan, openapi_url=None)
    if allowed_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=list(allowed_origins),
            allow_methods=["GET", "POST"],
            allow_headers=["*"],  # Stock clients and tracers add their own.
            expose_headers=["Content-Disposition", "Retry-After"],
        )
    if metrics_access.port is not None:
        app.add_middleware(MetricsPort, port=metrics_access.port)
    app.state.metrics_access = metrics_access
    app.state.gateway, app.state.connections = gateway, connections
    app.state.serve_graphql = partial(serve_posted, gateway, connections)
    app.router.add_route(
        "/graphql", partial(serve_request, gateway, connections), methods=["GET", "POST"], name="graphql"
    )
    app.router.add_websocket_route(
        "/graphql", partial(serve_socket, gateway, connections, allowed_origins), name="socket"
    )
    app.include_router(monitoring.router)
    app.add_api_route("/matches/{match_id}/record.jsonl", _download_record)
    app.add_api_route("/tournaments/{tournament_id}/standings.csv", _download_standings)
    app.add_api_route("/.well-known/jwks.json", _published_keys)
    app.add_api_route("/", lambda: FileResponse(STATIC / "console" / "index.html"))
    app.mount("/static", StaticFiles(directory=STATIC))
    return app


async def wind_down(app: FastAPI) -> None:
    """Take no new operations, answer the commands that are under way, and then close every connection."""
    app.state.connections.closing = True
    await app.state.gateway.commands_answered()
    await app.state.connections.close()


async def _download_record(request: Request, match_id: str, invite: str | None = None) -> Response:
    context = context_of(request)
    try:
        await identify(request, context)
        context.services.admission.charge(context.address, context.player_id, 1, RECORD_COST)
        reader = await context.read(match_id, invite)
        async with request.app.state.gateway.heavy_slots:
            parts = await reader.record(context.services.notary)
        if parts is None:
            raise Refusal("the record is published once the match is sealed", Code.WRONG_STATUS)
        record = b"".join(parts)
        pricing.charge_for_work(context, seconds=0, size=len(record), paid=RECORD_COST)
    except Exception as error:
        return error_response(error, context.language)
    headers = {"Content-Disposition": f'attachment; filename="{reader.match.id}.jsonl"'}
    return Response(record, headers=headers, media_type="application/jsonl; charset=utf-8")


async def _download_standings(request: Request, tournament_id: str) -> Response:
    context = context_of(request)
    services = context.services
    try:
        services.admission.charge(context.address, None, 1, RECORD_COST)
        tournament = await current(services.tournaments, tournament_id_from(tournament_id))
        names = await services.players.names(tournament.entrants)
        text = await compute(threads.READING, lambda: standings_csv(tournament.standings, names))
    except Exception as error:
        return error_response(error, context.language)
    headers = {"Content-Disposition": f'attachment; filename="standings-{tournament.id}.csv"'}
    return Response(text, headers=headers, media_type="text/csv; charset=utf-8")


async def _published_keys(request: Request) -> Response:
    """They are read afresh, since another process may have just begun to sign with a new one."""
    context = context_of(request)
    try:
        context.services.admission.charge_address(context.address)
    except Refusal as refusal:
        return error_response(refusal, context.language)
    keyring = context.services.notary.keyring
    await keyring.refresh()
    headers = {"Access-Control-Allow-Origin": "*", "Cache-Control": "no-cache"}
    return JSONResponse(key_set(keyring.published), headers=headers)
