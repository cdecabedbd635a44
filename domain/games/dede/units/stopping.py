"""Where a unit may stop."""

from domain.games.dede.board import Square
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.protection import cannot_attack


def barred(realm: Realm, unit: Unit, square: Square, *, placing: bool = False) -> str | None:
    """Why the unit cannot stop on a square. One that is placed never fights, so any defender bars it."""
    rule = realm.rule_of(square)
    if not (unit.is_dragon or rule.admits_creatures):
        return f"a creature cannot stop on {square.kind}"
    others = others_on(realm, unit, square)
    if reason := rule.bars(realm, unit, square, others):
        return reason
    for defender in rule.defenders(realm, unit, others) if others else ():
        if reason := "the square is taken" if placing else cannot_attack(realm, unit, defender):
            return reason
    return None


def others_on(realm: Realm, unit: Unit, square: Square) -> list[Unit]:
    """The creature that a unit controls is not counted: it goes home as soon as the unit sets out."""
    there = realm.at(square)
    return there and [
        other for other in there if other.tag != unit.tag and other.piece.word("home") != unit.square.key
    ]
