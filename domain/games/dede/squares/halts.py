"""Sleep and the bridge, which end a move early."""

from domain.games.dede.board import Square
from domain.games.dede.content.rights import Right
from domain.games.dede.facts import UnitHeld
from domain.games.dede.realm import Realm, SquareRule, Unit
from domain.table import Words, say


class Sleep(SquareRule[Realm]):
    def halts(self, realm: Realm, unit: Unit, square: Square) -> bool:
        return not realm.has_right(unit.people, Right.SLEEP_CONTROL)

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        if self.halts(realm, unit, unit.square):
            realm.tell(UnitHeld(*unit.identity, "sleep"))


class Bridge(SquareRule[Realm]):
    eliminates_losers = True

    def halts(self, realm: Realm, unit: Unit, square: Square) -> bool:
        return any(other.people is not unit.people for other in realm.at(square))

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("bar the way to enemies")
