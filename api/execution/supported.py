"""Refusing, at start-up, a schema that uses a feature of Strawberry which this executor would ignore.

Settings are checked against a list of those that work, so one that a later Strawberry adds is refused too.
What is declared on a field needs no such list: `resolvers.py` leaves all but the plainest fields to Strawberry.
"""

from collections.abc import Iterator, Set
from inspect import iscoroutinefunction

import graphql
import strawberry
from graphql import GraphQLObjectType, GraphQLSchema

from api.execution.declarations import declaration_of

_SCHEMA_SETTINGS = {"query", "mutation", "subscription", "config", "schema_converter", "schema_directives"}
_CONFIG_SETTINGS = {
    "default_resolver",
    "info_class",
    "name_converter",
    "relay_max_results",
    "relay_use_legacy_global_id",
    "scalar_map",
    "sort_schema",
}


class UnsupportedSchema(Exception):
    """Its message names each feature at fault, and where the schema uses it."""


@strawberry.type
class _EmptyQuery:
    """The root of a schema that has every setting at its default."""

    unused: bool


def check_supported(schema: GraphQLSchema) -> None:
    if uses := [*_unsupported_settings(declaration_of(schema)), *_unsupported_in_types(schema)]:
        raise UnsupportedSchema(f"api.execution does not support {'; '.join(uses)}")


def _unsupported_settings(schema: strawberry.Schema) -> Iterator[str]:
    default = strawberry.Schema(_EmptyQuery)
    if (subclass := type(schema)) is not strawberry.Schema:
        overridden = [name for name in _public(subclass) if hasattr(strawberry.Schema, name)]
        yield f"a subclass of Schema ({', '.join(overridden) or 'no overrides'}) in {subclass.__name__}"
    for name in _changed(schema, default, allowed=_SCHEMA_SETTINGS):
        yield f"`{name}` in the Schema"
    for name in _changed(schema.config, default.config, allowed=_CONFIG_SETTINGS):
        yield f"`{name}` in the StrawberryConfig"


def _changed(settings: object, default: object, allowed: Set[str]) -> list[str]:
    return [
        name
        for name in _public(settings)
        if name not in allowed and getattr(settings, name) != getattr(default, name, None)
    ]


def _public(holder: object) -> list[str]:
    return [name for name in vars(holder) if not name.startswith("_")]


def _unsupported_in_types(schema: GraphQLSchema) -> Iterator[str]:
    for parent in schema.type_map.values():
        if not isinstance(parent, GraphQLObjectType):
            continue
        if iscoroutinefunction(parent.is_type_of):
            yield f"an asynchronous `is_type_of` in {parent.name}"
        for name, field in parent.fields.items():
            if parent is schema.subscription_type and field.subscribe is None:
                yield f"a field that is no `strawberry.subscription` in {parent.name}.{name}"
            # costs.py reads `first` as the size of a page.
            first = field.args.get("first")
            if first and graphql.get_nullable_type(first.type) is not graphql.GraphQLInt:
                yield f"an argument `first` that is no Int in {parent.name}.{name}"
