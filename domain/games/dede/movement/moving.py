"""The start of a move: whether a unit may move, and its roll."""

from domain.games.dede.content.dice import Die
from domain.games.dede.dice import counts_as, lacks_die, roll
from domain.games.dede.movement.allowance import allowance
from domain.games.dede.movement.routes import steps_to_move
from domain.games.dede.movement.travelling import set_out
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.values import creature_figures
from domain.table import Refusal


def immobile(unit: Unit) -> Refusal | None:
    if unit.is_held:
        return Refusal(f"{unit} is held in the {unit.square.kind}")
    if unit.piece.has("frozen") or unit.piece.has("bitten"):
        return Refusal(f"{unit} is {'frozen' if unit.piece.has('frozen') else 'bitten'}, and cannot move")
    return Refusal("a pawn on the door never walks away") if unit.square.kind == "door" else None


def cannot_move(realm: Realm, unit: Unit, die: Die | None) -> Refusal | None:
    """A dragon moves with a die and a creature without. Either must have somewhere to stop, at its best roll."""
    if unit.is_dragon != (die is not None):
        return Refusal("a dragon rolls a die to move, and a creature does not")
    if refusal := immobile(unit) or (die and lacks_die(realm, unit.people, die)):
        return refusal
    needed = steps_to_move(realm, unit)
    # Every allowance is at least 1, so the usual case needs no sum.
    if needed is None or (needed > 1 and needed > _longest_move(realm, unit, die)):
        return Refusal(f"{unit} has no square within reach on which it may stop")
    return None


def move(realm: Realm, unit: Unit, die: Die | None) -> None:
    rolled = roll(realm, unit.people, die, "move") if die else creature_figures(realm, unit).move
    steps = allowance(realm, unit, rolled)
    realm.wings = realm.speed = 0
    realm.has_acted = 1
    set_out(realm, unit.mark(moved=True) if unit.tag else unit, steps)


def _longest_move(realm: Realm, unit: Unit, die: Die | None) -> int:
    if die is None:
        return allowance(realm, unit, creature_figures(realm, unit).move)
    return allowance(realm, unit, counts_as(realm, unit.people, die, "move", die.faces))
