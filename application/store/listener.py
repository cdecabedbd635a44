"""Hearing what every process commits, to keep this one's caches fresh and to announce each event.

It also notices when the log has gone back, as it does after a fail-over to a standby that lagged.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from time import monotonic
from typing import Any, NamedTuple
from uuid import UUID

from application import threads
from application.store.aggregate_type import type_name_in
from application.store.cache import AggregateCache, Cached
from application.store.errors import Damaged, Unavailable
from application.store.event_log import EventLog, Logged
from application.wakeups import set_within
from domain.shared.aggregates import A, AppliedEvent, E

_PAGE = 500
_PAUSE_SECONDS = 0.01
"""Between two readings, so that a busy log is read in batches."""
_SLICE_SECONDS = 0.005
_MOST_BYTES_ON_THE_LOOP = 20_000
"""Of one aggregate's new events. More are folded on a thread."""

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
        self._last: tuple[UUID, bytes] | None = None
        """The event at `_position`, once it is known."""
        self._must_recheck = self._has_news = False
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
                page = await self._read_page()
                await self._recheck_caches()
                await self._take_page(page)
            except Unavailable as error:
                logger.warning("cannot follow the log: %s", error)
                await asyncio.sleep(1)
            await asyncio.sleep(_PAUSE_SECONDS)

    def _hear_commit(self, _: object) -> None:
        """A batch of commits is announced once."""
        if not self._has_news:
            self._has_news = True
            asyncio.get_running_loop().call_soon(self._announce_commits)

    def _announce_commits(self) -> None:
        self._has_news = False
        for notify in self.on_news:
            notify()
        if any(self._subscribers.values()):
            self.wake()

    async def _read_page(self) -> Sequence[Logged[Any]]:
        """One query gives the new events and the one at the cursor. If that has changed, it starts from the end."""
        position, last = self._position, self._last
        page = await threads.BACKGROUND.run(self._log.following, max(position - 1, 0), _PAGE + 1, ())
        if not position:
            return page
        if page and page[0].position == position and last in (None, _identity(page[0])):
            self._last = _identity(page[0])
            return page[1:]
        logger.warning("the log went back, and lost the event at position %d", position)
        self._position, self._last = await threads.BACKGROUND.run(self._log.last_position), None
        self.doubt()
        for subscribers in self._subscribers.values():
            for subscriber in subscribers:
                subscriber.went_back()
        return ()

    async def _recheck_caches(self) -> None:
        if self._must_recheck:
            self._must_recheck = False
            try:
                for cache in self._caches.values():
                    await cache.recheck()
            except Unavailable:
                self._must_recheck = True
                raise

    async def _take_page(self, page: Sequence[Logged[Any]]) -> None:
        if not page:
            return
        by_aggregate: defaultdict[UUID, list[Logged[Any]]] = defaultdict(list)
        for logged in page:
            by_aggregate[logged.aggregate_id].append(logged)
        loaded: _Loaded = {}
        slice_ends = monotonic() + _SLICE_SECONDS
        for logged in page:
            try:
                await self._take(logged, by_aggregate[logged.aggregate_id], loaded)
            except Unavailable:
                raise
            except Damaged as damage:
                logger.warning("%s", damage)
            except Exception:
                logger.exception("cannot read %s %s", type_name_in(logged.topic), logged.aggregate_id)
            self._position, self._last = logged.position, _identity(logged)
            if monotonic() > slice_ends:
                await asyncio.sleep(0)
                slice_ends = monotonic() + _SLICE_SECONDS
        for notify in self.on_news:
            notify()
        if len(page) >= _PAGE:
            self.wake()

    async def _take(self, logged: Logged[Any], own: Sequence[Logged[Any]], loaded: _Loaded) -> None:
        """`own` is all of that aggregate's events in this page."""
        type_name, aggregate_id, latest = type_name_in(logged.topic), logged.aggregate_id, own[-1].version
        if type_name not in self._caches:
            return
        cache, subscribers = self._caches[type_name], self._subscribers[type_name]
        cached = await cache.get(aggregate_id) if subscribers else cache.peek(aggregate_id)
        if cached is not None and cached.aggregate.version < latest and not _advanced(cache, cached, own):
            cached = await cache.current(aggregate_id)
        if cached is None or cached.aggregate.version < latest or not subscribers:
            return
        if (aggregate_id, logged.version) not in loaded:
            events = await cache.applied(cached, logged.version - 1, latest)
            loaded.update(((aggregate_id, each.after.version), each) for each in events)
        applied = loaded.pop((aggregate_id, logged.version))
        for subscriber in subscribers:
            if logged.position > subscriber.since:
                subscriber.hear(applied)


def _advanced(cache: AggregateCache[Any, Any], cached: Cached[Any, Any], own: Sequence[Logged[Any]]) -> bool:
    """Bring a copy up to date from the page itself, which saves a query for each aggregate. False if it cannot."""
    new = [each for each in own if each.version > cached.aggregate.version]
    if sum(len(each.state) for each in new) > _MOST_BYTES_ON_THE_LOOP:
        return False
    if applied := cache.repository.onto(cached.aggregate, [each.event() for each in new]):
        cached.advance(applied)
    return bool(applied)


def _identity(logged: Logged[Any]) -> tuple[UUID, bytes]:
    return logged.aggregate_id, logged.state
