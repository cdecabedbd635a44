"""Taking a command: queue it behind its aggregate, decide it, commit it, and only then answer.

There is one retry rule. A refusal or a conflict may only mean that this process's copy is behind, so the copy
catches up. If that moved it, the command starts again; if not, the failure stands.
"""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Generic, NamedTuple, TypeVar
from uuid import UUID, uuid5

from application import threads
from application.store.cache import AggregateCache, Cached
from application.store.command_index import TakenCommand
from application.store.errors import Conflict, Damaged, Unavailable
from application.write.decider import Decider
from application.write.request import Request
from application.write.time_limit import TimeLimit
from application.write.writer import Writer
from domain.shared.aggregates import A, Aggregate, AppliedEvent, E, Event
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal
from domain.shared.words import quoted

LONGEST_COMMAND_SECONDS = 8
"""After this a command is answered as unavailable, whatever it is waiting for."""
_EVENTS_INDEXED_AT_ONCE = 500

T = TypeVar("T")
B = TypeVar("B", bound=Aggregate)
F = TypeVar("F", bound=Event)


class Accepted(NamedTuple, Generic[A, E]):
    cached: Cached[A, E]
    aggregate: A
    """As the command left it; for a repeated command, as it is now."""
    event: E
    """The last that the command stored."""
    position: int


class Dispatcher(Generic[A, E]):
    def __init__(
        self,
        cache: AggregateCache[A, E],
        decider: Decider[A, E],
        writer: Writer,
        on_outage: Callable[[], None],
    ) -> None:
        """`on_outage` is called whenever the store fails a command."""
        self._cache = cache
        self._decider = decider
        self._writer = writer
        self._on_outage = on_outage
        self._time_limit = TimeLimit(LONGEST_COMMAND_SECONDS)

    def for_another(self, cache: AggregateCache[B, F], decider: Decider[B, F]) -> "Dispatcher[B, F]":
        """For another type of aggregate, on the same writer."""
        return Dispatcher(cache, decider, self._writer, self._on_outage)

    def create(
        self, request: Request[Any], aggregate_id: UUID | None = None
    ) -> Coroutine[Any, Any, Accepted[A, E]]:
        """By default the new id derives from the command's, so a repeat finds the aggregate that it made."""
        derived = aggregate_id or uuid5(self._decider.id_namespace, f"{request.sender}:{request.id}")
        return self._in_time(self._create(derived, request))

    def submit(self, aggregate_id: UUID, request: Request[Any]) -> Coroutine[Any, Any, Accepted[A, E]]:
        return self._in_time(self._submit(aggregate_id, request))

    async def act(
        self, cached: Cached[A, E], decide: Callable[[A], Awaitable[list[AppliedEvent[A, E]]]]
    ) -> bool:
        """Commit something that the server does by itself. False if `decide` finds nothing to do."""
        async with cached.lock:
            while not cached.lost and (applied := await decide(aggregate := cached.aggregate)):
                try:
                    await self._writer.save(self._cache, applied)
                    return True
                except Conflict:
                    if not await self._was_behind(cached, aggregate):
                        raise
                except Unavailable:
                    self._on_outage()
                    raise
            return False

    async def _in_time(self, command: Awaitable[T]) -> T:
        try:
            with self._time_limit:
                return await command
        except TimeoutError:
            # This is not noted as an outage: it may only have queued behind slow commands for its own aggregate.
            raise Unavailable(f"a command was not stored within {LONGEST_COMMAND_SECONDS} seconds") from None
        except Conflict as conflict:
            raise Unavailable("the store refused an event, and yet holds no other in its place") from conflict
        except Unavailable:
            self._on_outage()
            raise

    async def _create(self, aggregate_id: UUID, request: Request[Any]) -> Accepted[A, E]:
        if request.digest is None or await self._cache.current(aggregate_id) is None:
            applied = await self._decider.create(aggregate_id, request)
            try:
                position = await self._writer.save(self._cache, applied)
            except Conflict:
                pass  # A repeat of this command came first.
            else:
                cached = self._cache.add(applied[-1].after)
                cached.commands.add(each.event for each in applied)
                return Accepted(cached, applied[-1].after, applied[-1].event, position)
        return await self._submit(aggregate_id, request)

    async def _submit(self, aggregate_id: UUID, request: Request[Any]) -> Accepted[A, E]:
        while (cached := await self._cache.get(aggregate_id)) is not None:
            async with cached.lock:
                while not cached.lost:
                    aggregate = cached.aggregate
                    try:
                        if accepted := await self._attempt(cached, request):
                            return accepted
                    except (Refusal, Conflict, Damaged):
                        if not await self._was_behind(cached, aggregate):
                            raise
        raise self._decider.not_found(aggregate_id)

    async def _attempt(self, cached: Cached[A, E], request: Request[Any]) -> Accepted[A, E] | None:
        """None if the command must start again."""
        aggregate = cached.aggregate
        if cached.commands.version < aggregate.version:
            await self._index_commands(
                cached, min(aggregate.version, cached.commands.version + _EVENTS_INDEXED_AT_ONCE)
            )
            return None
        # This comes first on a retry too, because a conflict may have been with the command's own commit.
        if taken := cached.commands.get(request.sender, request.id):
            return await self._earlier_answer(cached, request, taken)
        if overdue := await self._decider.overdue_events(aggregate):
            await self._writer.save(self._cache, overdue)
            return None
        applied = await self._decider.decide(aggregate, request)
        return Accepted(
            cached, applied[-1].after, applied[-1].event, await self._writer.save(self._cache, applied)
        )

    async def _was_behind(self, cached: Cached[A, E], decided_on: A) -> bool:
        await self._cache.catch_up(cached)
        return cached.lost or cached.aggregate is not decided_on

    async def _index_commands(self, cached: Cached[A, E], upto: int) -> None:
        repository, index, aggregate_id = self._cache.repository, cached.commands, cached.aggregate.id
        index.add(await threads.PLAY.run(repository.events, aggregate_id, index.version, upto))
        if index.version < upto:
            raise repository.damaged(aggregate_id, index.version + 1, "it is missing")

    async def _earlier_answer(
        self, cached: Cached[A, E], request: Request[Any], taken: TakenCommand
    ) -> Accepted[A, E] | None:
        """None if the log has gone back since, and the command may have been lost."""
        if taken.digest != request.digest:
            problem = say(
                "commandId {id} was used for a different command, at version {version}",
                id=quoted(request.id),
                version=taken.version,
            )
            raise Refusal(problem, Code.COMMAND_ID_REUSED)
        repository, aggregate_id = self._cache.repository, cached.aggregate.id
        events = await threads.PLAY.run(repository.events, aggregate_id, taken.version - 1, taken.version)
        position = await threads.PLAY.run(repository.log.position_of, aggregate_id, taken.version)
        await self._cache.catch_up(cached)
        if cached.lost:
            return None
        if position is None or not events:
            raise repository.damaged(aggregate_id, taken.version, "it is missing")
        return Accepted(cached, cached.aggregate, events[0], position)
