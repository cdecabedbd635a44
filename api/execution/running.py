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
from strawberry.execution import optimized_is_awaitable as is_awaitable
from strawberry.types.cast import get_strawberry_type_cast

from api.errors import errors_for
from api.execution.operations import Operation
from api.execution.plans import Field, Output, Selection
from api.execution.resolve_info import Position, ResolveInfo
from api.execution.resolvers import subscriber_of
from api.execution.serializers import attempt
from domain.shared.canonical import Json

TIME_SLICE_SECONDS = 0.002
"""A long answer lets other requests run after this much work."""


class _NullPropagates(Exception):
    """A required value is missing, and its error is noted. The nearest value that may be null becomes so."""


class Run:
    """One response in the making. For a subscription, `root_value` is the event to respond to."""

    def __init__(self, operation: Operation, context: Any, root_value: Any = None) -> None:
        self._operation = operation
        self._context = context
        self._root_value = root_value
        self._errors: list[Json] = []
        self._pending: list[tuple[Position, Awaitable[Any]]] = []
        self._slice_ends = monotonic() + TIME_SLICE_SECONDS

    async def response(self) -> Json:
        data: Any = {}
        fields = self._operation.plan.root.fields
        # Each command of a mutation is answered in full before the next begins.
        groups = (
            [(field,) for field in fields] if self._operation.kind is OperationType.MUTATION else [fields]
        )
        try:
            for group in groups:
                await self._fill_object(data, group, self._root_value, None)
                while self._pending:
                    await self._complete_pending()
        except _NullPropagates:
            data = None
        finally:
            for _, awaitable in self._pending:
                _abandon(awaitable)
        return {"data": data, "errors": self._errors} if self._errors else {"data": data}

    async def _fill_object(
        self, data: Json, fields: Sequence[Field], source: Any, parent: Position | None
    ) -> None:
        for field in fields:
            data[field.key] = attempt(field.serialize, source)
            if data[field.key] is not None:
                continue
            position = Position(parent, data, field.key, field, field.output)
            try:
                if field.read:
                    value = field.read(source)
                else:
                    value = field.resolve(source, self._info(position), self._operation.variables)
                await self._complete(position, value)
            except Exception as error:
                self._fail(position, error)

    async def _complete(self, position: Position, value: Any) -> None:
        """The specification's CompleteValue. It puts the result at `position`, where there is a null so far."""
        output = position.output
        if is_awaitable(value):
            if not position.field.is_sequential:
                self._pending.append((position, value))
                return
            began = monotonic()
            value = await value
            if position.field.parent is self._operation.plan.schema.mutation_type:
                self._slice_ends += monotonic() - began  # Waiting for a commit is not work.
        if isinstance(value, Exception):
            raise value
        if value is None or value is Undefined:
            if output.required:
                raise TypeError(f"{position.field.parent.name}.{position.field.name} may not be null")
        elif output.item is not None:
            await self._complete_list(position, output.item, value)
        elif output.serialize is not None and not output.selections:
            position.container[position.key] = output.serialize(value)
        else:
            await self._complete_object(position, value)

    async def _complete_list(self, position: Position, item: Output, values: Any) -> None:
        if isinstance(values, AsyncIterable):
            values = [value async for value in values]
        elif not is_iterable(values):
            raise TypeError(f"{position.field.parent.name}.{position.field.name} must be a list")
        items: list[Any] = []
        position.container[position.key] = items
        for index, value in enumerate(values):
            if monotonic() > self._slice_ends:
                await self._let_others_run()
            if (serialized := attempt(item.serialize, value)) is not None:
                items.append(serialized)
                continue
            items.append(None)
            item_position = Position(position, items, index, position.field, item)
            try:
                await self._complete(item_position, value)
            except Exception as error:
                self._fail(item_position, error)

    async def _complete_object(self, position: Position, value: Any) -> None:
        output = position.output
        if output.by_class and get_strawberry_type_cast(value) is None:
            selection = output.by_class.get(type(value))
        else:
            selection = output.selections.get(output.type.name)
        if selection is None or selection.type.is_type_of:
            selection = await self._decide_type(position, value)
        if (serialized := attempt(selection.serialize, value)) is not None:
            position.container[position.key] = serialized
            return
        if monotonic() > self._slice_ends:
            await self._let_others_run()
        data: Json = {}
        position.container[position.key] = data
        await self._fill_object(data, selection.fields, value, position)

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
        if is_type_of := selection.type.is_type_of:
            verdict: Any = is_type_of(value, info)
            if not (await verdict if is_awaitable(verdict) else verdict):
                raise TypeError(f"a {type(value).__name__} is not a {type_name}")
        return selection

    async def _complete_pending(self) -> None:
        """One round. Walking on from its values may set more aside, for the next."""
        positions, awaitables = zip(*self._pending, strict=True)
        self._pending = []
        values = await asyncio.gather(*awaitables, return_exceptions=True)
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
            self._errors.append(_located(error, position))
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

    async def _let_others_run(self) -> None:
        await asyncio.sleep(0)
        self._slice_ends = monotonic() + TIME_SLICE_SECONDS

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


def failed_subscription(operation: Operation, error: Exception) -> Json:
    """The last response of a subscription whose source of events has raised."""
    return {"data": None, "errors": [_located(error, _subscribed_position(operation))]}


def _subscribed_position(operation: Operation) -> Position:
    field = operation.plan.root.fields[0]
    return Position(None, {}, field.key, field, field.output)


def _is_in_response(position: Position) -> bool:
    """False if a fault elsewhere has made one of its parents null."""
    parent = position.parent
    return parent is None or (parent.container[parent.key] is not None and _is_in_response(parent))


def _abandon(awaitable: Awaitable[Any]) -> None:
    """Python warns of a coroutine that is dropped without being awaited or closed."""
    if iscoroutine(awaitable):
        awaitable.close()


def _located(error: Exception, position: Position) -> Json:
    locations = GraphQLError("", position.field.nodes).locations or ()
    return {
        **errors_for(error)[0],
        "locations": [dict(each.formatted) for each in locations],
        "path": position.path.as_list(),
    }
