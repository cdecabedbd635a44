"""The squares that control a creature, the Call among them."""

from domain.games.dede.board import Square
from domain.games.dede.facts import CreatureAppeared, CreatureLeft
from domain.games.dede.realm import Realm, SquareRule, Unit
from domain.games.dede.units.placing import lift
from domain.table import KindName, Words, say


class CreatureControl(SquareRule[Realm]):
    """The creature appears beside its controller, and goes home when the controller leaves."""

    admits_creatures = False

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return (
            None
            if _is_lost(realm, square)
            else say("summon your {creature}", creature=KindName(square.species))
        )

    def on_occupy(self, realm: Realm, unit: Unit) -> None:
        square, people = unit.square, unit.people
        if not _is_lost(realm, square):
            creature = people.board.create(square.species, square=square.key, home=square.key, moved=True)
            realm.tell(CreatureAppeared(*Unit(people, creature).identity))

    def on_leave(self, realm: Realm, unit: Unit, by_move: bool) -> None:
        for creature in realm.units(unit.people) if unit.is_dragon else ():
            if creature.piece.word("home") == unit.square.key:
                realm.tell(CreatureLeft(*creature.identity))
                unit.people.board.remove(lift(realm, creature).piece)


def _is_lost(realm: Realm, square: Square) -> bool:
    return any(lost.word("square") == square.key for lost in realm.lost_creatures)
