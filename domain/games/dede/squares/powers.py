"""Squares that give a die, a bonus or a right for as long as they are held."""

from domain.games.dede.board import Square
from domain.games.dede.content.commands import Command
from domain.games.dede.content.dice import die_on
from domain.games.dede.realm import Behaviour, Powers, Realm, Unit


class Control(Behaviour[Realm]):
    """A square that only a dragon can hold."""

    admits_creatures = False


class Right(Behaviour[Realm]):
    """Gives the right of its own name, with its number if it has one: `key`, `death_control_3`."""

    def hold(self, powers: Powers, unit: Unit) -> None:
        square = unit.square
        powers.rights.add(f"{square.kind}_{square.value}" if square.value else square.kind)


class ControlledRight(Right, Control):
    pass


class Adds(Behaviour[Realm]):
    """Adds its value to some of its holder's powers."""

    def __init__(self, *powers: str, dragons_only: bool = False) -> None:
        self._powers = powers
        self.admits_creatures = not dragons_only

    def hold(self, powers: Powers, unit: Unit) -> None:
        for name in self._powers:
            setattr(powers, name, getattr(powers, name) + unit.square.value)


class DieSquare(Behaviour[Realm]):
    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.dice.append(die_on(unit.square))

    def leave(self, realm: Realm, unit: Unit, by_move: bool) -> None:
        for marker in realm.lent_dice.all:
            if marker.word("square") == unit.square.key and unit.people is realm.active:
                realm.lent_dice.remove(marker)
        if by_move:
            realm.lent_dice.create("lent_die", square=unit.square.key)


class Egg(Behaviour[Realm]):
    """An enemy's coloured egg gives nothing, but keeps that enemy from it."""

    def hold(self, powers: Powers, unit: Unit) -> None:
        people, colour = unit.people, unit.square.colour
        if colour in people.colour if unit.square.kind == "egg" else not people.obeys(Command.NO_MULTI_EGG):
            powers.rights.add("egg")


class Happiness(Right):
    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        return "happiness holds one unit at a time" if others else None
