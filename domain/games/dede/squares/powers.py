"""Squares that give a die, a bonus or a right for as long as they are held."""

from collections.abc import Mapping

from domain.games.dede.board import Square
from domain.games.dede.content.commands import Command
from domain.games.dede.content.dice import die_on
from domain.games.dede.content.rights import GAINS, Right
from domain.games.dede.realm import Powers, Realm, SquareRule, Unit
from domain.table import Words, say


class Gives(SquareRule[Realm]):
    """Gives one right."""

    def __init__(self, right: Right, *, admits_creatures: bool = True) -> None:
        self._right = right
        self.admits_creatures = admits_creatures

    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.rights.add(self._right)

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return GAINS[self._right]


class NumberedControl(SquareRule[Realm]):
    """Gives a right that depends on the square's number."""

    admits_creatures = False

    def __init__(self, rights: Mapping[int, Right]) -> None:
        self._rights = rights

    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.rights.add(self._rights[unit.square.value])

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return GAINS[self._rights[square.value]]


class MoveBonus(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.move_bonus += unit.square.value

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("add {amount} to your moves", amount=square.value)


class CombatBonus(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.combat_bonus += unit.square.value

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("add {amount} to your strength", amount=square.value)


class PowerDragon(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.move_bonus += unit.square.value
        powers.combat_bonus += unit.square.value

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("add {amount} to your moves and strength", amount=square.value)


class SeveralDice(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.dice_in_combat += unit.square.value

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("fight with more dice")


class SeveralPawns(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.dragon_moves += unit.square.value

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("move more dragons each turn")


class SpiderControl(SquareRule[Realm]):
    admits_creatures = False

    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.spiders += unit.square.value

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("take {amount} off enemy moves", amount=square.value)


class MushroomControl(SquareRule[Realm]):
    admits_creatures = False

    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.mushrooms += unit.square.value

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("take {amount} off enemy strength", amount=square.value)


class DieSquare(SquareRule[Realm]):
    """A die whose square is left by a move is lent to its people until the turn ends."""

    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.dice.append(die_on(unit.square))

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("take its die")

    def on_leave(self, realm: Realm, unit: Unit, by_move: bool) -> None:
        for marker in realm.lent_dice.all:
            if marker.word("square") == unit.square.key and unit.people is realm.active:
                realm.lent_dice.remove(marker)
        if by_move:
            realm.lent_dice.create("lent_die", square=unit.square.key)


class MulticolouredEgg(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        if not unit.people.obeys(Command.NO_MULTI_EGG):
            powers.rights.add(Right.EGG)

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return None if unit.people.obeys(Command.NO_MULTI_EGG) else GAINS[Right.EGG]


class Egg(SquareRule[Realm]):
    """An enemy's coloured egg gives nothing, but keeps that enemy from it."""

    def grant(self, powers: Powers, unit: Unit) -> None:
        if unit.square.colour in unit.people.colour:
            powers.rights.add(Right.EGG)

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return GAINS[Right.EGG] if square.colour in unit.people.colour else None


class Happiness(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.rights.add(Right.HAPPINESS)

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> Words | None:
        return say("Happiness holds one unit at a time") if others else None

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return GAINS[Right.HAPPINESS]
