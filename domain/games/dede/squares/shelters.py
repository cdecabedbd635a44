"""Nature, the Crossroads and the prison, where a unit stops without a combat."""

from domain.games.dede.board import CROSSROADS, Square
from domain.games.dede.content.commands import Command
from domain.games.dede.content.figures import CROSSROADS_ROOM, RICH_GOLD
from domain.games.dede.content.names import coins
from domain.games.dede.facts import UnitHeld
from domain.games.dede.gold import add_gold
from domain.games.dede.realm import Realm, SquareRule, Unit
from domain.games.dede.units.placing import place
from domain.games.dede.units.protection import cannot_attack
from domain.table import Words, say


class _NoCombat(SquareRule[Realm]):
    def defenders(self, realm: Realm, unit: Unit, others: list[Unit]) -> list[Unit]:
        return []


class _OpenToAll(_NoCombat):
    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> Words | None:
        return None


class Nature(_NoCombat):
    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("gain {gold}", gold=coins(RICH_GOLD)) if unit.people.obeys(Command.RICH_NATURE) else None

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        if unit.people.obeys(Command.RICH_NATURE):
            add_gold(realm, unit.people, RICH_GOLD)


class Crossroads(_OpenToAll):
    def challengers(self, realm: Realm, unit: Unit, others: list[Unit]) -> list[Unit]:
        if not realm.options.crowded_crossroads or len(others) < CROSSROADS_ROOM:
            return []
        foes = [
            other
            for other in others
            if other.people is not unit.people and not cannot_attack(realm, unit, other)
        ]
        return sorted(foes, key=lambda foe: foe.piece.number("arrival"))


class Prison(_OpenToAll):
    """Whoever comes takes the prisoner's place."""

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        if prisoners := realm.at(square):
            return say("be locked in, and free {unit}", unit=prisoners[0].named)
        return say("be locked in")

    def on_occupy(self, realm: Realm, unit: Unit) -> None:
        realm.tell(UnitHeld(*unit.identity, "prison"))
        for prisoner in realm.at(unit.square):
            if prisoner.tag != unit.tag:
                place(realm, prisoner, CROSSROADS)
