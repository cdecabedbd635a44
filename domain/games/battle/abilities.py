"""The 23 abilities, and their figures."""

from enum import StrEnum, auto
from functools import cached_property

from domain.table import Words, translated

ARMOR = 2
FANATIC = 2
RAVAGE = 1
HEAL = 2
HEAL_COST = 1
DISCARD_COST = 2


class Ability(StrEnum):
    ARMOR = auto()
    ARTILLERY = auto()
    DEATHBLOW = auto()
    DISCARD = auto()
    FREE_DEPLOY = auto()
    DOUBLE_ATTACK = auto()
    ENCOURAGEMENT = auto()
    POISON = auto()
    TETHER = auto()
    FANATIC = auto()
    STEALTH = auto()
    SUMMONER = auto()
    WARRIORS_HONOR = auto()
    HASTE = auto()
    INITIATIVE = auto()
    LOYALTY = auto()
    PARALYSIS = auto()
    PRODUCER = auto()
    RAVAGE = auto()
    HEAL = auto()
    TELEKINESIS = auto()
    RANGED = auto()
    FLYING = auto()

    @cached_property
    def named(self) -> Words:
        return translated(self.replace("_", " ").replace("warriors", "warrior's").capitalize())
