"""One process that serves: how it starts, and how it stops without losing an answer."""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable
from functools import partial
from types import FrameType

import uvicorn
from fastapi import FastAPI

from api.app import create_app, wind_down
from api.limits import LARGEST_MESSAGE
from api.monitoring.access import MetricsAccess
from api.schema import executable, schema_for
from api.transports.backlogs import Backlogs
from api.transports.corking import CorkingProtocol
from ludolog._runtime.collector import Sweeper
from ludolog._runtime.services import running
from ludolog._runtime.settings import Settings
from ludolog._runtime.store import open_store

_SECONDS_TO_FINISH = 10
"""Given first to the commands under way, and then again to any other request."""
_TICKS_BETWEEN_BACKLOG_CHECKS = 3

logger = logging.getLogger(__name__)


def serve_on(
    settings: Settings,
    listeners: list[socket.socket],
    on_ready: Callable[[], None],
    is_wanted: Callable[[], bool] = lambda: True,
) -> None:
    """Serve until SIGTERM or SIGINT comes, or `is_wanted` turns false."""
    with open_store(settings.database, serving=True) as store:
        metrics_access = MetricsAccess(settings.metrics_token, settings.metrics_port)
        schema = executable(schema_for(store.games))
        app = create_app(schema, partial(running, store, settings), settings.allow_origin, metrics_access)
        _Server(app, settings, on_ready, is_wanted).run(listeners)


class _Server(uvicorn.Server):
    def __init__(
        self, app: FastAPI, settings: Settings, on_ready: Callable[[], None], is_wanted: Callable[[], bool]
    ) -> None:
        config = uvicorn.Config(
            app,
            lifespan="on",
            workers=1,
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=list(settings.trusted_proxies),
            ws=CorkingProtocol,
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        super().__init__(config)
        self._app, self._on_ready, self._is_wanted = app, on_ready, is_wanted
        self._backlogs = Backlogs()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._sweeper = Sweeper()
        logger.info("ready")
        self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_BETWEEN_BACKLOG_CHECKS == 0:
            self._backlogs.check(each.transport for each in self.server_state.connections)
        self._sweeper.sweep_if_due(
            len(self.server_state.connections) + len(self._app.state.services.match_cache)
        )
        return await super().on_tick(counter) or not self._is_wanted()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn's own would raise the signal again at the end, but a stop that was asked for is a success."""
        self.force_exit |= self.should_exit and sig == signal.SIGINT
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        for listener in sockets or ():
            listener.close()
        logger.info("stopping")
        try:
            await asyncio.wait_for(wind_down(self._app), _SECONDS_TO_FINISH)
        except TimeoutError:
            logger.warning("commands were still under way after %d seconds", _SECONDS_TO_FINISH)
        await super().shutdown()
