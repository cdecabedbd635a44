"""The three storms, and the squares that they can be put on."""

from typing import NamedTuple

from domain.games.dede.board import SQUARES, SquareKind
from domain.table import Words, say


class StormUse(NamedTuple):
    name: Words
    text: Words


STORMS = {
    "lightning": StormUse(
        say("Lightning"), say("It kills whoever is on its square, and enemies that stop there.")
    ),
    "gust": StormUse(
        say("Gust"), say("It blows whoever is on its square, and enemies that stop there, to the Crossroads.")
    ),
    "headwind": StormUse(say("Headwind"), say("It halts every enemy that enters its square.")),
}

_SHELTERED: tuple[SquareKind, ...] = ("crossroads", "door", "storm", "sleep", "bridge", "prison", "trap")
EXPOSED_TO_STORMS = [
    key for key, square in SQUARES.items() if not square.in_tail and square.kind not in _SHELTERED
]
