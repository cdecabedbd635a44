"""The shapes of what this game shows as JSON. Clients get them as JSON Schemas."""

from typing import Literal, NotRequired, TypedDict

from domain.table import JsonShapes


class Combat(TypedDict):
    """A combat that is being declared, or that waits for a response."""

    target: str
    attackers: list[str]


class Ravaging(TypedDict):
    """A unit that has just arrived may deal damage."""

    unit: str


class Recovering(TypedDict):
    """The items that the dead have dropped."""

    items: list[str]


class Discarding(TypedDict):
    """A hand is over its limit."""

    to_discard: int


class GeneralFigures(TypedDict):
    life: int
    life_left: int


class UnitFigures(GeneralFigures):
    strength: int
    attack_strength: int
    range: int
    abilities: list[str]
    gained_abilities: list[str]


class EffectTraits(TypedDict):
    effect: str
    target: NotRequired[str]
    duration: NotRequired[str]
    amount: NotRequired[int]
    strength: NotRequired[int]
    life: NotRequired[int]
    abilities: NotRequired[list[str]]
    clan: NotRequired[str | None]
    line: NotRequired[str | None]


class GeneralTraits(TypedDict):
    type: Literal["general"]
    copies: int
    clan: str
    life: int


class UnitTraits(TypedDict):
    type: Literal["unit", "weapon", "token"]
    copies: int
    cost: int
    clan: str
    strength: int
    life: int
    abilities: list[str]
    ravage: NotRequired[str]
    summons: NotRequired[str]
    summon_cost: NotRequired[int]


class EffectCardTraits(TypedDict):
    type: Literal["item", "place", "enchantment", "ritual"]
    copies: int
    cost: int
    effects: list[EffectTraits]
    instant: NotRequired[bool]


SHAPES = JsonShapes(
    pending=[Combat, Ravaging, Recovering, Discarding],
    figures=[GeneralFigures, UnitFigures],
    traits=[GeneralTraits, UnitTraits, EffectCardTraits],
)
