"""How a unit dies or is eliminated, and how an eliminated dragon is recovered."""

from domain.games.dede.board import CROSSROADS, SQUARES
from domain.games.dede.content.rights import Right
from domain.games.dede.facts import DragonReturned, UnitDied, UnitEliminated, UnitSpared
from domain.games.dede.realm import People, Realm, Unit
from domain.games.dede.units.placing import lift, place, put
from domain.games.dede.units.playing_once import note_if_played, note_recovery
from domain.games.dede.units.protection import is_invulnerable


def kill(realm: Realm, unit: Unit, cause: str) -> None:
    """A dragon must be born again. A creature goes home, and its controller to the Crossroads."""
    if _is_spared(unit, cause):
        realm.tell(UnitSpared(*unit.identity, cause))
        return
    realm.tell(UnitDied(*unit.identity, cause))
    if not unit.is_dragon:
        _remove_creature(realm, unit)
    elif Right.DIES_TO_CROSSROADS in realm.powers(unit.people, without=unit.tag).rights:
        put(realm, lift(realm, unit).mark(frozen=0, drowsy=0, bitten=0, bitten_from=""), CROSSROADS)
    else:
        note_if_played(realm, unit, "reserve")
        unit.people.board.move(lift(realm, unit).piece, unit.people.reserve)


def eliminate(realm: Realm, unit: Unit, cause: str) -> None:
    """The unit leaves the game for good. A creature's control square gives no further creature."""
    if _is_spared(unit, cause):
        realm.tell(UnitSpared(*unit.identity, cause))
        return
    realm.tell(UnitEliminated(*unit.identity, cause))
    if unit.is_dragon:
        note_if_played(realm, unit, "eliminated")
        unit.people.board.move(lift(realm, unit).piece, unit.people.eliminated)
    else:
        realm.lost_creatures.create("lost_creature", square=unit.piece.word("home"))
        _remove_creature(realm, unit)


def recover(realm: Realm, people: People, kind: str) -> None:
    note_recovery(realm, people, kind)
    people.eliminated.move(kind, people.reserve)
    realm.tell(DragonReturned(people.seat, kind, "eliminated"))


def _is_spared(unit: Unit, cause: str) -> bool:
    return cause != "creator" and is_invulnerable(unit)


def _remove_creature(realm: Realm, creature: Unit) -> None:
    people = creature.people
    people.board.remove(lift(realm, creature).piece)
    for controller in realm.at(SQUARES[creature.piece.word("home")]):
        if controller.people is people:
            place(realm, controller, CROSSROADS)
