"""What a unit brings to both moves and combat: a creature's figures, and the bonuses common to the two."""

from domain.games.dede.content.commands import Command
from domain.games.dede.content.figures import CHIEF_BONUS, CHIMERA_FIGURES, CREATURE_FIGURES
from domain.games.dede.realm import BONUS_KINDS, Realm, Unit


def creature_figures(realm: Realm, unit: Unit) -> tuple[int, int]:
    """Its move and its strength."""
    kin = sum(other.kind == unit.kind for other in realm.units(unit.people))
    move, strength = CHIMERA_FIGURES if unit.kind == "chimera" else CREATURE_FIGURES[kin - 1]
    return (2 * move, 2 * strength) if unit.people.obeys(Command.DOUBLE_CREATURES) else (move, strength)


def common_bonus(unit: Unit) -> int:
    """What counts for moves and combat alike: the Chief's own, the exit bonuses, and the Eye's."""
    people = unit.people
    chief = CHIEF_BONUS if unit.kind == "chief" and not people.obeys(Command.WEAK_CHIEF) else 0
    return chief + sum(BONUS_KINDS[bonus.kind] for bonus in people.bonuses) + people.eye_bonus
