"""What a stop will do, in words. It follows the order of `arriving`: the storm, any combat, then the square."""

from domain.games.dede.board import Square
from domain.games.dede.combat.sums import odds
from domain.games.dede.movement.storm import enemy_storm_on
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.protection import is_invulnerable
from domain.games.dede.units.stopping import foes_on
from domain.table import Words, each_of, say


def with_outlook(move: Words, realm: Realm, unit: Unit, square: Square) -> Words:
    """The label of a move that ends on the square, followed by what will happen there, if anything will."""
    outlook = _storm(realm, unit, square) or _combat_then_square(realm, unit, square)
    return say("{move}: {outlook}", move=move, outlook=outlook) if outlook else move


def attack_on(realm: Realm, unit: Unit, square: Square) -> Words | None:
    """The combat that stopping there starts, if it starts one."""
    foes = foes_on(realm, unit, square)
    if not foes or _storm(realm, unit, square):
        return None
    # A controller's creature goes home as it sets out, and takes with it whatever its square was giving.
    if len(foes) > 1 or (unit.is_dragon and unit.square.species):
        return say("attack {foes}", foes=each_of(foe.named for foe in foes))
    return say("attack {foe}, {odds}", foe=foes[0].named, odds=odds(realm, unit, foes[0]))


def _storm(realm: Realm, unit: Unit, square: Square) -> Words | None:
    use = enemy_storm_on(realm, unit, square)
    if use == "lightning" and not is_invulnerable(unit, square):
        return say("be killed by lightning")
    return say("be blown to the Crossroads") if use == "gust" else None


def _combat_then_square(realm: Realm, unit: Unit, square: Square) -> Words | None:
    rule = realm.rule_of(square)
    attack, effect = attack_on(realm, unit, square), rule.outlook(realm, unit, square)
    if attack and rule.eliminates_losers:
        return say("{attack}; the loser is eliminated", attack=attack)
    if attack and effect:
        return say("{attack}; if you win, {effect}", attack=attack, effect=effect)
    return attack or effect
