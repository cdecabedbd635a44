"""What a unit brings to both moves and combat: a creature's figures, and the bonuses common to the two."""

from domain.games.dede.content.commands import Command
from domain.games.dede.content.figures import CHIEF_BONUS, CHIMERA_FIGURES, CREATURE_FIGURES, CreatureFigures
from domain.games.dede.realm import BONUS_KINDS, People, Realm, Unit


def creature_figures(realm: Realm, creature: Unit) -> CreatureFigures:
    of_its_species = sum(unit.kind == creature.kind for unit in realm.units(creature.people))
    figures = CHIMERA_FIGURES if creature.kind == "chimera" else CREATURE_FIGURES[of_its_species]
    if creature.people.obeys(Command.DOUBLE_CREATURES):
        return CreatureFigures(2 * figures.move, 2 * figures.strength)
    return figures


def chief_bonus(unit: Unit) -> int:
    return CHIEF_BONUS if unit.kind == "chief" and not unit.people.obeys(Command.WEAK_CHIEF) else 0


def people_bonus(people: People) -> int:
    """The exit bonuses and the Eye's."""
    return sum(BONUS_KINDS[bonus.kind] for bonus in people.bonuses) + people.eye_bonus
