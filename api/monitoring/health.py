"""Checking the database and the read models, with a timeout."""

import asyncio
from typing import NamedTuple

from api.context import Services
from application import threads
from application.store.errors import Unavailable
from projections.engine.positions import Progress, progress_of, set_aside

_TIMEOUT_SECONDS = 1.5


class HealthReport(NamedTuple):
    read_models: list[Progress]
    plugin_read_models: list[Progress]
    end_of_log: int
    damaged_matches: int
    can_write: bool


class HealthCheck:
    """Callers share the check that is under way, so that any number of them hold only one thread."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._under_way: asyncio.Task[HealthReport | None] | None = None

    async def check(self) -> HealthReport | None:
        """None if the database fails, or does not answer in time."""
        if self._under_way is None or self._under_way.done():
            self._under_way = asyncio.create_task(threads.BACKGROUND.run(self._query))
        answered, _ = await asyncio.wait([self._under_way], timeout=_TIMEOUT_SECONDS)
        return answered.pop().result() if answered else None

    def _query(self) -> HealthReport | None:
        services = self._services
        try:
            # The log's end is read last, so that no read model is ever ahead of it.
            models = [running.follower.progress() for running in services.read_models.values()]
            plugins = progress_of(services.transaction, services.plugin_read_models)
            damaged = len(set_aside(services.transaction))
            return HealthReport(
                models, plugins, services.log.last_position(), damaged, services.heartbeat.can_write
            )
        except Unavailable:
            return None
