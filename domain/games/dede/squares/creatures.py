"""The squares that control a creature, the Call among them."""

from domain.games.dede.facts import CreatureAppeared, CreatureLeft
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.squares.powers import Control
from domain.games.dede.units.placing import about, lift


class CreatureControl(Control):
    """The creature appears beside its controller, and goes home when the controller leaves."""

    def take(self, realm: Realm, unit: Unit) -> None:
        square, people = unit.square, unit.people
        if not any(lost.word("square") == square.key for lost in realm.lost_creatures):
            creature = people.board.create(square.species, square=square.key, home=square.key, moved=True)
            realm.tell(CreatureAppeared(*about(Unit(people, creature))))

    def leave(self, realm: Realm, unit: Unit, by_move: bool) -> None:
        for creature in realm.units(unit.people) if unit.is_dragon else ():
            if creature.piece.word("home") == unit.square.key:
                realm.tell(CreatureLeft(*about(creature)))
                unit.people.board.remove(lift(realm, creature).piece)
