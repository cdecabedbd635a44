"""Traps: arming one, catching an enemy, and rescuing a captive."""

from domain.games.dede.board import CROSSROADS, Square
from domain.games.dede.content.figures import BIG_TRAP_ROOM, TRAP_ROOM
from domain.games.dede.facts import TrapChanged, UnitHeld
from domain.games.dede.realm import Realm, SquareRule, Unit
from domain.games.dede.units.placing import place
from domain.games.dede.units.stopping import others_on
from domain.table import Words, each_of, say


class Trap(SquareRule[Realm]):
    """Armed by a unit that stops and then moves off. It catches enemies, until one of their colour comes for them."""

    def halts(self, realm: Realm, unit: Unit, square: Square) -> bool:
        return self._would_catch(realm, unit, square, others_on(realm, unit, square))

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> Words | None:
        if not _captives(others):
            return super().bars(realm, unit, square, others)
        if _rescues(unit, others) or self._would_catch(realm, unit, square, others):
            return None
        return say("only a rescuer of the captive's colour may stop on a sprung trap")

    def defenders(self, realm: Realm, unit: Unit, others: list[Unit]) -> list[Unit]:
        return [] if _captives(others) else super().defenders(realm, unit, others)

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        others, owner = others_on(realm, unit, square), realm.trap_owner(square)
        if _rescues(unit, others):
            return say("free {captives}", captives=each_of(captive.named for captive in others))
        if owner is None:
            return say("arm it when you move off")
        return say("disarm your trap") if owner is unit.people else say("be caught in it")

    def on_occupy(self, realm: Realm, unit: Unit) -> None:
        square = unit.square
        others = [other for other in realm.at(square) if other.tag != unit.tag]
        if _rescues(unit, others) or realm.trap_owner(square) is unit.people:
            _disarm(realm, square)
            for captive in others:
                place(realm, realm[captive.tag], CROSSROADS)
        elif realm.trap_owner(square):
            realm.tell(UnitHeld(*unit.mark(captive=True).identity, "trap"))

    def on_leave(self, realm: Realm, unit: Unit, by_move: bool) -> None:
        square = unit.square
        if "captive" in unit.marks:
            if len(realm.at(square)) == 1:
                _disarm(realm, square)
        elif by_move and "placed" not in unit.marks and len(realm.at(square)) == 1:
            unit.people.traps.create("armed_trap", square=square.key)
            realm.tell(TrapChanged(unit.people.seat, square.key, armed=True))

    def _would_catch(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> bool:
        return realm.trap_owner(square) not in (None, unit.people) and len(others) < trap_room(realm)


def trap_room(realm: Realm) -> int:
    return BIG_TRAP_ROOM if realm.options.big_traps else TRAP_ROOM


def _captives(units: list[Unit]) -> list[Unit]:
    return [unit for unit in units if "captive" in unit.marks]


def _rescues(unit: Unit, others: list[Unit]) -> bool:
    return any(captive.people is unit.people for captive in _captives(others))


def _disarm(realm: Realm, square: Square) -> None:
    for people in realm.sides:
        for marker in people.traps.all:
            if marker.word("square") == square.key:
                people.traps.remove(marker)
                realm.tell(TrapChanged(people.seat, square.key, armed=False))
