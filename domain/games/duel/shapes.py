"""The shapes of what this game shows as JSON. Clients get them as JSON Schemas."""

from typing import Literal, NotRequired, TypedDict

from domain.table import JsonShapes


class Picking(TypedDict):
    """In the phase `picking`."""

    spell: str
    effect: str
    left: int


class CreatureFigures(TypedDict):
    damage: int
    health: int
    health_left: int


class EffectTraits(TypedDict):
    effect: str
    amount: int
    lesson_type: NotRequired[str]
    card_type: NotRequired[str]


class WizardTraits(TypedDict):
    type: Literal["wizard"]


class LessonTraits(TypedDict):
    type: Literal["lesson"]
    lesson_type: str


class _Costing(TypedDict):
    lesson_type: str
    cost: int
    sacrifice_lessons: NotRequired[int]


class CreatureTraits(_Costing):
    type: Literal["creature"]
    damage: int
    health: int


class SpellTraits(_Costing):
    type: Literal["spell"]
    healing: NotRequired[bool]
    effects: list[EffectTraits]


SHAPES = JsonShapes(
    pending=[Picking],
    figures=[CreatureFigures],
    traits=[WizardTraits, LessonTraits, CreatureTraits, SpellTraits],
)
