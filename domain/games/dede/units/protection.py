"""Who may not be attacked or harmed: Peace, the Alliance, and the Creator's protections."""

from domain.games.dede.board import Square
from domain.games.dede.content.commands import Command
from domain.games.dede.content.rights import Right
from domain.games.dede.realm import Realm, Unit
from domain.table import Words, say


def truce(realm: Realm, unit: Unit, defender: Unit) -> Words | None:
    ours, theirs = realm.powers(unit.people, without=unit.tag), realm.powers(defender.people)
    if Right.PEACE in ours.rights or Right.PEACE in theirs.rights:
        return say("Peace forbids the combat")
    if ours.ally == defender.people.seat or theirs.ally == unit.people.seat:
        return say("the Alliance forbids the combat")
    return None


def cannot_attack(realm: Realm, unit: Unit, defender: Unit) -> Words | None:
    if reason := truce(realm, unit, defender):
        return reason
    return say("the Creator protects {unit}", unit=defender.named) if is_protected(defender, unit) else None


def is_invulnerable(unit: Unit, square: Square | None = None) -> bool:
    """Where it stands, or else on the square that is given."""
    people, kind = unit.people, (square or unit.square).kind
    on_a_die = kind == "die" and people.obeys(Command.SAFE_ON_DICE)
    return on_a_die or (kind != "creator" and people.obeys(Command.INDESTRUCTIBLE))


def is_protected(unit: Unit, threat: Unit) -> bool:
    from_chimera = threat.kind == "chimera" and unit.people.obeys(Command.CHIMERA_PROOF)
    from_creature = not threat.is_dragon and unit.people.obeys(Command.CREATURE_PROOF)
    return from_chimera or from_creature or is_invulnerable(unit)
