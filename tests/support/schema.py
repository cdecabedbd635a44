"""The API's schema in this process, for the games that are installed here."""

from collections import Counter
from typing import Any

from graphql import GraphQLSchema, build_client_schema, get_introspection_query

from api.schema import executable, schema_for
from ludolog._runtime.games import installed_games
from tests.support.client import Client

_OF_ANY_GAME = ("DieRolled", "TurnStarted", "UndeclaredFact")

schema = schema_for(installed_games())
executable_schema = executable(schema)


def served_schema(client: Client) -> GraphQLSchema:
    return build_client_schema({"__schema": client.query(get_introspection_query())})


def every_detail(prefix: str, of: GraphQLSchema = executable_schema) -> str:
    """A selection of `FactDetails`, with each field of the shared facts and of one game's, such as `Duel`.

    Fields of one name must have one type, so all but the usual type go under an alias: the name, `_` and a number.
    """
    details: Any = of.type_map["FactDetails"]
    types = [each for each in of.get_possible_types(details) if each.name.startswith((prefix, *_OF_ANY_GAME))]
    counts = Counter((name, str(field.type)) for each in types for name, field in each.fields.items())
    asked: dict[tuple[str, str], str] = {}
    for (name, declared), _ in counts.most_common():
        asked[name, declared] = f"{name}_{len(asked)}: {name}" if name in asked.values() else name
    fragments = (
        f"... on {each.name} {{ {' '.join(asked[name, str(field.type)] for name, field in each.fields.items())} }}"
        for each in types
    )
    return f"{{ __typename {' '.join(fragments)} }}"
