"""Making a GraphQL type of each fact that the installed games declare."""

import logging
from collections.abc import Callable, Iterable, Sequence
from inspect import cleandoc
from typing import Any

import strawberry
from msgspec import NODEFAULT

from api.execution.declarations import Derived
from api.schema.facts.declared import FactDetails, UndeclaredFact
from api.schema.facts.naming import Names, field_names, type_name
from api.schema.facts.value_types import ANY_JSON, value_type
from domain.table.containment import contained
from domain.table.explaining.telling import SeenFact
from domain.table.facts import SHARED_FACTS, Fact, FactField, fields_of
from domain.table.game import Game

logger = logging.getLogger(__name__)


class FactTypes:
    def __init__(self, games: Iterable[Game[Any]], taken: Iterable[str]) -> None:
        """`games` has each game in every version of its rules, oldest first. `taken` is the schema's own names."""
        self.classes: list[type] = [UndeclaredFact]
        self._names = Names([*taken, UndeclaredFact.__name__])
        shared = {fact: self._declare("", [fact]) for fact in SHARED_FACTS}
        versions: dict[tuple[str, str], list[type[Fact]]] = {}
        for game in games:
            for name, fact in sorted(game.facts.items(), key=lambda each: str(each[0])):
                if fact.text is not Fact.text:  # Any other is only a base for facts.
                    versions.setdefault((game.id, name), []).append(fact)
        self._type_names = {
            key: shared.get(facts[-1]) or self._declare(key[0], facts) for key, facts in versions.items()
        }

    def name_of(self, fact: SeenFact) -> str:
        return self._type_names.get((fact.game_id, fact.name), UndeclaredFact.__name__)

    def _declare(self, game_id: str, versions: Sequence[type[Fact]]) -> str:
        latest = versions[-1]
        name = self._names.claim(type_name(game_id, str(latest.fact_name)))
        about = f"The fact `{latest.fact_name}` of {f'`{game_id}`' if game_id else 'any game'}."
        description = _sendable(f"{about} {cleandoc(str(vars(latest).get('__doc__') or ''))}".strip())
        declared = type(name, (FactDetails,), _members(_fields_by_key(versions), len(versions)))
        self.classes.append(strawberry.type(declared, name=name, description=description))
        return name


def _fields_by_key(versions: Sequence[type[Fact]]) -> dict[str, list[FactField]]:
    by_key: dict[str, list[FactField]] = {}
    for fact in versions:
        try:
            fields = contained(fields_of, fact)
        except Exception as error:
            logger.warning("the fields of the fact %s get no types: %s", fact.__name__, error)
            fields = []
        for field in fields:
            by_key.setdefault(field.name, []).append(field)
    return by_key


def _members(by_key: dict[str, list[FactField]], versions: int) -> dict[str, Any]:
    """The body of a class. Its attributes are numbered, so that a game's names never meet Python's."""
    members: dict[str, Any] = {"__annotations__": {}}
    for number, (key, name) in enumerate(field_names(by_key).items()):
        fields = by_key[key]
        types = {value_type(field.type) for field in fields}
        declared = types.pop() if len(types) == 1 else ANY_JSON
        is_public = all(field.is_public for field in fields)
        description = f"`{key}` in `data`." + ("" if is_public else " Null if the viewer may not know it.")
        members["__annotations__"][f"field_{number}"] = (
            declared if is_public and len(fields) == versions else declared | None
        )
        members[f"field_{number}"] = Derived.by(
            _reader(fields[-1]), _sendable(description), graphql_name=name
        )
    return members


def _reader(field: FactField) -> Callable[[SeenFact], Any]:
    """A public field is missing only from a fact that was stored without it, and then has its default."""
    key, absent = field.name, field.default if field.is_public and field.default is not NODEFAULT else None
    return lambda fact: fact.data.get(key, absent)


def _sendable(text: str) -> str:
    return text.encode(errors="replace").decode()
