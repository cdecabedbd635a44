"""Scalars, and short ways to declare a described field."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from operator import attrgetter
from typing import Any, NewType

import strawberry
from strawberry.types.field import StrawberryField

DateTime = NewType("DateTime", int)
"""Held as milliseconds since 1970."""
JSON = NewType("JSON", object)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def _iso(milliseconds: int) -> str:
    return (_EPOCH + timedelta(milliseconds=milliseconds)).isoformat(timespec="milliseconds")


SCALARS: dict[object, Any] = {
    DateTime: strawberry.scalar(name="DateTime", description="A time in ISO 8601, in UTC.", serialize=_iso),
    JSON: strawberry.scalar(name="JSON", description="Any JSON value.", serialize=lambda value: value),
}


class Derived(StrawberryField):
    """A field that is a plain function of its parent. It costs far less than a resolver."""

    def __init__(self, description: str, read: Callable[[Any], Any]) -> None:
        super().__init__(description=description)
        self.read = read

    def get_result(self, source: Any, info: Any, args: list[Any], kwargs: Any) -> Any:
        return self.read(source)


def field(description: str, source: str | Callable[[Any], Any] | None = None) -> Any:
    """By default the parent's attribute of the same name; else a dotted path, or a function of the parent."""
    if source is None:
        return strawberry.field(description=description)
    return Derived(description, attrgetter(source) if isinstance(source, str) else source)


def resolved(graphql_type: object, description: str) -> Callable[[Callable[..., Any]], Any]:
    """Decorates a resolver that returns the application's own object for a GraphQL type."""
    return lambda resolver: strawberry.field(resolver, graphql_type=graphql_type, description=description)


def optional(description: str, default: object = None) -> Any:
    """A field of an input type that may be left out."""
    return strawberry.field(description=description, default=default)
