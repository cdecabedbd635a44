"""A follower at work inside a server, and waiting for it to reach a position."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from application import threads
from application.computing import compute
from application.store.errors import NotReady, Unavailable
from application.threads import Threads
from application.wakeups import Signal, set_within
from domain.shared.messages import say
from domain.shared.refusal import invalid
from projections.engine.follower import Follower, Stopped

LONGEST_WAIT_SECONDS = 5

_IDLE_SECONDS = 0.2
_BUSY_SECONDS = 1.0
_BUSY_FROM = 100
"""The pause between batches while nobody asks, and the longer one once this many events came in the last.

A match that moves many times within a batch has its row written once, which leaves more of the processor to play.
"""
_QUIET_SECONDS = 2
"""With no news of the log it still looks this often, in case a rebuild has emptied its tables."""
SECONDS_AFTER_A_FAULT = 30
_SECONDS_TO_SETTLE = 3

T = TypeVar("T")

logger = logging.getLogger(__name__)


class RunningFollower:
    def __init__(self, follower: Follower) -> None:
        self.follower = follower
        self.name = follower.projection.name
        self.position = 0
        self._wanted = asyncio.Event()
        self._has_news = asyncio.Event()
        self._advanced = Signal()

    def hear_news(self) -> None:
        """The log has grown."""
        self._has_news.set()

    async def run(self) -> None:
        paused_at = 0
        while True:
            try:
                self.position, at_the_end = await threads.BACKGROUND.run(self.follower.step)
            except Exception as error:
                if isinstance(error, Unavailable) and not isinstance(error, Stopped):
                    logger.warning("the %s read model must wait: %s", self.name, error)
                    await asyncio.sleep(1)
                else:
                    logger.exception("the %s read model has stopped", self.name)
                    await asyncio.sleep(SECONDS_AFTER_A_FAULT)
            else:
                self._advanced.fire()
                if at_the_end:
                    is_busy, paused_at = 0 < paused_at <= self.position - _BUSY_FROM, self.position
                    await set_within(self._wanted, _BUSY_SECONDS if is_busy else _IDLE_SECONDS)
                    await set_within(self._has_news, _QUIET_SECONDS)

    async def settle(self) -> None:
        """Give a rebuild a moment to end, so that a small store answers at once after an upgrade."""
        with suppress(TimeoutError, Unavailable):
            async with asyncio.timeout(_SECONDS_TO_SETTLE):
                progress = await threads.READING.run(self.follower.progress)
                while progress.rebuilding and not progress.error and self.position < progress.complete_at:
                    await self._advanced.wait()

    async def read(
        self, query: Callable[[], T], as_of: int | None = None, on: Threads = threads.READING
    ) -> T:
        """Run a query once the model includes a position. It never answers from a part-built model."""
        if as_of is not None and self.position < as_of:
            await self._reach(as_of)
        position, answer = await compute(on, self._read_when_ready, query)
        if as_of is not None and position < as_of:
            self.position = min(self.position, position)  # A fail-over has taken the tables back.
            await self._reach(as_of)
            _, answer = await compute(on, self._read_when_ready, query)
        return answer

    async def read_current(self, query: Callable[[], T]) -> T:
        return await self.read(query, await self._end_of_log())

    async def _end_of_log(self) -> int:
        return await threads.READING.run(self.follower.log.last_position)

    async def _reach(self, position: int) -> None:
        if position > (end := await self._end_of_log()):
            raise invalid(say("asOf is {position}, but the log ends at {end}", position=position, end=end))
        await threads.READING.run(self._require_ready)
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                while self.position < position:
                    self._wanted.set()
                    self._has_news.set()
                    await self._advanced.wait()
        except TimeoutError:
            await threads.READING.run(self._require_ready)
            behind = f"it is at position {self.position} of {position} after {LONGEST_WAIT_SECONDS} seconds"
            raise NotReady(f"the {self.name} read model is behind: {behind}; try again") from None

    def _read_when_ready(self, query: Callable[[], T]) -> tuple[int, T]:
        """With a position that the answer includes."""
        before = self._require_ready()
        answer = query()
        if self._require_ready() < before:
            raise NotReady(f"the {self.name} read model is being rebuilt; try again")
        return before, answer

    def _require_ready(self) -> int:
        progress = self.follower.progress()
        if progress.error is not None:
            raise NotReady(f"the {self.name} read model has stopped; `ludolog projections status` says why")
        if progress.rebuilding:
            raise NotReady(
                f"the {self.name} read model is being rebuilt ({progress.percent_built}% done); try again"
            )
        return progress.position
