"""Lay the contents along the regions, join the squares up, and index the result."""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import pairwise

from domain.games.dede.board.contents import CONTENTS
from domain.games.dede.board.kinds import SQUARE_TEXTS, SquareKind
from domain.games.dede.board.regions import REGIONS, Region
from domain.games.dede.board.square import Square


def _links(region: Region) -> Iterator[tuple[str, str]]:
    keys = region.keys(len(CONTENTS[region.name]))
    yield from ((outside, keys[0]) for outside in region.joins)
    yield from pairwise(keys)
    yield from ((keys[-1], outside) for outside in region.leads_to)


def _exits() -> dict[str, list[str]]:
    exits: dict[str, list[str]] = defaultdict(list)
    for region in REGIONS:
        for start, end in _links(region):
            exits[start].append(end)
            if not region.in_tail:
                exits[end].append(start)
    return exits


def _squares() -> Iterator[Square]:
    exits = _exits()
    for region in REGIONS:
        tiles = CONTENTS[region.name]
        for key, (x, y), tile in zip(region.keys(len(tiles)), region.centres(len(tiles)), tiles, strict=True):
            yield Square(
                key=key,
                kind=tile.kind,
                region=region.name,
                x=float(x),
                y=float(y),
                exits=tuple(exits[key]),
                is_shortcut=region.is_shortcut,
                in_tail=region.in_tail,
                value=tile.value,
                colour=tile.colour,
                species=tile.species,
            )


def _of_kind(kind: SquareKind) -> tuple[Square, ...]:
    matching = (square for square in SQUARES.values() if square.kind == kind)
    return tuple(sorted(matching, key=lambda square: square.value))


def _steps_to(goal: Square) -> dict[str, int]:
    """Search backwards from the goal, along entrances rather than exits, as the tail is one-way."""
    entrances: dict[str, list[str]] = defaultdict(list)
    for square in SQUARES.values():
        for neighbour in square.exits:
            entrances[neighbour].append(square.key)
    steps = {goal.key: 0}
    frontier = deque(steps)
    while frontier:
        key = frontier.popleft()
        for previous in entrances[key]:
            if previous not in steps:
                steps[previous] = steps[key] + 1
                frontier.append(previous)
    return steps


SQUARES: dict[str, Square] = {square.key: square for square in _squares()}
OF_KIND: dict[str, tuple[Square, ...]] = {kind: _of_kind(kind) for kind in SQUARE_TEXTS}
"""Each kind's squares, in order of their value."""
CROSSROADS = OF_KIND["crossroads"][0]
DOOR = OF_KIND["door"][0]
PRISON = OF_KIND["prison"][0]
STORM = OF_KIND["storm"][0]
STEPS_TO_DOOR: dict[str, int] = _steps_to(DOOR)
