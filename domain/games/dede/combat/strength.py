"""How hard a unit fights."""

from collections.abc import Sequence

from domain.games.dede.content.commands import Command
from domain.games.dede.content.dice import Die
from domain.games.dede.content.rights import Right
from domain.games.dede.dice import roll
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.values import common_bonus, creature_figures


def strength(realm: Realm, unit: Unit, dice: Sequence[Die], boost: int, *, defending: bool = False) -> int:
    """Roll for a combat. A creature rolls nothing."""
    people = unit.people
    rolled = (
        sum(roll(realm, people, die, "combat") for die in dice)
        if unit.is_dragon
        else creature_figures(realm, unit).strength
    )
    total = rolled + common_bonus(unit) + realm.powers(people).combat_bonus + boost
    if defending and not people.obeys(Command.NO_GOLD_DEFENCE):
        total += people.gold
    if not (realm.has_right(people, Right.HEALER) or people.obeys(Command.MUSHROOM_PROOF)):
        total -= sum(realm.powers(rival).mushrooms for rival in realm.rivals(people))
    return max(total, 0)
