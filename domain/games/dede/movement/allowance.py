"""How far a unit may move."""

from domain.games.dede.content.commands import Command
from domain.games.dede.content.rights import Right
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.values import common_bonus


def allowance(realm: Realm, unit: Unit, rolled: int) -> int:
    """`rolled` is what the die counts for, or a creature's figure. Spiders take at most half."""
    people = unit.people
    steps = rolled + common_bonus(unit) + realm.powers(people).move_bonus + realm.wings + realm.speed
    if realm.has_right(people, Right.HEALER) or people.obeys(Command.SPIDER_PROOF):
        return steps
    return max(steps - sum(realm.powers(rival).spiders for rival in realm.rivals(people)), (steps + 1) // 2)
