"""Taking a command: queue it behind its aggregate, decide it, commit it, and only then answer.

There is one retry rule. A refusal or a conflict may only mean that this process's copy is behind, so the copy
catches up. If that moved it, the command starts again; if not, the failure stands.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Generic, NamedTuple
from uuid import UUID, uuid5

from application import threads
from application.store.cache import AggregateCache, Cached
from application.store.errors import Conflict
from application.write.decider import Decider
from application.write.request import Request
from application.write.writer import Writer
from domain.shared.aggregates import A, AppliedEvent, E
from domain.shared.refusal import Code, Refusal
from domain.shared.words import quoted

_EVENTS_INDEXED_AT_ONCE = 500


class Accepted(NamedTuple, Generic[A, E]):
    cached: Cached[A, E]
    aggregate: A
    """As the command left it; for a repeated command, as it is now."""
    event: E
    """The last that the command stored."""
    position: int


class Dispatcher(Generic[A, E]):
    def __init__(self, cache: AggregateCache[A, E], decider: Decider[A, E], writer: Writer) -> None:
        self._cache = cache
        self._decider = decider
        self._writer = writer

    async def create(self, request: Request[Any]) -> Accepted[A, E]:
        """The new id derives from the command's, so a repeat finds the aggregate that it made."""
        aggregate_id = uuid5(self._decider.id_namespace, f"{request.sender}:{request.id}")
        if request.digest is None or await self._cache.get(aggregate_id) is None:
            applied = await self._decider.create(aggregate_id, request)
            try:
                position = await self._writer.save(self._cache, applied)
            except Conflict:
                pass  # A repeat of this command came first.
            else:
                cached = self._cache.add(applied[-1].after)
                cached.commands.add(each.event for each in applied)
                return Accepted(cached, applied[-1].after, applied[-1].event, position)
        return await self.submit(aggregate_id, request)

    async def submit(self, aggregate_id: UUID, request: Request[Any]) -> Accepted[A, E]:
        cached = await self._cache.get(aggregate_id)
        if cached is None:
            raise self._decider.not_found(aggregate_id)
        async with cached.lock:
            # This comes first on a retry too, because a conflict may have been with the command's own commit.
            while (accepted := await self._earlier_answer(cached, request)) is None:
                aggregate = cached.aggregate
                try:
                    if overdue := await self._decider.overdue_events(aggregate):
                        await self._writer.save(self._cache, overdue)
                        continue
                    applied = await self._decider.decide(aggregate, request)
                    position = await self._writer.save(self._cache, applied)
                    return Accepted(cached, applied[-1].after, applied[-1].event, position)
                except (Refusal, Conflict):
                    if not await self._was_behind(cached, aggregate):
                        raise
            return accepted

    async def act(
        self, cached: Cached[A, E], decide: Callable[[A], Awaitable[list[AppliedEvent[A, E]]]]
    ) -> bool:
        """Commit something that the server does by itself. False if `decide` finds nothing to do."""
        async with cached.lock:
            while applied := await decide(aggregate := cached.aggregate):
                try:
                    await self._writer.save(self._cache, applied)
                    return True
                except Conflict:
                    if not await self._was_behind(cached, aggregate):
                        raise
            return False

    async def _was_behind(self, cached: Cached[A, E], decided_on: A) -> bool:
        await self._cache.catch_up(cached)
        return cached.aggregate is not decided_on

    async def _earlier_answer(self, cached: Cached[A, E], request: Request[Any]) -> Accepted[A, E] | None:
        """The answer that this command has had already, if it is a repeat."""
        repository, index, aggregate_id = self._cache.repository, cached.commands, cached.aggregate.id
        while index.version < (version := cached.aggregate.version):
            upto = min(version, index.version + _EVENTS_INDEXED_AT_ONCE)
            index.add(await threads.PLAY.run(repository.events, aggregate_id, index.version, upto))
        taken = index.get(request.sender, request.id)
        if taken is None:
            return None
        if taken.digest != request.digest:
            problem = (
                f"commandId {quoted(request.id)} was used for a different command, at version {taken.version}"
            )
            raise Refusal(problem, Code.COMMAND_ID_REUSED)
        (event,) = await threads.PLAY.run(repository.events, aggregate_id, taken.version - 1, taken.version)
        position = await threads.PLAY.run(repository.log.position_of, aggregate_id, taken.version)
        return Accepted(cached, cached.aggregate, event, position)
