"""The bot's choice of a move. The Chief holds an egg and then a good die, while the pawns run for the door.

Each legal move is valued in a pawn's steps, and the best is made. Passing and ending the turn are worth 0.
"""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import Any

from domain.games.dede.board import SQUARES
from domain.games.dede.bot.appraisal import Appraisal, progress, stake
from domain.games.dede.content.cards import Card
from domain.games.dede.content.dice import Die
from domain.games.dede.content.figures import CHIEF_BONUS
from domain.games.dede.dice import dice_of
from domain.games.dede.movement.allowance import allowance
from domain.games.dede.movement.routes import came_by, routes
from domain.games.dede.movement.travelling import unborn
from domain.games.dede.realm import Realm, Unit
from domain.table import Move

_POINTLESS = -1000.0
_DO_FIRST = 1000.0
"""Above any move, for what helps and costs no move."""
_BIRTH = 100.0
"""Above any roll, so that the Chief is soon free to leave its egg."""
_FORK = 1.0
"""Rolling at a fork now is better than stopping there to roll next turn."""
_WARE_VALUES = {"recovery": _DO_FIRST + 2, "birth": _DO_FIRST + 1}
_TRIAL_VALUES = {"cerberus": 2, "combination": 1}
_OPTION_VALUES = {"chief": 4, "pawn": 3, "power": 2, "treasure": 2, "lightning": 2}


def _play_card(realm: Realm, card: Card, target: str = "") -> float:
    """Play a card as soon as possible, but pay the door sooner than use a key, and keep Wings for a move."""
    if card.effect == "open_door":
        return _DO_FIRST - 1
    if card.boosts == "move" and not realm.moves_left:
        return _POINTLESS
    unit = realm.find(target)
    return _DO_FIRST + (stake(unit) if unit else card.amount)


def _harm(realm: Realm, *tags: str) -> float:
    """The gain from setting these units back. A name that is not a unit's counts for nothing."""
    units = filter(None, map(realm.find, tags))
    return sum(stake(unit) * (-1 if unit.people is realm.mover else 1) for unit in units)


def _aim_the_storm(realm: Realm, option: str) -> float:
    if option not in SQUARES:
        return _OPTION_VALUES.get(option, 1)
    return _harm(realm, *(unit.tag for unit in realm.at(SQUARES[option])))


def _balance(realm: Realm, seat: str, domain: str) -> float:
    people, rival = realm.mover, realm.sides[int(seat)]
    evened = {"gold": rival.gold - people.gold, "cards": len(rival.hand) - len(people.hand)}
    return evened[domain] - 1 if domain in evened else _DO_FIRST + _OPTION_VALUES[domain]


def _magic(realm: Realm, option: str) -> float:
    """A swap is declined, as it helps one opponent as much as it harms another."""
    return _POINTLESS if realm.find(option) else _OPTION_VALUES.get(option, 1)


def _obey_the_creator(realm: Realm, name: str) -> float:
    """Choose the pawn that is furthest from the door, whether it is to be sent there or eliminated."""
    unit = realm.find(name)
    if (unit.kind if unit else name) != "pawn":
        return _POINTLESS
    return _DO_FIRST - (stake(unit) if unit else 0)


def _leader(realm: Realm, seat: str) -> float:
    return realm.sides[int(seat)].exits


_ANSWERS: dict[str, Callable[..., float]] = {
    "door_control": lambda _, trial: _TRIAL_VALUES.get(trial, 0),
    "teleport": lambda _, key: progress(SQUARES[key]),
    "chance_hop": lambda _, key: progress(SQUARES[key]),
    "storm": _aim_the_storm,
    "snake": _harm,
    "scapegoat": _harm,
    "eye": lambda _, boon: _OPTION_VALUES.get(boon, 1),
    "magic": _magic,
    "balance": _balance,
    "alliance": _leader,
    "extinction": _leader,
    "creator": _obey_the_creator,
}
"""By phase."""


def _always(value: float) -> Callable[..., float]:
    return lambda *_: value


_VALUES: dict[str, Callable[..., float]] = {
    "advance": _always(0),
    "add_die": _always(_POINTLESS),  # To fight without choosing is to use the best dice.
    "fight": _always(0),
    "pay": _always(_DO_FIRST),
    "attempt": _always(0),
    "play_card": _play_card,
    "buy": lambda _, ware, *kind: _WARE_VALUES.get(ware, _POINTLESS),
    "choose": lambda realm, *words: _ANSWERS[realm.table.phase](realm, *words),
    "pass": _always(0),
    "end_turn": _always(0),
}
"""Of the moves that need no appraisal of squares."""


class Chooser:
    """Chooses moves by one way of appraising squares."""

    def __init__(self, appraisal: type[Appraisal]) -> None:
        self._appraisal = appraisal
        self._values: dict[str, Callable[..., float]] = {
            "birth": self._birth,
            "roll": lambda realm, tag, die: self._expected_gain(realm, realm[tag], die),
            "stop": lambda realm, key: realm.cached(self._traveller).stop(SQUARES[key]),
            "cross": lambda realm, key: realm.cached(self._traveller).headway(SQUARES[key]) + _FORK,
            "replay": self._replay,
            **_VALUES,
        }

    def __call__(self, realm: Realm, moves: Sequence[Move], random: Random) -> Move:
        """Chance only breaks ties."""
        if len(moves) == 1:
            return moves[0]
        return max(moves, key=lambda move: (self._values[move.action](realm, *move.values), random.random()))

    def _traveller(self, realm: Realm) -> Appraisal:
        pending: Any = realm.table.pending
        name, branch = pending["unit"], pending["branch"]
        return self._appraisal(realm, unborn(realm, name, branch) if branch else realm[name])

    def _expected_gain(self, realm: Realm, unit: Unit, die: Die) -> float:
        """The gain from the best stop, on average over the faces. Only the best die is worth weighing."""
        if die != dice_of(realm, unit.people)[0]:
            return _POINTLESS + die.faces
        appraisal, most = self._appraisal(realm, unit), allowance(realm, unit, die.faces)
        gains = [
            (len(path) + 1, appraisal.headway(SQUARES[end]) + _FORK)
            if rolls
            else (len(path), appraisal.stop(SQUARES[end]))
            for end, path, rolls in routes(realm, unit, unit.square, came_by(unit), most)
        ]
        best = (
            max((gain for needed, gain in gains if needed <= steps), default=0)
            for steps in range(most - die.faces + 1, most + 1)
        )
        return fmean(best) - appraisal.leaving()

    def _birth(self, realm: Realm, kind: str, branch: str, die: Die) -> float:
        first = CHIEF_BONUS * (kind == "chief")
        return _BIRTH + first + self._expected_gain(realm, unborn(realm, kind, branch), die)

    def _replay(self, realm: Realm, die: Die | None = None) -> float:
        pending: Any = realm.table.pending
        return self._expected_gain(realm, realm[pending["unit"]], die) if die else _POINTLESS


choose = Chooser(Appraisal)
