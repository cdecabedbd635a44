"""Where a unit can go with the steps that it has."""

from collections.abc import Iterator
from typing import NamedTuple

from domain.games.dede.board import SQUARES, Square
from domain.games.dede.content.commands import Command
from domain.games.dede.content.rights import Right
from domain.games.dede.movement.storm import enemy_storm_on
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.stopping import barred

_LONGER_THAN_ANY_MOVE = 500


class Route(NamedTuple):
    """To a square to stop on, or to a fork whose way on is still to be rolled."""

    end: str
    path: tuple[str, ...]
    rolls: bool = False


def ways_on(realm: Realm, unit: Unit, here: Square, previous: str) -> tuple[list[str], list[str]]:
    """The exits that the unit may simply take, and those among which it must roll. There is no U-turn."""
    exits = [key for key in here.exits if key != previous]
    if here.kind != "fork":
        return exits, []
    shortcuts = [key for key in exits if SQUARES[key].is_shortcut]
    roads = [key for key in exits if key not in shortcuts]
    if shortcuts and not _controls(realm, unit, Right.SHORTCUT_CONTROL):
        shortcuts = []
    if len(roads) > 1 and not _controls(realm, unit, Right.FORK_CONTROL):
        return shortcuts, roads
    return roads + shortcuts, []


def came_by(unit: Unit) -> str:
    """The square that a unit may not set out towards: on a fork, the one it came by. Anywhere else, none."""
    return unit.piece.word("came_from") if unit.square.kind == "fork" else ""


def routes(
    realm: Realm, unit: Unit, start: Square, previous: str, steps: int, heading: str = ""
) -> Iterator[Route]:
    """Nearest first, each by its shortest path. `heading` is a first step that a fork has forced."""
    frontier: list[tuple[Square, str, tuple[str, ...]]] = [(start, previous, ())]
    entered = {(start.key, previous)}  # With no U-turn, the way into a square decides the ways out of it.
    stops, forks = {unit.square.key}, set()
    for steps_left in reversed(range(steps)):
        reached = []
        for here, before, path in frontier:
            exits, by_chance = ([heading], []) if heading and not path else ways_on(realm, unit, here, before)
            if by_chance and here.key not in forks:
                forks.add(here.key)
                yield Route(here.key, path, rolls=True)
            for key in exits:
                if (key, here.key) not in entered:
                    entered.add((key, here.key))
                    there = SQUARES[key]
                    if key not in stops and not barred(realm, unit, there):
                        stops.add(key)
                        yield Route(key, (*path, key))
                    if steps_left and not halts(realm, unit, there):
                        reached.append((there, here.key, (*path, key)))
        if not (frontier := reached):
            return


def steps_to_move(realm: Realm, unit: Unit) -> int | None:
    """The smallest allowance with which the unit could go anywhere."""
    known, key = realm.index.steps_to_move, (unit.tag, unit.kind, unit.square.key)
    if key not in known:
        nearest = next(routes(realm, unit, unit.square, came_by(unit), _LONGER_THAN_ANY_MOVE), None)
        known[key] = None if nearest is None else len(nearest.path) + nearest.rolls
    return known[key]


def halts(realm: Realm, unit: Unit, square: Square) -> bool:
    return (
        realm.rule_of(square).halts(realm, unit, square) or enemy_storm_on(realm, unit, square) == "headwind"
    )


def _controls(realm: Realm, unit: Unit, right: Right) -> bool:
    return realm.has_right(unit.people, right) or unit.people.obeys(Command.FORKS_AND_SHORTCUTS)
