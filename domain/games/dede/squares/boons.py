"""Squares that give something for as long as they are held, or on each arrival."""

from domain.games.dede import facts
from domain.games.dede.behaviour import Behaviour, Control
from domain.games.dede.board import Square
from domain.games.dede.commands import RICH_GOLD, Command
from domain.games.dede.fates import about, add_gold, lift
from domain.games.dede.modifiers import die_on
from domain.games.dede.moving import Replaying
from domain.games.dede.realm import Powers, Realm, Unit


class Right(Behaviour):
    """Gives the right of its own name, with its number if it has one: `key`, `death_control_3`."""

    def hold(self, powers: Powers, unit: Unit) -> None:
        square = unit.square
        powers.rights.add(f"{square.kind}_{square.value}" if square.value else square.kind)


class ControlledRight(Right, Control):
    pass


class Adds(Behaviour):
    """Adds its value to some of its holder's powers."""

    def __init__(self, *powers: str, dragons_only: bool = False) -> None:
        self._powers = powers
        self.admits_creatures = not dragons_only

    def hold(self, powers: Powers, unit: Unit) -> None:
        for name in self._powers:
            setattr(powers, name, getattr(powers, name) + unit.square.value)


class DieSquare(Behaviour):
    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.dice.append(die_on(unit.square))

    def leave(self, realm: Realm, unit: Unit, by_move: bool) -> None:
        for marker in realm.lent_dice.all:
            if marker.word("square") == unit.square.key and unit.people is realm.active:
                realm.lent_dice.remove(marker)
        if by_move:
            realm.lent_dice.create("lent_die", square=unit.square.key)


class Egg(Behaviour):
    """An enemy's coloured egg gives nothing, but keeps that enemy from it."""

    def hold(self, powers: Powers, unit: Unit) -> None:
        people, colour = unit.people, unit.square.colour
        if colour in people.colour if unit.square.kind == "egg" else not people.obeys(Command.NO_MULTI_EGG):
            powers.rights.add("egg")


class Treasure(Behaviour):
    def trigger(self, realm: Realm, unit: Unit) -> None:
        add_gold(realm, unit.people, RICH_GOLD if unit.people.obeys(Command.RICH_TREASURE) else 1)


class Happiness(Right):
    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        return "happiness holds one unit at a time" if others else None


class ReplaySquare(Behaviour):
    def trigger(self, realm: Realm, unit: Unit) -> None:
        if unit.square.key not in unit.piece.words("replayed"):
            realm.then(Replaying(unit.tag))


class CreatureControl(Control):
    """The creature appears beside its controller, and goes home when the controller leaves."""

    def take(self, realm: Realm, unit: Unit) -> None:
        square, people = unit.square, unit.people
        if not any(lost.word("square") == square.key for lost in realm.lost_creatures):
            creature = people.board.create(square.species, square=square.key, home=square.key, moved=True)
            realm.tell(facts.CreatureAppeared(*about(Unit(people, creature))))

    def leave(self, realm: Realm, unit: Unit, by_move: bool) -> None:
        for creature in realm.units(unit.people) if unit.is_dragon else ():
            if creature.piece.word("home") == unit.square.key:
                realm.tell(facts.CreatureLeft(*about(creature)))
                unit.people.board.remove(lift(realm, creature).piece)
