"""A unit's figures as they now stand, worked out by the rules' own functions."""

from domain.games.dede.combat.strength import modifiers, most_dice
from domain.games.dede.dice import dice_of
from domain.games.dede.movement.allowance import move_bonus
from domain.games.dede.movement.moving import immobile, longest_move
from domain.games.dede.realm import Realm, Unit
from domain.table import Json


def unit_figures(realm: Realm, unit: Unit) -> Json:
    """`attack` and `defence` are what is added to the dice, and so the whole of a creature's strength."""
    dice = dice_of(realm, unit.people) if unit.is_dragon else []
    return {
        "dice": list(map(str, dice)),
        "dice_in_combat": most_dice(realm, unit),
        "move_bonus": move_bonus(realm, unit),
        "longest_move": longest_move(realm, unit, dice[0] if dice else None),
        "attack": sum(modifiers(realm, unit, without=unit.tag)),
        "defence": sum(modifiers(realm, unit, defending=True)),
        "immobile": immobile(unit) is not None,
    }
