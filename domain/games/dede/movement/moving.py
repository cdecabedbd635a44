"""The start of a move: whether a unit may move, and its roll."""

from domain.games.dede.content.dice import Die
from domain.games.dede.dice import counts_as, lacks_die, roll
from domain.games.dede.movement.allowance import allowance
from domain.games.dede.movement.routes import steps_to_move
from domain.games.dede.movement.travelling import set_out
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.values import creature_figures
from domain.table import Refusal, say


def immobile(unit: Unit) -> Refusal | None:
    if "captive" in unit.marks:
        return Refusal(say("{unit} is held in a trap", unit=unit.named))
    if unit.square.kind == "prison":
        return Refusal(say("{unit} is held in the prison", unit=unit.named))
    if "frozen" in unit.marks:
        return Refusal(say("{unit} is held by a nap or a web, and cannot move", unit=unit.named))
    if "bitten" in unit.marks:
        return Refusal(say("{unit} has been bitten, and cannot move", unit=unit.named))
    return Refusal("a pawn on the door never walks away") if unit.square.kind == "door" else None


def cannot_move(realm: Realm, unit: Unit, die: Die | None) -> Refusal | None:
    """A dragon moves with a die and a creature without. Either must have somewhere to stop, at its best roll."""
    if unit.is_dragon != (die is not None):
        return Refusal("a dragon rolls a die to move, and a creature does not")
    if refusal := immobile(unit) or (die and lacks_die(realm, unit.people, die)):
        return refusal
    needed = steps_to_move(realm, unit)
    # Every allowance is at least 1, so the usual case needs no sum.
    if needed is None or (needed > 1 and needed > longest_move(realm, unit, die)):
        return Refusal(say("{unit} has no square within reach on which it may stop", unit=unit.named))
    return None


def move(realm: Realm, unit: Unit, die: Die | None) -> None:
    rolled = roll(realm, unit.people, die, "move") if die else creature_figures(realm, unit).move
    steps = allowance(realm, unit, rolled)
    realm.wings = realm.speed = 0
    realm.has_acted = 1
    set_out(realm, unit.mark(moved=True) if unit.tag else unit, steps)


def longest_move(realm: Realm, unit: Unit, die: Die | None) -> int:
    """Its allowance at the die's best roll."""
    if die is None:
        return allowance(realm, unit, creature_figures(realm, unit).move)
    return allowance(realm, unit, counts_as(realm, unit.people, die, "move", die.faces))
