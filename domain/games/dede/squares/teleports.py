"""The teleport squares."""

from domain.games.dede.board import Square
from domain.games.dede.movement.teleporting import teleport
from domain.games.dede.realm import Behaviour, Realm, Unit


class Teleport(Behaviour[Realm]):
    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        return (
            "the Chimera never teleports"
            if unit.kind == "chimera"
            else super().bars(realm, unit, square, others)
        )

    def trigger(self, realm: Realm, unit: Unit) -> None:
        teleport(realm, unit)
