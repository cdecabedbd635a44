"""The dice: the D3 that everyone has, and those that lie on the board."""

from typing import Literal, NamedTuple

from domain.games.dede.board import OF_KIND, Square
from domain.table import Words, say


class Die(NamedTuple):
    faces: int
    green: bool = False

    def __str__(self) -> str:
        return f"d{self.faces}{'_green' * self.green}"

    @property
    def named(self) -> Words:
        return say("green D{faces}", faces=self.faces) if self.green else say("D{faces}", faces=self.faces)


STARTING_DIE = Die(3)

Use = Literal["move", "combat"]
"""What a die is rolled for, or what a card adds to."""


def die_on(square: Square) -> Die:
    return Die(square.value, square.colour == "green")


DICE = {str(die): die for die in sorted({STARTING_DIE, *map(die_on, OF_KIND["die"])})}
