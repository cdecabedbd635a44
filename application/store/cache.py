"""The aggregates that this process has in memory. They hold only what is committed, but may be behind.

The library's cache is not used. Each of its hits costs a query and a deep copy, it never advances an immutable
aggregate, and it has nowhere to queue commands or to wake subscribers.
"""

import asyncio
import logging
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Generic
from uuid import UUID
from weakref import WeakValueDictionary

from application import threads
from application.computing import short_turns
from application.store.command_index import CommandIndex
from application.store.errors import Damaged
from application.store.repository import Repository
from application.wakeups import Signal
from domain.shared.aggregates import A, AppliedEvent, E

MOST_IDLE_AGGREGATES = 1000
"""Of each type."""
_RECENT_EVENTS = 4

logger = logging.getLogger(__name__)


class Cached(Generic[A, E]):
    """One aggregate in memory. It stays cached for as long as anyone holds this."""

    def __init__(self, aggregate: A) -> None:
        self.aggregate = aggregate
        self.lock = asyncio.Lock()
        """Its commands queue up here."""
        self.advanced = Signal()
        self.commands = CommandIndex()
        self.lost = False
        """The log has gone back, and no longer leads to this state. The cache has let go of it."""
        self._recent: deque[AppliedEvent[A, E]] = deque(maxlen=_RECENT_EVENTS)

    def recent(self, version: int) -> AppliedEvent[A, E] | None:
        back = self.aggregate.version - version
        return self._recent[-1 - back] if 0 <= back < len(self._recent) else None

    def advance(self, committed: Iterable[AppliedEvent[A, E]]) -> None:
        """Events that it has already are passed over."""
        if len(self._recent) > 1:
            # Its readers are done by now, and the collector would have to walk what they left.
            self._recent[-2].memo.clear()
        for applied in committed:
            if applied.event.originator_version == self.aggregate.version + 1:
                self.aggregate = applied.after
                self._recent.append(applied)
                self.commands.add([applied.event])
        self.advanced.fire()


class AggregateCache(Generic[A, E]):
    """Every aggregate of one type that is in use, and a bounded number of idle ones."""

    def __init__(self, repository: Repository[A, E]) -> None:
        self.repository = repository
        self.on_commit: list[Callable[[A], None]] = []
        """Called after each commit that this process makes."""
        self.on_lost: list[Callable[[], None]] = []
        """Called when the log is found to have gone back."""
        self._in_use: WeakValueDictionary[int, Cached[A, E]] = WeakValueDictionary()
        self._recently_used: OrderedDict[int, Cached[A, E]] = OrderedDict()
        """Both are by the id's `int`, since a UUID is hashed and compared in Python."""

    def __len__(self) -> int:
        return len(self._in_use)

    def peek(self, aggregate_id: UUID) -> Cached[A, E] | None:
        """Only if it is in memory already. Any thread may call this."""
        return self._in_use.get(aggregate_id.int)

    def add(self, aggregate: A) -> Cached[A, E]:
        """If that aggregate is in memory already, the copy in memory is kept."""
        return self._used(
            self.peek(aggregate.id) or self._in_use.setdefault(aggregate.id.int, Cached(aggregate))
        )

    async def get(self, aggregate_id: UUID) -> Cached[A, E] | None:
        if cached := self.peek(aggregate_id):
            return self._used(cached)
        with short_turns:  # A long tournament takes seconds to fold.
            aggregate = await threads.PLAY.run(self.repository.get, aggregate_id)
        return None if aggregate is None else self.add(aggregate)

    async def current(self, aggregate_id: UUID) -> Cached[A, E] | None:
        """With all that any process had committed when this was called."""
        while (cached := await self.get(aggregate_id)) is not None:
            await self.catch_up(cached)
            if not cached.lost:
                break
        return cached

    async def catch_up(self, cached: Cached[A, E]) -> None:
        """Afterwards it is up to date, or `lost`."""
        committed = await threads.PLAY.run(self.repository.since, cached.aggregate)
        if committed is None:
            self._drop_as_lost(cached)
        elif committed:
            cached.advance(committed)

    async def recheck(self) -> None:
        """For when the log may have gone back: forget the idle aggregates, and check each that is in use."""
        self._recently_used.clear()
        for cached in list(self._in_use.values()):
            with suppress(Damaged):
                await self.catch_up(cached)

    async def applied(self, cached: Cached[A, E], after: int, upto: int) -> list[AppliedEvent[A, E]]:
        """The events between two versions: from memory if they are recent, else from the store."""
        if after >= upto:
            return []
        if cached.recent(after + 1):
            return [applied for version in range(after, upto) if (applied := cached.recent(version + 1))]
        return await threads.READING.run(self.repository.applied, cached.aggregate.id, after, upto)

    def committed(self, applied: Sequence[AppliedEvent[A, E]]) -> None:
        """This process has committed these events, all of one aggregate."""
        aggregate = applied[-1].after
        if cached := self.peek(aggregate.id):
            cached.advance(applied)
        for notify in self.on_commit:
            try:
                notify(aggregate)
            except Exception:
                # The commit stands, so its command and the rest of its batch must still be answered.
                logger.exception("a listener failed after a commit to %s", aggregate.id)

    def _drop_as_lost(self, cached: Cached[A, E]) -> None:
        if cached.lost:
            return
        aggregate = cached.aggregate
        logger.warning("the log went back, and lost version %d of %s", aggregate.version, aggregate.id)
        cached.lost = True
        del self._in_use[aggregate.id.int]
        self._recently_used.pop(aggregate.id.int, None)
        cached.advanced.fire()
        for notify in self.on_lost:
            notify()

    def _used(self, cached: Cached[A, E]) -> Cached[A, E]:
        key = cached.aggregate.id.int
        self._recently_used[key] = cached
        self._recently_used.move_to_end(key)
        if len(self._recently_used) > MOST_IDLE_AGGREGATES:
            self._recently_used.popitem(last=False)
        return cached
