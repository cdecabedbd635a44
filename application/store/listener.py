"""Hearing what every process commits, to keep this one's caches fresh and to announce each event."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Any
from uuid import UUID

from application import threads
from application.store.aggregate_type import type_name_in
from application.store.cache import AggregateCache
from application.store.errors import Unavailable
from application.store.event_log import EventLog, Head
from application.wakeups import set_within
from domain.shared.aggregates import A, AppliedEvent, E

_PAGE = 1000
_PAUSE_SECONDS = 0.01
"""Between two readings, so that a busy log is read in batches."""

_Subscriber = Callable[[AppliedEvent[Any, Any]], None]
_Loaded = dict[tuple[UUID, int], AppliedEvent[Any, Any]]
"""The events of one page that have been read and not yet announced, by aggregate and version."""

logger = logging.getLogger(__name__)


class LogListener:
    def __init__(
        self, log: EventLog, caches: Iterable[AggregateCache[Any, Any]], position: int, poll_seconds: float
    ) -> None:
        """It passes over the events of any type of aggregate that has no cache here."""
        self._log = log
        self._caches = {cache.repository.type.name: cache for cache in caches}
        self._position = position
        self._poll_seconds = poll_seconds
        self._subscribers: dict[str, dict[_Subscriber, int]] = {name: {} for name in self._caches}
        """By type of aggregate, each with the position at which it subscribed."""
        self._woken = asyncio.Event()
        for cache in self._caches.values():
            cache.on_commit.append(lambda _: self.wake() if any(self._subscribers.values()) else None)

    def wake(self) -> None:
        self._woken.set()

    @asynccontextmanager
    async def subscribed(
        self, cache: AggregateCache[A, E], subscriber: Callable[[AppliedEvent[A, E]], None]
    ) -> AsyncIterator[None]:
        """Call the subscriber with each later event of that cache's type, in the order of the log."""
        subscribers = self._subscribers[cache.repository.type.name]
        # The listener may be behind. What it has yet to read from before now is not sent to this subscriber.
        subscribers[subscriber] = await threads.READING.run(self._log.last_position)
        try:
            yield
        finally:
            del subscribers[subscriber]

    async def run(self) -> None:
        while True:
            await set_within(self._woken, self._poll_seconds)
            try:
                await self._read_page()
            except Unavailable as error:
                logger.warning("cannot follow the log: %s", error)
                await asyncio.sleep(1)
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _read_page(self) -> None:
        heads = await threads.BACKGROUND.run(self._log.heads, self._position, _PAGE)
        latest = {head.aggregate_id: head.version for head in heads}
        loaded: _Loaded = {}
        for head in heads:
            try:
                await self._take(head, latest[head.aggregate_id], loaded)
            except Unavailable:
                raise
            except Exception:
                logger.exception("cannot read %s %s", type_name_in(head.topic), head.aggregate_id)
            self._position = head.position
        if len(heads) == _PAGE:
            self.wake()

    async def _take(self, head: Head, latest: int, loaded: _Loaded) -> None:
        """`latest` is the aggregate's last version in this page."""
        type_name = type_name_in(head.topic)
        if type_name not in self._caches:
            return
        cache, subscribers = self._caches[type_name], self._subscribers[type_name]
        cached = await cache.get(head.aggregate_id) if subscribers else cache.peek(head.aggregate_id)
        if cached is None:
            return
        if cached.aggregate.version < latest:
            await cache.catch_up(cached)
        if not subscribers:
            return
        if (head.aggregate_id, head.version) not in loaded:
            events = await cache.applied(cached, head.version - 1, latest)
            loaded.update(((head.aggregate_id, each.after.version), each) for each in events)
        applied = loaded.pop((head.aggregate_id, head.version))
        for subscriber, since in subscribers.items():
            if head.position > since:
                subscriber(applied)
