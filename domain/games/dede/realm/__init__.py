"""The table as the rules see it: peoples, their units on the board, and what holding squares gives them."""

from domain.games.dede.realm.people import (
    BONUS_KINDS,
    CREATURES,
    DRAGONS,
    LARGEST_BONUS,
    WHILE_IT_STAYS,
    People,
)
from domain.games.dede.realm.powers import Powers
from domain.games.dede.realm.realm import Realm, UnitIndex
from domain.games.dede.realm.square_rule import SquareRule
from domain.games.dede.realm.unit import Unit, tags_of

__all__ = [
    "BONUS_KINDS",
    "CREATURES",
    "DRAGONS",
    "LARGEST_BONUS",
    "WHILE_IT_STAYS",
    "People",
    "Powers",
    "Realm",
    "SquareRule",
    "Unit",
    "UnitIndex",
    "tags_of",
]
