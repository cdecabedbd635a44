"""The teleport squares."""

from domain.games.dede.board import Square
from domain.games.dede.movement.teleporting import teleport
from domain.games.dede.realm import Realm, SquareRule, Unit
from domain.table import Words, say


class Teleport(SquareRule[Realm]):
    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> Words | None:
        if unit.kind == "chimera":
            return say("the Chimera never teleports")
        return super().bars(realm, unit, square, others)

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("be teleported")

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        teleport(realm, unit)
