"""Squares that give a die, a bonus or a right for as long as they are held."""

from collections.abc import Mapping

from domain.games.dede.board import Square
from domain.games.dede.content.commands import Command
from domain.games.dede.content.dice import die_on
from domain.games.dede.content.rights import Right
from domain.games.dede.realm import Behaviour, Powers, Realm, Unit


class Control(Behaviour[Realm]):
    """A square that only a dragon can hold."""

    admits_creatures = False


class Gives(Behaviour[Realm]):
    """Gives one right."""

    def __init__(self, right: Right, *, admits_creatures: bool = True) -> None:
        self._right = right
        self.admits_creatures = admits_creatures

    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.rights.add(self._right)


class NumberedControl(Control):
    """Gives a right that depends on the square's number."""

    def __init__(self, rights: Mapping[int, Right]) -> None:
        self._rights = rights

    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.rights.add(self._rights[unit.square.value])


class MoveBonus(Behaviour[Realm]):
    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.move_bonus += unit.square.value


class CombatBonus(Behaviour[Realm]):
    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.combat_bonus += unit.square.value


class PowerDragon(Behaviour[Realm]):
    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.move_bonus += unit.square.value
        powers.combat_bonus += unit.square.value


class SeveralDice(Behaviour[Realm]):
    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.dice_in_combat += unit.square.value


class SeveralPawns(Behaviour[Realm]):
    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.dragon_moves += unit.square.value


class SpiderControl(Control):
    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.spiders += unit.square.value


class MushroomControl(Control):
    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.mushrooms += unit.square.value


class DieSquare(Behaviour[Realm]):
    """A die whose square is left by a move is lent to its people until the turn ends."""

    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.dice.append(die_on(unit.square))

    def leave(self, realm: Realm, unit: Unit, by_move: bool) -> None:
        for marker in realm.lent_dice.all:
            if marker.word("square") == unit.square.key and unit.people is realm.active:
                realm.lent_dice.remove(marker)
        if by_move:
            realm.lent_dice.create("lent_die", square=unit.square.key)


class MulticolouredEgg(Behaviour[Realm]):
    def hold(self, powers: Powers, unit: Unit) -> None:
        if not unit.people.obeys(Command.NO_MULTI_EGG):
            powers.rights.add(Right.EGG)


class Egg(Behaviour[Realm]):
    """An enemy's coloured egg gives nothing, but keeps that enemy from it."""

    def hold(self, powers: Powers, unit: Unit) -> None:
        if unit.square.colour in unit.people.colour:
            powers.rights.add(Right.EGG)


class Happiness(Behaviour[Realm]):
    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.rights.add(Right.HAPPINESS)

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        return "happiness holds one unit at a time" if others else None
