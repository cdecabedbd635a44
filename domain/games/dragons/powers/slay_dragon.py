"""The Dragon Slayer's theft of a large dragon, whose victim gets the three small ones that pay for it."""

from domain.games.dragons.actions.raise_dragon import RECIPES
from domain.games.dragons.actions.steal_dragon import StealDragon
from domain.games.dragons.cards import LARGE
from domain.games.dragons.kingdom import Kingdom
from domain.table import Pieces, say


class SlayDragon(StealDragon):
    def __init__(self) -> None:
        super().__init__(
            {large: RECIPES[large] for large in LARGE.values()},
            say("Take an opponent's large dragon, and give them 3 small ones of its type."),
        )

    def payee(self, kingdom: Kingdom, seat: int, dragon: str) -> Pieces:
        return kingdom.sides[seat].dragons
