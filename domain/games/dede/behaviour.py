"""What a kind of square can do. Movement and combat ask these hooks, and never name a kind themselves."""

from domain.games.dede.board import Square
from domain.games.dede.commands import Command
from domain.games.dede.realm import Powers, Realm, Unit


class Behaviour:
    """By default a square holds one unit, is fought over, and does nothing."""

    admits_creatures = True
    eliminates_losers = False

    def hold(self, powers: Powers, unit: Unit) -> None:
        """Add what the square gives to the people whose unit stands on it."""

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        """Why the unit cannot stop here among these other units, apart from the question of attacking them."""
        if any(other.people is unit.people for other in others):
            return "two units of one colour never share a square"
        return None

    def defenders(self, realm: Realm, unit: Unit, others: list[Unit]) -> list[Unit]:
        """Whom a unit that stops here must fight. A creature still beside its controller does not defend."""
        return sorted(others, key=lambda other: not other.is_dragon)[:1]

    def challengers(self, realm: Realm, unit: Unit, others: list[Unit]) -> list[Unit]:
        """Whom a unit fights after arriving by a move, though they do not keep it from stopping."""
        return []

    def halts(self, realm: Realm, unit: Unit, square: Square) -> bool:
        return False

    def trips(self, realm: Realm, unit: Unit, square: Square) -> bool:
        """Whether a unit that meant to pass over ends its move here. It may roll."""
        return False

    def take(self, realm: Realm, unit: Unit) -> None:
        """The unit has come to hold the square, by a move or by being placed."""

    def trigger(self, realm: Realm, unit: Unit) -> None:
        """The unit has arrived by a move, and has won any combat."""

    def leave(self, realm: Realm, unit: Unit, by_move: bool) -> None:
        """The unit is about to leave the square."""


class Control(Behaviour):
    """A square that only a dragon can hold."""

    admits_creatures = False


def barred(realm: Realm, unit: Unit, square: Square, *, placing: bool = False) -> str | None:
    """Why the unit cannot stop on a square. One that is placed never fights, so any defender bars it."""
    behaviour = realm.behaviour(square)
    if not (unit.is_dragon or behaviour.admits_creatures):
        return f"a creature cannot stop on {square.kind}"
    others = others_on(realm, unit, square)
    if reason := behaviour.bars(realm, unit, square, others):
        return reason
    for defender in behaviour.defenders(realm, unit, others) if others else ():
        if reason := "the square is taken" if placing else cannot_attack(realm, unit, defender):
            return reason
    return None


def others_on(realm: Realm, unit: Unit, square: Square) -> list[Unit]:
    """The creature that a unit controls is not counted: it goes home as soon as the unit sets out."""
    there = realm.at(square)
    return there and [
        other for other in there if other.tag != unit.tag and other.piece.word("home") != unit.square.key
    ]


def truce(realm: Realm, unit: Unit, defender: Unit) -> str | None:
    ours, theirs = realm.powers(unit.people, without=unit.tag), realm.powers(defender.people)
    if "peace" in ours.rights or "peace" in theirs.rights:
        return "Peace forbids the combat"
    if ours.ally == defender.people.seat or theirs.ally == unit.people.seat:
        return "the Alliance forbids the combat"
    return None


def cannot_attack(realm: Realm, unit: Unit, defender: Unit) -> str | None:
    if reason := truce(realm, unit, defender):
        return reason
    return f"the Creator protects {defender}" if is_protected(defender, unit) else None


def is_invulnerable(unit: Unit) -> bool:
    people, kind = unit.people, unit.square.kind
    on_a_die = kind == "die" and people.obeys(Command.SAFE_ON_DICE)
    return on_a_die or (kind != "creator" and people.obeys(Command.INDESTRUCTIBLE))


def is_protected(unit: Unit, threat: Unit) -> bool:
    from_chimera = threat.kind == "chimera" and unit.people.obeys(Command.CHIMERA_PROOF)
    from_creature = not threat.is_dragon and unit.people.obeys(Command.CREATURE_PROOF)
    return from_chimera or from_creature or is_invulnerable(unit)
