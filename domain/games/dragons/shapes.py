"""The shapes of what this game shows as JSON. Clients get them as JSON Schemas."""

from typing import Literal, TypedDict

from domain.table import JsonShapes


class Picking(TypedDict):
    """In the phase `picking`."""

    victim: int


class HeroFigures(TypedDict):
    uses_left: int
    helped_by_terrain: bool


class GuardianFigures(TypedDict):
    bonus_points: int


class TerrainFigures(TypedDict):
    effects_left: list[str]
    refill: int
    explore: int


class PlainTraits(TypedDict):
    type: Literal["element", "terrain"]
    copies: int


class DragonTraits(TypedDict):
    type: Literal["dragon"]
    copies: int
    points: int
    size: str
    element: str


class HeroTraits(TypedDict):
    type: Literal["hero"]
    copies: int
    tier: str
    price: str


SHAPES = JsonShapes(
    pending=[Picking],
    figures=[HeroFigures, GuardianFigures, TerrainFigures],
    traits=[PlainTraits, DragonTraits, HeroTraits],
)
