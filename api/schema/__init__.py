"""The GraphQL schema.

Its classes only declare types. The values behind them are the application's own objects, which have
already been reduced to what the caller may see, so a field needs a resolver only where the two differ.
"""

from collections.abc import Iterable
from typing import Any

import strawberry
from graphql import GraphQLSchema
from strawberry.schema.config import StrawberryConfig

from api.execution.declarations import TYPE_NAME
from api.schema.facts.generating import FactTypes
from api.schema.fields import SCALARS
from api.schema.mutations import Mutation
from api.schema.queries import Query
from api.schema.subscriptions import Subscription
from domain.match.registry import GameRegistry


def schema_for(games: GameRegistry) -> strawberry.Schema:
    """It has a type for each fact of these games."""
    facts = FactTypes(games.every_version(), taken=_OWN_NAMES)
    schema = _schema_with(facts.classes)
    details: Any = executable(schema).type_map["FactDetails"]
    details.extensions[TYPE_NAME] = facts.name_of
    details.resolve_type = lambda fact, *_: facts.name_of(fact)
    return schema


def executable(schema: strawberry.Schema) -> GraphQLSchema:
    """The graphql-core schema that Strawberry builds, which is what `api.execution` runs."""
    return schema._schema


def _schema_with(types: Iterable[type]) -> strawberry.Schema:
    return strawberry.Schema(
        Query, Mutation, Subscription, types=types, config=StrawberryConfig(scalar_map=SCALARS)
    )


_OWN_NAMES = frozenset(executable(_schema_with(())).type_map)
