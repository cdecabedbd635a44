"""The shapes of what this game shows as JSON. Clients get them as JSON Schemas."""

from typing import Literal, NotRequired, TypedDict

from domain.table import JsonShapes


class Travelling(TypedDict):
    """A unit that has yet to stop."""

    unit: str
    steps: int
    branch: str | None
    path: list[str]


class Declaring(TypedDict):
    """A combat whose dice and cards are being chosen."""

    attacker: str
    defender: str
    dice: list[str]
    boost: int
    attack_dice: list[str]
    attack_boost: int | None


class Replaying(TypedDict):
    """A unit that may move again."""

    unit: str


class Trial(TypedDict):
    """A trial at the door."""

    trial: str
    boost: int


class Question(TypedDict):
    """Any other choice. `question` is a fixed English text, which serves as its key."""

    question: str


class UnitFigures(TypedDict):
    dice: list[str]
    dice_in_combat: int
    move_bonus: int
    longest_move: int
    attack: int
    defence: int
    immobile: bool


class PlainTraits(TypedDict):
    type: Literal["colour", "command", "marker", "square"]


class UnitTraits(TypedDict):
    """Only a creature has `move` and `strength`."""

    type: Literal["unit"]
    move: NotRequired[int]
    strength: NotRequired[int]


class CardTraits(TypedDict):
    type: Literal["card"]
    copies: int
    secret: bool
    effect: str
    amount: int


class SquareTraits(TypedDict):
    region: str
    shortcut: bool
    value: NotRequired[int]
    colour: NotRequired[str]
    species: NotRequired[str]


SHAPES = JsonShapes(
    pending=[Travelling, Declaring, Replaying, Trial, Question],
    figures=[UnitFigures],
    traits=[PlainTraits, UnitTraits, CardTraits],
    square_traits=[SquareTraits],
)
