"""How far a unit may move."""

from domain.games.dede.content.commands import Command
from domain.games.dede.content.rights import Right
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.values import chief_bonus, people_bonus


def move_bonus(realm: Realm, unit: Unit) -> int:
    """All that is added to its next roll. Wings and the shop's speed belong to the active people."""
    people = unit.people
    for_this_move = realm.wings + realm.speed if people is realm.active else 0
    return chief_bonus(unit) + people_bonus(people) + realm.powers(people).move_bonus + for_this_move


def allowance(realm: Realm, unit: Unit, rolled: int) -> int:
    """`rolled` is what the die counts for, or a creature's figure. Spiders take at most half."""
    people = unit.people
    steps = rolled + move_bonus(realm, unit)
    if realm.has_right(people, Right.HEALER) or people.obeys(Command.SPIDER_PROOF):
        return steps
    return max(steps - sum(realm.powers(rival).spiders for rival in realm.rivals(people)), (steps + 1) // 2)
