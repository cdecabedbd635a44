"""Running a plan, with the errors and nulls of the GraphQL specification.

One coroutine walks the plan and fills the response in place. It sets awaitable values aside, awaits them
together when it can go no further, and then walks on from each. So a DataLoader gets one batch for each round.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, Awaitable, Sequence
from contextlib import asynccontextmanager
from inspect import iscoroutine
from time import monotonic
from typing import Any

from graphql import GraphQLError, OperationType, Undefined
from graphql.pyutils import is_iterable
from msgspec import Raw
from strawberry.execution import optimized_is_awaitable as is_awaitable
from strawberry.types.cast import get_strawberry_type_cast

from api.errors import errors_for
from api.execution.commits import Commit, with_commits
from api.execution.declarations import COMMITTED
from api.execution.effort import Effort, OverTheLimit
from api.execution.operations import Operation
from api.execution.patience import Patience
from api.execution.plans import Field, Output, Selection, has_type_check
from api.execution.resolve_info import Position, ResolveInfo
from api.execution.resolvers import Read, subscriber_of
from api.execution.serializers import Serialize
from api.execution.shortcuts import serialized, serialized_items, subject_of
from application import slow_work
from application.store.errors import Unavailable
from domain.match.watchdog import Overrun, watched
from domain.shared.canonical import Json
from domain.shared.languages import Language


class _NullPropagates(Exception):
    """A required value is missing, and its error is noted. The nearest value that may be null becomes so."""


class Run:
    """One response in the making. For a subscription, `root_value` is the event to respond to."""

    def __init__(
        self,
        operation: Operation,
        context: Any,
        effort: Effort,
        root_value: Any = None,
        language: Language = Language.ENGLISH,
        waited: float = 0,
    ) -> None:
        self._operation = operation
        self._context = context
        self._root_value = root_value
        self._language = language
        self._errors: list[Json] = []
        self._pending: list[tuple[Position, Awaitable[Any]]] = []
        self._commits: list[Commit] = []
        self._effort, self._patience = effort, Patience(waited)
        self._subject = subject_of(root_value)
        """The match that the walk is in."""
        self._outage: Unavailable | None = None
        self._overrun: Overrun | None = None
        """After either, the fields that could meet the same fault fail at once, and do not each wait for it."""

    async def response(self) -> Json:
        data: Any = {}
        fields = self._operation.plan.root.fields
        # Each command of a mutation is answered in full before the next begins.
        is_mutation = self._operation.kind is OperationType.MUTATION
        try:
            for group in [(field,) for field in fields] if is_mutation else [fields]:
                if is_mutation:
                    self._patience.begin_command()
                await self._fill_object(data, group, self._root_value, None)
                while self._pending:
                    await self._complete_pending()
        except _NullPropagates:
            data = None
        except OverTheLimit as over:
            data, self._errors = None, errors_for(over.refusal, self._language)
        finally:
            self._outage = self._overrun = None  # Their tracebacks would keep the whole response in a cycle.
            for _, awaitable in self._pending:
                _abandon(awaitable)
        if not self._errors:
            return {"data": data}
        return {"data": data, "errors": with_commits(self._errors, self._commits, is_data_lost=data is None)}

    async def _fill_object(
        self, data: Json, fields: Sequence[Field], source: Any, parent: Position | None
    ) -> None:
        effort = self._effort
        subject = subject_of(source, self._subject)
        for field in fields:
            self._subject = subject
            effort.add(len(field.key))
            if not field.is_bounded and effort.must_pause:
                await effort.pause()
            if (value := serialized(subject, field.serialize, source, field.is_bounded)) is not None:
                data[field.key] = effort.counted(value)
                continue
            data[field.key] = None
            position = Position(parent, data, field.key, field, field.output)
            try:
                if field.is_heavy:
                    await effort.become_heavy()
                if field.read:
                    value = (
                        await self._from_game(field.read, source)
                        if field.runs_game_code
                        else field.read(source)
                    )
                else:
                    value = field.resolve(source, self._info(position), self._operation.variables)
                await self._complete(position, value)
            except Exception as error:
                self._fail(position, error)

    async def _from_game(self, read: Read, source: Any) -> Any:
        if self._overrun is not None:
            raise Overrun(self._overrun.seconds)
        began = monotonic()
        try:
            return await slow_work.run(self._subject, watched, read, source)
        finally:
            if slow_work.is_slow(self._subject):
                self._effort.waited_since(began)

    async def _complete(self, position: Position, value: Any) -> None:
        """The specification's CompleteValue. It puts the result at `position`, where there is a null so far."""
        output = position.output
        if is_awaitable(value):
            if self._outage is not None:
                _abandon(value)
                raise self._outage.with_traceback(None)
            if not position.field.is_sequential:
                self._pending.append((position, value))
                return
            began, worked = monotonic(), self._effort.seconds
            try:
                value = await self._patience.limiting(value)
            finally:
                self._effort.waited_since(began)
                self._patience.spend(monotonic() - began - (self._effort.seconds - worked))
        if isinstance(value, Exception):
            raise value
        if value is None or value is Undefined:
            if output.required:
                raise TypeError(f"{position.field.parent.name}.{position.field.name} may not be null")
        elif output.item is not None:
            await self._complete_list(position, output.item, value)
        elif type(value) is Raw:
            position.container[position.key] = self._effort.counted_text(value)
        elif output.serialize is not None and not output.selections:
            position.container[position.key] = self._effort.counted(output.serialize(value))
        else:
            await self._complete_object(position, value)

    async def _complete_list(self, position: Position, item: Output, values: Any) -> None:
        items: list[Any] = []
        position.container[position.key], size_before = items, self._effort.size
        if isinstance(values, AsyncIterable):
            began = monotonic()
            async for value in values:
                self._effort.waited_since(began)
                await self._add_items(position, item, items, [value])
                began = monotonic()
        elif is_iterable(values):
            await self._add_items(position, item, items, list(values))
        else:
            raise TypeError(f"{position.field.parent.name}.{position.field.name} must be a list")
        self._pack(position, size_before)

    async def _add_items(self, position: Position, item: Output, items: list[Any], values: list[Any]) -> None:
        effort, earlier = self._effort, len(items)
        while (index := len(items) - earlier) < len(values):
            if effort.must_pause:
                await effort.pause()
            if item.serialize and (done := await self._some_items(item.serialize, values, index, item)):
                effort.add(sum(map(len, done)) + len(done))
                items += done
                continue
            item_position = Position(position, items, len(items), position.field, item)
            items.append(None)
            try:
                await self._complete(item_position, values[index])
            except Exception as error:
                self._fail(item_position, error)

    async def _some_items(
        self, serialize: Serialize, values: list[Any], start: int, item: Output
    ) -> list[Raw]:
        began, is_off_the_loop = monotonic(), not item.is_bounded and slow_work.is_slow(self._subject)
        items = await serialized_items(self._subject, serialize, values, start, item.is_bounded)
        if is_off_the_loop:
            self._effort.waited_since(began)
        return items

    async def _complete_object(self, position: Position, value: Any) -> None:
        output = position.output
        if position.parent is None and (committed := position.field.metadata.get(COMMITTED)):
            self._commits.append(Commit(position.field.key, committed, value))
        selection = _evident_selection(output, value) or await self._decide_type(position, value)
        effort, subject = self._effort, subject_of(value, self._subject)
        if (whole := serialized(subject, selection.serialize, value, selection.is_bounded)) is not None:
            position.container[position.key] = effort.counted(whole)
            return
        if effort.must_pause:
            await effort.pause()
        data: Json = {}
        position.container[position.key], size_before = data, effort.size
        await self._fill_object(data, selection.fields, value, position)
        self._pack(position, size_before)

    def _pack(self, position: Position, size_before: int) -> None:
        if not self._pending:
            position.container[position.key] = self._effort.packed(
                position.container[position.key], size_before
            )

    async def _decide_type(self, position: Position, value: Any) -> Selection:
        declared: Any = position.output.type
        info, type_name = self._info(position), declared.name
        if type_name not in position.output.selections:  # It is an interface or a union.
            type_name = declared.resolve_type(value, info, declared)
            if is_awaitable(type_name):
                type_name = await type_name
        selection = position.output.selections.get(type_name)
        if selection is None:
            raise TypeError(f"{type_name!r} is not a possible type of {declared.name}")
        if is_type_of := getattr(selection.type, "is_type_of", None):
            verdict: Any = is_type_of(value, info)
            if not (await verdict if is_awaitable(verdict) else verdict):
                raise TypeError(f"a {type(value).__name__} is not a {type_name}")
        return selection

    async def _complete_pending(self) -> None:
        """One round. Walking on from its values may set more aside, for the next."""
        positions, awaitables = zip(*self._pending, strict=True)
        self._pending = []
        began = monotonic()
        values = await asyncio.gather(*awaitables, return_exceptions=True)
        self._effort.waited_since(began)
        for position, value in zip(positions, values, strict=True):
            if isinstance(value, asyncio.CancelledError):
                raise value
            if not _is_in_response(position):
                continue
            try:
                await self._complete(position, value)
            except Exception as error:
                self._fail_upwards(position, error)

    def _fail(self, position: Position, error: Exception) -> None:
        if not isinstance(error, _NullPropagates):
            self._errors.append(located := _located(error, position, self._language))
            self._effort.counted(located)
        if isinstance(error, Unavailable):
            self._outage = error
        elif isinstance(error, Overrun):
            self._overrun = error
        position.container[position.key] = None
        if position.output.required:
            raise _NullPropagates

    def _fail_upwards(self, position: Position | None, error: Exception) -> None:
        """The walk has left this position, so no caller is there to pass the null on to its parents."""
        while position is not None:
            try:
                return self._fail(position, error)
            except _NullPropagates as propagating:
                position, error = position.parent, propagating
        raise _NullPropagates

    def _info(self, position: Position) -> Any:
        return ResolveInfo(self._context, self._root_value, self._operation, position)


@asynccontextmanager
async def subscribe(operation: Operation, context: Any) -> AsyncGenerator[AsyncIterable[Any], None]:
    """The events of a subscription, each of which needs a `Run`. Their source is closed on leaving."""
    position = _subscribed_position(operation)
    open_stream = subscriber_of(position.field.definition, position.field.nodes[0])
    events = open_stream(None, ResolveInfo(context, None, operation, position), operation.variables)
    if is_awaitable(events):
        events = await events
    if isinstance(events, Exception):
        raise events
    iterator = aiter(events)
    try:
        yield iterator
    finally:
        if hasattr(iterator, "aclose"):
            await iterator.aclose()


def failed_subscription(operation: Operation, error: Exception, language: Language, has_begun: bool) -> Json:
    """The last response of a subscription whose source of events has raised. One that never began has no `data`."""
    errors = [_located(error, _subscribed_position(operation), language)]
    return {"data": None, "errors": errors} if has_begun else {"errors": errors}


def _subscribed_position(operation: Operation) -> Position:
    field = operation.plan.root.fields[0]
    return Position(None, {}, field.key, field, field.output)


def _evident_selection(output: Output, value: Any) -> Selection | None:
    """None if the schema's own functions must find or check the value's type."""
    if output.selection_for is not None:
        return output.selection_for(value)
    if output.by_class and get_strawberry_type_cast(value) is None:
        selection = output.by_class.get(type(value))
    else:
        selection = output.selections.get(output.type.name)
    return None if selection is None or has_type_check(selection) else selection


def _is_in_response(position: Position) -> bool:
    """False if a fault elsewhere has made one of its parents null."""
    parent = position.parent
    return parent is None or (parent.container[parent.key] is not None and _is_in_response(parent))


def _abandon(awaitable: Awaitable[Any]) -> None:
    """Python warns of a coroutine that is dropped without being awaited or closed."""
    if iscoroutine(awaitable):
        awaitable.close()


def _located(error: Exception, position: Position, language: Language) -> Json:
    locations = GraphQLError("", position.field.nodes).locations or ()
    return {
        **errors_for(error, language)[0],
        "locations": [dict(each.formatted) for each in locations],
        "path": position.path.as_list(),
    }
