"""The fast path: a selection with no resolver beneath it becomes one function from a value to its JSON.

A serializer handles only the usual case. At anything else, such as a missing value, an exception, an awaitable
or a generator, it raises. `running.py` then goes through the same value field by field.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import NoneType
from typing import Any, NamedTuple

import graphql
from graphql import GRAPHQL_MAX_INT, GRAPHQL_MIN_INT, GraphQLLeafType, Undefined
from strawberry.execution import optimized_is_awaitable as is_awaitable

from api.execution.resolvers import Read

Serialize = Callable[[Any], Any]

_ALREADY_JSON: dict[object, type] = {
    graphql.GraphQLString: str,
    graphql.GraphQLID: str,
    graphql.GraphQLBoolean: bool,
}
"""A value of just this Python type needs no coercion."""
_REPEATABLE = frozenset({list, tuple, set, frozenset, range})
"""Going through one of these does not use it up, so the slow path can go through it again."""


class Member(NamedTuple):
    """One field of an object."""

    key: str
    read: Read
    serialize: Serialize
    type: object
    """Its GraphQL type, with the wrappers for lists and non-null."""


def attempt(serialize: Serialize | None, value: Any) -> Any:
    """The value's JSON, or None if it must take the slow path, which also reports any fault."""
    if serialize is None:
        return None
    try:
        return serialize(value)
    except Exception:
        return None


def for_leaf(leaf: GraphQLLeafType) -> Serialize:
    already_json, is_int = _ALREADY_JSON.get(leaf), leaf is graphql.GraphQLInt
    coerce = leaf.coerce_output_value
    enum_class = getattr(leaf, "wrapped_cls", None)
    name_of_member = cache(coerce)  # Strawberry searches through an enum's values each time.
    usual_types: set[type] = set()

    def serialize(value: Any) -> Any:
        kind = type(value)
        if kind is already_json or (is_int and kind is int and GRAPHQL_MIN_INT <= value <= GRAPHQL_MAX_INT):
            return value
        if kind is enum_class:
            return name_of_member(value)
        if kind not in usual_types:
            usual_types.add(_usual_type(value))
        coerced = coerce(value)
        if coerced is None or coerced is Undefined:
            raise TypeError(f"{leaf.name} serialized a value as null")
        return coerced

    return serialize


def for_list(serialize_item: Serialize) -> Serialize:
    def serialize(values: Any) -> list[Any]:
        if type(values) not in _REPEATABLE:
            raise TypeError(f"a {type(values).__name__} needs the slow path")
        return list(map(serialize_item, values))

    return serialize


def for_object(members: Sequence[Member]) -> Serialize:
    steps = [(each.key, each.read, _unchanged_types(each.type), each.serialize) for each in members]
    usual_types: set[type] = set()

    def serialize(source: Any) -> dict[str, Any]:
        if type(source) not in usual_types:
            usual_types.add(_usual_type(source))
        data = {}
        for key, read, unchanged, serialize_value in steps:
            value = read(source)
            data[key] = value if type(value) in unchanged else serialize_value(value)
        return data

    return serialize


def for_interface(
    type_name: Callable[[Any], str], by_name: Mapping[str, Serialize], otherwise: Serialize
) -> Serialize:
    return lambda value: by_name.get(type_name(value), otherwise)(value)


def for_field(read: Read, serialize_value: Serialize) -> Serialize:
    return lambda source: serialize_value(read(source))


def or_null(serialize: Serialize) -> Serialize:
    return lambda value: None if value is None else serialize(value)


def _usual_type(value: Any) -> type:
    """Callers remember the answer, since looking a type up costs less than checking each value."""
    if value is None or value is Undefined or isinstance(value, Exception) or is_awaitable(value):
        raise TypeError(f"a {type(value).__name__} needs the slow path")
    return type(value)


def _unchanged_types(declared: Any) -> frozenset[type | None]:
    """The Python types that a serializer would return as they are, so that the call can be saved."""
    nullable = graphql.get_nullable_type(declared)
    already_json = _ALREADY_JSON.get(nullable)
    return frozenset([already_json, NoneType] if nullable is declared else [already_json])
