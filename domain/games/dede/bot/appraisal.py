"""What the bot thinks that a square is worth to a unit, counted in a pawn's steps."""

from collections import deque
from collections.abc import Mapping
from functools import cache

from domain.games.dede.board import DOOR, OF_KIND, SQUARES, Square, SquareKind
from domain.games.dede.content.figures import CHIEF_BONUS
from domain.games.dede.dice import dice_of
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.stopping import others_on
from domain.games.dede.units.values import creature_figures

_FAR = 70
"""More steps than from a birth to the door."""
_FACE = 6
"""The worth of each face of the Chief's die. It is high enough for the Chief to walk on to a better die."""
_DOOR_WORTH = 5
"""Of standing on the door, beyond the progress made."""
_EVEN_ODDS = 0.45
"""Of winning an attack at equal strength. A tie goes to the defender."""
_SURE_MARGIN = 10
"""The difference in strength that changes those odds by 1."""
_ROADSIDE_DICE = [
    square
    for square in OF_KIND["die"]
    if square.in_tail or square.region in ("back", "belly", "neck", "head")
]
EGGS = (*OF_KIND["egg_multi"], *OF_KIND["egg"])
_ON_ARRIVAL: Mapping[SquareKind, int] = {
    "dragon_nest": -200,
    "eye": -200,
    "death": -100,
    "prison": -60,
    "creator": -20,
    "teleport": -15,
    "chance": -2,
    "mega_chance": -6,
    "trap": -2,
    "bridge": -2,
    "treasure": 1,
    "replay": 2,
}


@cache
def steps_to(goal: str) -> Mapping[str, int]:
    """From each square that leads there. A shortcut may be left but not entered, as it is usually closed."""
    steps, frontier = {goal: 0}, deque([SQUARES[goal]])
    while frontier:
        square = frontier.popleft()
        for before in _entrances(square.key):
            if before.key not in steps and (before.is_shortcut or not square.is_shortcut):
                steps[before.key] = steps[square.key] + 1
                frontier.append(before)
    return steps


@cache
def _entrances(key: str) -> list[Square]:
    return [square for square in SQUARES.values() if key in square.exits]


def progress(square: Square) -> int:
    """Higher for a square that is nearer the door."""
    return _FAR - steps_to(DOOR.key).get(square.key, _FAR)


def stake(unit: Unit) -> int:
    """What its death would cost its people."""
    return progress(unit.square) if unit.kind == "pawn" else _FAR // 2


class Appraisal:
    """One unit's view of the board. A pawn makes for the door, and the Chief for where it is of most use."""

    _harm_divisor: float = 4
    """An enemy's loss counts this many times less than the bot's own."""

    def __init__(self, realm: Realm, unit: Unit) -> None:
        self._realm, self._unit = realm, unit
        self._goals = self._goals_of_the_chief() if unit.kind == "chief" else {}
        self._here = self._worth_of(unit.square)

    def headway(self, square: Square) -> float:
        """The gain from being there instead of here, apart from what the square does."""
        return self._worth_of(square) - self._here

    def stop(self, square: Square) -> float:
        """The gain from ending a move there."""
        gain = self.headway(square) + self._combat(square)
        if square.key in self._goals:
            return gain + _FACE
        if square.kind == "die" and self._unit.kind == "pawn":
            held = self._realm.powers(self._unit.people, without=self._unit.tag).dice
            return gain + max(square.value - max(held).faces, 0) / 2
        return gain + _ON_ARRIVAL.get(square.kind, 0)

    def leaving(self) -> float:
        """The loss from leaving one of the Chief's goals, which offsets the gain from reaching another."""
        return _FACE * (self._unit.square.key in self._goals)

    def _goals_of_the_chief(self) -> Mapping[str, int]:
        """Where it is wanted, and how much: on its errands, or else on a good die."""
        realm, chief = self._realm, self._unit
        if (wanted := errands(realm, chief)) is not None:
            return wanted
        return {die.key: _FACE * die.value for die in _ROADSIDE_DICE if not others_on(realm, chief, die)}

    def _worth_of(self, square: Square) -> float:
        if self._unit.kind == "pawn":
            return progress(square) + _DOOR_WORTH * (square.kind == "door")
        pulls = (worth - steps_to(key).get(square.key, 2 * _FAR) for key, worth in self._goals.items())
        return max(pulls, default=0)

    def _combat(self, square: Square) -> float:
        realm, unit, rule = self._realm, self._unit, self._realm.rule_of(square)
        others = others_on(realm, unit, square)
        for foe in rule.defenders(realm, unit, others) if others else ():
            margin = _strength(realm, unit) - _strength(realm, foe) - foe.people.gold
            odds = min(max(_EVEN_ODDS + margin / _SURE_MARGIN, 0), 1)
            loss = stake(unit) * (1 + rule.eliminates_losers) + max(self.headway(square), 0)
            return odds * stake(foe) / self._harm_divisor - (1 - odds) * loss
        return 0


def _strength(realm: Realm, unit: Unit) -> float:
    """On an average roll of one die."""
    bonus = realm.powers(unit.people).combat_bonus + CHIEF_BONUS * (unit.kind == "chief")
    if unit.is_dragon:
        return bonus + (dice_of(realm, unit.people)[0].faces + 1) / 2
    return bonus + creature_figures(realm, unit).strength


def errands(realm: Realm, chief: Unit) -> Mapping[str, int] | None:
    """Where the pawns need their Chief, if they do: by one that is held, or on an egg."""
    people = chief.people
    pawns = [unit for unit in realm.units(people) if unit.kind == "pawn"]
    is_running = any(not pawn.is_held for pawn in pawns)
    if held := [pawn for pawn in pawns if "captive" in pawn.marks or (pawn.is_held and not is_running)]:
        return {pawn.square.key: _FAR for pawn in held}
    eggs = [egg for egg in EGGS if not egg.colour or egg.colour in people.colour]
    is_near_an_egg = chief.square.in_tail or chief.square in eggs
    if "pawn" in people.reserve and (is_near_an_egg or not is_running):
        return {egg.key: _FAR for egg in eggs if not others_on(realm, chief, egg)}
    return None
