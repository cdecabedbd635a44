"""One square of the board, and the colours that its eggs and nests come in."""

from dataclasses import dataclass

from domain.games.dede.board.kinds import SquareKind
from domain.table import Json

COLOURS: tuple[str, ...] = ("black", "red", "green", "blue", "gold", "brown", "white", "skeleton")


@dataclass(frozen=True, slots=True)
class Square:
    """A place to stand. `exits` run both ways, except that nothing leads back up the tail.

    `value` is a die's faces, the size of a bonus or penalty (always positive), the number of a
    numbered square, or how many dice or dragons the square lets you play.
    """

    key: str
    kind: SquareKind
    region: str
    x: float
    y: float
    exits: tuple[str, ...]
    is_shortcut: bool
    in_tail: bool
    value: int = 0
    colour: str = ""
    species: str = ""

    @property
    def traits(self) -> Json:
        """What a client is told beyond the kind. Details that do not apply are left out."""
        details: Json = {"value": self.value, "colour": self.colour, "species": self.species}
        applying = {name: detail for name, detail in details.items() if detail}
        return {"region": self.region, "shortcut": self.is_shortcut, **applying}
