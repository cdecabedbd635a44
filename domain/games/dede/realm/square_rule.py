"""The hooks by which a kind of square takes part in movement and combat."""

from typing import Generic, TypeVar

from domain.games.dede.board import Square
from domain.games.dede.realm.powers import Powers
from domain.games.dede.realm.unit import Unit

R = TypeVar("R")


class Behaviour(Generic[R]):
    """By default a square holds one unit, is fought over, and does nothing."""

    admits_creatures = True
    eliminates_losers = False

    def hold(self, powers: Powers, unit: Unit) -> None:
        """Add what the square gives to the people whose unit stands on it."""

    def bars(self, realm: R, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        """Why the unit cannot stop here among these other units, apart from the question of attacking them."""
        if any(other.people is unit.people for other in others):
            return "two units of one colour never share a square"
        return None

    def defenders(self, realm: R, unit: Unit, others: list[Unit]) -> list[Unit]:
        """Whom a unit that stops here must fight. A creature still beside its controller does not defend."""
        return sorted(others, key=lambda other: not other.is_dragon)[:1]

    def challengers(self, realm: R, unit: Unit, others: list[Unit]) -> list[Unit]:
        """Whom a unit fights after arriving by a move, though they do not keep it from stopping."""
        return []

    def halts(self, realm: R, unit: Unit, square: Square) -> bool:
        return False

    def trips(self, realm: R, unit: Unit, square: Square) -> bool:
        """Whether a unit that meant to pass over ends its move here. It may roll."""
        return False

    def take(self, realm: R, unit: Unit) -> None:
        """The unit has come to hold the square, by a move or by being placed."""

    def trigger(self, realm: R, unit: Unit) -> None:
        """The unit has arrived by a move, and has won any combat."""

    def leave(self, realm: R, unit: Unit, by_move: bool) -> None:
        """The unit is about to leave the square."""
