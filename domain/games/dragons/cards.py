"""The element and dragon cards."""

from dataclasses import dataclass
from typing import Literal

ELEMENTS = {"sand": 16, "forest": 14, "ice": 13, "fire": 12, "silver": 10, "gold": 11, "gem": 6, "magic": 6}
"""How many cards there are of each, from the cheapest up."""

Size = Literal["small", "large"]


@dataclass(frozen=True, eq=False)
class Dragon:
    """There is one instance of each kind."""

    size: Size
    type: str
    points: int
    copies: int

    def __str__(self) -> str:
        return f"{self.size}_{self.type}"


_PILES = {
    # type: (small dragons, large dragons). A small one is worth its row's number; a large one five times that.
    "sand": (10, 6),
    "forest": (9, 5),
    "ice": (8, 4),
    "fire": (7, 3),
    "silver": (6, 2),
    "gold": (5, 1),
    "elemental": (4, 1),
    "gem": (3, 1),
    "fusion": (3, 1),
    "magic": (3, 1),
}
SMALL = {type_: Dragon("small", type_, row, _PILES[type_][0]) for row, type_ in enumerate(_PILES, start=1)}
LARGE = {type_: Dragon("large", type_, 5 * SMALL[type_].points, _PILES[type_][1]) for type_ in _PILES}
DRAGONS = {str(dragon): dragon for dragon in (*SMALL.values(), *LARGE.values())}
