"""Scalars, and short ways to declare a described field."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from operator import attrgetter
from typing import Any, NewType

import strawberry

from api.execution.declarations import HEAVY, RUNS_GAME_CODE, SEQUENTIAL, Derived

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


def field(description: str, source: str | Callable[[Any], Any] | None = None) -> Any:
    """By default the parent's attribute of the same name; else a dotted path, or a function of the parent."""
    if source is None:
        return strawberry.field(description=description)
    return Derived.by(attrgetter(source) if isinstance(source, str) else source, description)


def from_game(description: str, source: str | Callable[[Any], Any]) -> Any:
    """A `field` whose value a game's own code works out, which may be slow or endless."""
    return Derived.by(
        attrgetter(source) if isinstance(source, str) else source, description, {RUNS_GAME_CODE: True}
    )


def resolved(
    graphql_type: object,
    description: str,
    *,
    batched: bool = False,
    heavy: bool = False,
    metadata: Mapping[str, object] = {},
    **options: Any,
) -> Callable[[Callable[..., Any]], Any]:
    """Decorates a resolver that returns the application's own object for a GraphQL type.

    Its calls are awaited one at a time, so that a long list cannot flood the store with reads. Set `batched`
    if it uses a DataLoader, which needs them awaited together. Set `heavy` if its value may be of any size.
    `options` go to `strawberry.field`.
    """
    return lambda resolver: strawberry.field(
        resolver,
        graphql_type=graphql_type,
        description=description,
        metadata={SEQUENTIAL: not batched, HEAVY: heavy, **metadata},
        **options,
    )


def optional(description: str, default: object = None) -> Any:
    """A field of an input type that may be left out."""
    return strawberry.field(description=description, default=default)
