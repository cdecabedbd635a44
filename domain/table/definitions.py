"""Faults in a game's definition, found on loading it instead of in the middle of someone's match."""

import re
from collections.abc import Iterator
from typing import Any

from domain.shared.canonical import plain
from domain.shared.words import listed
from domain.table.actions import Action
from domain.table.facade import Facade, Side
from domain.table.facts import Fact
from domain.table.faults import GameFault
from domain.table.game import Game
from domain.table.options import Options
from domain.table.steps import Decision

MOST_SEATS = 32

_WORD = re.compile(r"[a-z0-9_]+")


def checked_game(candidate: object) -> type[Game[Any]]:
    """Raises `GameFault` with the first cause found, in any version of the rules."""
    if not (isinstance(candidate, type) and issubclass(candidate, Game)):
        raise GameFault(f"{candidate!r} is not a subclass of Game")
    for fault in _faults_of_the_class(candidate):
        raise GameFault(fault)
    for version in range(1, candidate.latest_version + 1):
        for fault in _faults_of_the_parts(candidate(version)):
            raise GameFault(fault)
    return candidate


def _faults_of_the_class(game: type[Game[Any]]) -> Iterator[str]:
    missing = [name for name in ("id", "name", "min_seats", "max_seats", "facade") if not hasattr(game, name)]
    if missing := missing + sorted(game.__abstractmethods__):
        yield f"{game.__name__} does not define {listed(missing)}"
    if not _WORD.fullmatch(game.id):
        yield f"the id {game.id!r} may hold only lower-case letters, digits and underscores"
    if not 1 <= game.min_seats <= game.max_seats <= MOST_SEATS:
        yield f"min_seats and max_seats must be in order, from 1 to {MOST_SEATS}"
    if game.latest_version < 1:
        yield "latest_version starts at 1"
    facade = game.facade
    if not (issubclass(facade, Facade) and issubclass(getattr(facade, "side", object), Side)):
        yield "facade must be a subclass of Facade, whose side is a subclass of Side"
    if not (issubclass(game.options, Options) and issubclass(game.seat_options, Options)):
        yield "options and seat_options must be subclasses of Options"
    if game.start_phases and game.resume is Game.resume:
        yield "it has start_phases, but no resume"


def _faults_of_the_parts(game: Game[Any]) -> Iterator[str]:
    for name in (game.shared_zones | game.shared_counters).keys() & (
        game.seat_zones | game.seat_counters
    ).keys():
        yield f"{name} is declared both for the whole table and for each seat"
    for name, zone in game.zones.items():
        for kind in zone.holds:
            if not (isinstance(kind, str) and _WORD.fullmatch(kind)):
                yield f"{name} holds {kind!r}, but a kind is a text of lower-case letters, digits and underscores"
    decisions = [step for step in _leaves(game.steps.values()) if issubclass(step, Decision)]
    if not decisions:
        yield "no Decision was found; list the modules that define its steps and facts in `modules`"
    for decision in decisions:
        actions = getattr(decision, "actions", ())
        if not (hasattr(decision, "phase") and actions and all(isinstance(each, Action) for each in actions)):
            yield f"{decision.__name__} needs a phase, and actions that are instances of Action"
    for fact in _leaves(game.facts.values()):
        if fact.text is Fact.text:
            yield f"the fact {fact.__name__} has no text()"
    for name, dimension in game.dimensions.items():
        if any(dimension.field not in fact.__struct_fields__ for fact in dimension.facts):
            yield f"the dimension {name} reads {dimension.field}, which one of its facts lacks"
    plain([game.options.model_json_schema(), game.seat_options.model_json_schema()])


def _leaves(classes: Any) -> list[Any]:
    """A class that only serves as a base for others need not be complete."""
    return [each for each in classes if not each.__subclasses__()]
