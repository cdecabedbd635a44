"""The hooks by which a kind of square takes part in movement and combat."""

from typing import Generic, TypeVar

from domain.games.dede.board import Square
from domain.games.dede.realm.powers import Powers
from domain.games.dede.realm.unit import Unit
from domain.table import Words, say

R = TypeVar("R")


class SquareRule(Generic[R]):
    """By default a square holds one unit, is fought over, and does nothing.

    Like a step or an action, it is generic in the table that its hooks are given: a rule is a
    `SquareRule[Realm]`. Only the hooks named `on_...` may change that table or tell a fact.
    """

    admits_creatures = True
    eliminates_losers = False

    def grant(self, powers: Powers, unit: Unit) -> None:
        """Add what the square gives to the people whose unit holds it."""

    def bars(self, realm: R, unit: Unit, square: Square, others: list[Unit]) -> Words | None:
        """Why the unit cannot stop among these other units. Whether it may attack them is checked apart."""
        if others and any(other.people is unit.people for other in others):
            return say("two units of one colour never share a square")
        return None

    def defenders(self, realm: R, unit: Unit, others: list[Unit]) -> list[Unit]:
        """Whom a unit that stops here must fight. A creature still beside its controller does not defend."""
        return sorted(others, key=lambda other: not other.is_dragon)[:1]

    def challengers(self, realm: R, unit: Unit, others: list[Unit]) -> list[Unit]:
        """Whom a unit fights after arriving by a move, though they do not keep it from stopping."""
        return []

    def halts(self, realm: R, unit: Unit, square: Square) -> bool:
        """Whether a unit that enters can go no further."""
        return False

    def passing_die(self, realm: R, unit: Unit, square: Square) -> int | None:
        """The faces of the die that a unit must roll to pass over, if any. On a 1 its move ends here."""
        return None

    def outlook(self, realm: R, unit: Unit, square: Square) -> Words | None:
        """What stopping here will do, once any combat is won: "gain 1 gold". The unit has not yet left its square."""
        return None

    def on_occupy(self, realm: R, unit: Unit) -> None:
        """The unit has come to hold the square, by a move or by being placed."""

    def on_arrive(self, realm: R, unit: Unit) -> None:
        """The unit triggers the square: it has arrived by a move, and has won any combat."""

    def on_leave(self, realm: R, unit: Unit, by_move: bool) -> None:
        """The unit is about to leave the square."""
