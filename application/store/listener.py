"""Hearing what every process commits, to keep this one's caches fresh and to announce each event.

It also notices when the log has gone back, as it does after a fail-over to a standby that lagged.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple
from uuid import UUID

from application import threads
from application.store.aggregate_type import type_name_in
from application.store.cache import AggregateCache
from application.store.errors import Damaged, Unavailable
from application.store.event_log import EventLog, Head
from application.wakeups import set_within
from domain.shared.aggregates import A, AppliedEvent, E

_PAGE = 1000
_PAUSE_SECONDS = 0.01
"""Between two readings, so that a busy log is read in batches."""

_Loaded = dict[tuple[UUID, int], AppliedEvent[Any, Any]]
"""The events of one page that have been read and not yet announced, by aggregate and version."""

logger = logging.getLogger(__name__)


class _Subscriber(NamedTuple):
    hear: Callable[[AppliedEvent[Any, Any]], None]
    went_back: Callable[[], None]
    since: int
    """The listener may be behind. What it has yet to read up to this position is not sent to this subscriber."""


class LogListener:
    def __init__(
        self, log: EventLog, caches: Iterable[AggregateCache[Any, Any]], position: int, poll_seconds: float
    ) -> None:
        """It passes over the events of any type of aggregate that has no cache here."""
        self._log = log
        self._caches = {cache.repository.type.name: cache for cache in caches}
        self._position = position
        self._digest: bytes | None = None
        """Of the event at `_position`, once it is known."""
        self._must_recheck = False
        self.on_doubt: list[Callable[[], None]] = []
        """Called whenever the log has gone back, or may have."""
        self.on_news: list[Callable[[], None]] = []
        """Called when the log has grown: after this process's commits, and on reading any other's."""
        self._poll_seconds = poll_seconds
        self._subscribers: dict[str, set[_Subscriber]] = {name: set() for name in self._caches}
        self._woken = asyncio.Event()
        for cache in self._caches.values():
            cache.on_commit.append(self._hear_commit)
            cache.on_lost.append(self.doubt)

    def wake(self) -> None:
        self._woken.set()

    def doubt(self) -> None:
        """The log may have gone back, so have everything in memory checked against it."""
        self._must_recheck = True
        self.wake()
        for notify in self.on_doubt:
            notify()

    @asynccontextmanager
    async def subscribed(
        self,
        cache: AggregateCache[A, E],
        hear: Callable[[AppliedEvent[A, E]], None],
        went_back: Callable[[], None],
    ) -> AsyncIterator[None]:
        """Call `hear` with each later event of that cache's type, in the order of the log.

        After `went_back`, some of those may have been lost, and others missed.
        """
        subscribers = self._subscribers[cache.repository.type.name]
        subscribers.add(
            subscriber := _Subscriber(hear, went_back, await threads.READING.run(self._log.last_position))
        )
        try:
            yield
        finally:
            subscribers.remove(subscriber)

    async def run(self) -> None:
        while True:
            await set_within(self._woken, self._poll_seconds)
            try:
                end = await self._check_cursor()
                await self._recheck_caches()
                if end > self._position:
                    await self._read_page()
            except Unavailable as error:
                logger.warning("cannot follow the log: %s", error)
                await asyncio.sleep(1)
            await asyncio.sleep(_PAUSE_SECONDS)

    def _hear_commit(self, _: object) -> None:
        for notify in self.on_news:
            notify()
        if any(self._subscribers.values()):
            self.wake()

    async def _check_cursor(self) -> int:
        """Start anew from the log's end if the event at the cursor is not the one that was read. Returns that end."""
        position, end = self._position, await threads.BACKGROUND.run(self._log.last_position)
        if end == position and self._digest is not None and not self._must_recheck:
            return (
                end  # A log that went back and grew to this very length again is noticed at its next event.
            )
        digest = await threads.BACKGROUND.run(self._log.digest_at, position)
        if not position or (digest is not None and self._digest in (None, digest)):
            self._digest = digest
            return end
        logger.warning("the log went back, and lost the event at position %d", position)
        self._position, self._digest = end, None
        self.doubt()
        for subscribers in self._subscribers.values():
            for subscriber in subscribers:
                subscriber.went_back()
        return end

    async def _recheck_caches(self) -> None:
        if self._must_recheck:
            self._must_recheck = False
            try:
                for cache in self._caches.values():
                    await cache.recheck()
            except Unavailable:
                self._must_recheck = True
                raise

    async def _read_page(self) -> None:
        heads = await threads.BACKGROUND.run(self._log.heads, self._position, _PAGE)
        latest = {head.aggregate_id: head.version for head in heads}
        loaded: _Loaded = {}
        for head in heads:
            try:
                await self._take(head, latest[head.aggregate_id], loaded)
            except Unavailable:
                raise
            except Damaged as damage:
                logger.warning("%s", damage)
            except Exception:
                logger.exception("cannot read %s %s", type_name_in(head.topic), head.aggregate_id)
            self._position, self._digest = head.position, None
        await self._check_cursor()
        for notify in self.on_news:
            notify()
        if len(heads) == _PAGE:
            self.wake()

    async def _take(self, head: Head, latest: int, loaded: _Loaded) -> None:
        """`latest` is the aggregate's last version in this page."""
        type_name = type_name_in(head.topic)
        if type_name not in self._caches:
            return
        cache, subscribers = self._caches[type_name], self._subscribers[type_name]
        cached = await cache.get(head.aggregate_id) if subscribers else cache.peek(head.aggregate_id)
        if cached is not None and cached.aggregate.version < latest:
            cached = await cache.current(head.aggregate_id)
        if cached is None or cached.aggregate.version < latest or not subscribers:
            return
        if (head.aggregate_id, head.version) not in loaded:
            events = await cache.applied(cached, head.version - 1, latest)
            loaded.update(((head.aggregate_id, each.after.version), each) for each in events)
        applied = loaded.pop((head.aggregate_id, head.version))
        for subscriber in subscribers:
            if head.position > subscriber.since:
                subscriber.hear(applied)
