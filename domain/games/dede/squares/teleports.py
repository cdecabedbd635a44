"""The teleport squares."""

from domain.games.dede.board import Square
from domain.games.dede.movement.teleporting import teleport
from domain.games.dede.realm import Realm, SquareRule, Unit


class Teleport(SquareRule[Realm]):
    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        if unit.kind == "chimera":
            return "the Chimera never teleports"
        return super().bars(realm, unit, square, others)

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        teleport(realm, unit)
