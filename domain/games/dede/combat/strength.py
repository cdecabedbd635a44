"""How hard a unit fights."""

from collections.abc import Sequence

from domain.games.dede.content.commands import Command
from domain.games.dede.content.dice import Die
from domain.games.dede.content.rights import Right
from domain.games.dede.dice import roll
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.values import common_bonus, creature_figures


def roll_strength(
    realm: Realm, unit: Unit, dice: Sequence[Die], boost: int, *, defending: bool = False
) -> int:
    """The dice or a creature's figure, plus bonuses and a defender's gold, less mushrooms. Never below 0."""
    people = unit.people
    if unit.is_dragon:
        total = sum(roll(realm, people, die, "combat") for die in dice)
    else:
        total = creature_figures(realm, unit).strength
    total += common_bonus(unit) + realm.powers(people).combat_bonus + boost
    if defending and not people.obeys(Command.NO_GOLD_DEFENCE):
        total += people.gold
    if not (realm.has_right(people, Right.HEALER) or people.obeys(Command.MUSHROOM_PROOF)):
        total -= sum(realm.powers(rival).mushrooms for rival in realm.rivals(people))
    return max(total, 0)
