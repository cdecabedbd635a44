"""How hard a unit fights."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.games.dede.content.commands import Command
from domain.games.dede.content.dice import Die
from domain.games.dede.content.rights import Right
from domain.games.dede.dice import dice_of, roll
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.values import chief_bonus, creature_figures, people_bonus


class Modifiers(NamedTuple):
    """All of a unit's strength but its dice and its card. Mushrooms are negative."""

    creature: int
    chief: int
    bonuses: int
    gold: int
    mushrooms: int


def modifiers(realm: Realm, unit: Unit, *, defending: bool = False, without: str = "") -> Modifiers:
    """`without` is the tag of an attacker that has yet to leave its square, which will then give nothing."""
    people = unit.people
    powers = realm.powers(people, without)
    is_healed = Right.HEALER in powers.rights or people.obeys(Command.MUSHROOM_PROOF)
    rivals = () if is_healed else realm.rivals(people)
    return Modifiers(
        creature=0 if unit.is_dragon else creature_figures(realm, unit).strength,
        chief=chief_bonus(unit),
        bonuses=people_bonus(people) + powers.combat_bonus,
        gold=people.gold if defending and not people.obeys(Command.NO_GOLD_DEFENCE) else 0,
        mushrooms=-sum(realm.powers(rival, without).mushrooms for rival in rivals),
    )


def most_dice(realm: Realm, unit: Unit, without: str = "") -> int:
    """How many dice it may roll in a combat."""
    return (realm.powers(unit.people, without).dice_in_combat or 1) if unit.is_dragon else 0


def best_dice(realm: Realm, unit: Unit, without: str = "") -> list[Die]:
    """Those that it fights with, unless its player chooses others."""
    return dice_of(realm, unit.people)[: most_dice(realm, unit, without)]


def roll_strength(
    realm: Realm, unit: Unit, dice: Sequence[Die], boost: int, *, defending: bool = False
) -> int:
    """Never below 0. A creature is given no dice."""
    rolled = sum(roll(realm, unit.people, die, "combat") for die in dice)
    return max(rolled + boost + sum(modifiers(realm, unit, defending=defending)), 0)
