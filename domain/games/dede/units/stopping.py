"""Where a unit may stop."""

from domain.games.dede.board import Square
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.protection import cannot_attack
from domain.table import KindName, Words, say


def barred(realm: Realm, unit: Unit, square: Square, *, placing: bool = False) -> Words | None:
    """Why the unit cannot stop on a square. One that is placed never fights, so any defender bars it."""
    rule = realm.rule_of(square)
    if not (unit.is_dragon or rule.admits_creatures):
        return say("a creature never stops on a {kind} square", kind=KindName(square.kind))
    others = others_on(realm, unit, square)
    if reason := rule.bars(realm, unit, square, others):
        return reason
    for defender in rule.defenders(realm, unit, others) if others else ():
        if reason := say("the square is taken") if placing else cannot_attack(realm, unit, defender):
            return reason
    return None


def foes_on(realm: Realm, unit: Unit, square: Square) -> list[Unit]:
    """Whom the unit fights on coming there, in order."""
    rule, others = realm.rule_of(square), others_on(realm, unit, square)
    return rule.defenders(realm, unit, others) + rule.challengers(realm, unit, others)


def others_on(realm: Realm, unit: Unit, square: Square) -> list[Unit]:
    """The creature that a unit controls is not counted: it goes home as soon as the unit sets out."""
    there = realm.at(square)
    return there and [
        other for other in there if other.tag != unit.tag and other.piece.word("home") != unit.square.key
    ]
