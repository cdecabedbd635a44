"""Asking the database how it is, without ever waiting long for it."""

import asyncio
from typing import NamedTuple

from api.context import Services
from application.store.errors import Unavailable
from projections.engine.follower import Progress

_PATIENCE_SECONDS = 1.5


class Sounding(NamedTuple):
    read_models: list[Progress]
    end_of_log: int


class Probe:
    """Callers share the question that is under way, so that a flood of them holds only one thread."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._asking: asyncio.Task[Sounding | None] | None = None

    async def sounding(self) -> Sounding | None:
        """None if the database fails, or does not answer in time."""
        if self._asking is None or self._asking.done():
            self._asking = asyncio.create_task(asyncio.to_thread(self._ask))
        answered, _ = await asyncio.wait([self._asking], timeout=_PATIENCE_SECONDS)
        return answered.pop().result() if answered else None

    def _ask(self) -> Sounding | None:
        services = self._services
        try:
            # The log's end is read last, so that no read model is ever ahead of it.
            models = [running.follower.progress() for running in services.read_models.values()]
            return Sounding(models, services.log.last_position())
        except Unavailable:
            return None
