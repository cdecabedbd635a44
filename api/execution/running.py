"""Running a plan. Errors and nulls follow the GraphQL specification, and a long answer takes turns with other work."""

import asyncio
from collections.abc import Sequence
from time import monotonic
from types import CoroutineType
from typing import Any, NamedTuple

from graphql import GraphQLError, GraphQLObjectType, GraphQLSchema
from graphql.execution.values import VariableValues

from api.errors import errors_for
from api.execution.inputs import call_of
from api.execution.plans import Field, Shape
from domain.shared.canonical import Json

Path = tuple[str | int, ...]

TURN_SECONDS = 0.002


class _Info(NamedTuple):
    """The part of graphql-core's resolve info that Strawberry and introspection read."""

    context: Any
    schema: GraphQLSchema
    field_name: str
    parent_type: GraphQLObjectType


class _Nulled(Exception):
    """A required value is missing, and its error is noted. The nearest value that may be null becomes so."""


class Run:
    def __init__(self, schema: GraphQLSchema, variables: VariableValues, context: Any) -> None:
        self._schema = schema
        self._variables = variables
        self._context = context
        self._errors: list[Json] = []
        self._turn_ends = monotonic() + TURN_SECONDS

    async def response(self, fields: Sequence[Field], event: Any = None) -> Json:
        """Fields are run one after another, as a mutation needs. `event` is a subscription's next value."""
        try:
            data = await self._object(fields, event, ())
        except _Nulled:
            data = None
        return {"data": data, "errors": self._errors} if self._errors else {"data": data}

    async def events(self, field: Field) -> Any:
        """The asynchronous generator behind a subscription's field."""
        subscribe = call_of(field.definition, field.nodes[0], field.definition.subscribe)
        return await subscribe(None, self._info(field), self._variables)

    def failure(self, error: Exception, field: Field, path: Path) -> Json:
        return {**errors_for(error)[0], "locations": _locations(field), "path": list(path)}

    async def _object(self, fields: Sequence[Field], source: Any, path: Path) -> Json:
        data = {}
        for field in fields:
            here = (*path, field.key)
            try:
                value = (
                    field.read(source)
                    if field.read
                    else field.call(source, self._info(field), self._variables)
                )
                if type(value) is CoroutineType:
                    began = monotonic()
                    value = await value
                    if (
                        field.parent is self._schema.mutation_type
                    ):  # That time went in waiting for the commit.
                        self._turn_ends += monotonic() - began
                data[field.key] = await self._value(field, field.shape, value, here)
            except Exception as error:
                self._null(error, field, field.shape, here)
                data[field.key] = None
        return data

    async def _value(self, field: Field, shape: Shape, value: Any, path: Path) -> Any:
        if value is None:
            if shape.required:
                raise TypeError(f"{field.parent.name}.{field.name} may not be null")
            return None
        if shape.item is not None:
            return await self._list(field, shape.item, value, path)
        if shape.finish is not None:
            try:
                return shape.finish(value)
            except Exception:
                # Reading is free of side effects, so go through it again to find what exactly is null.
                if not shape.fields:
                    raise
        if monotonic() > self._turn_ends:
            await self._take_turns()
        return await self._object(shape.fields[self._type_name(field, shape, value)], value, path)

    async def _list(self, field: Field, item: Shape, values: Any, path: Path) -> list[Any]:
        items: list[Any] = []
        for index, value in enumerate(values):
            try:
                items.append(await self._value(field, item, value, (*path, index)))
            except Exception as error:
                self._null(error, field, item, (*path, index))
                items.append(None)
            if monotonic() > self._turn_ends:
                await self._take_turns()
        return items

    def _null(self, error: Exception, field: Field, shape: Shape, path: Path) -> None:
        if not isinstance(error, _Nulled):
            self._errors.append(self.failure(error, field, path))
        if shape.required:
            raise _Nulled

    async def _take_turns(self) -> None:
        await asyncio.sleep(0)
        self._turn_ends = monotonic() + TURN_SECONDS

    def _type_name(self, field: Field, shape: Shape, value: Any) -> str:
        resolve_type = getattr(shape.type, "resolve_type", None)
        return str(resolve_type(value, self._info(field), shape.type)) if resolve_type else shape.type.name

    def _info(self, field: Field) -> _Info:
        return _Info(self._context, self._schema, field.name, field.parent)


def _locations(field: Field) -> list[Json]:
    return [dict(place.formatted) for place in GraphQLError("", field.nodes).locations or ()]
