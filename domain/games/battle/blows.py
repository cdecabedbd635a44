"""A combat, once nothing is left to decide. `resolve` reads in the order in which things happen."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.games.battle import facts
from domain.games.battle.abilities import FANATIC, Ability
from domain.games.battle.armies import Battle, Troop
from domain.games.battle.losses import about, clear_the_dead, damage, worked
from domain.games.battle.reach import distance, reaches_back

PARALYSIS_TURN_ENDS = 3
"""It lasts to the end of the attacker's next turn."""


class Blow(NamedTuple):
    striker: Troop
    victim: Troop
    attacking: bool


def resolve(battle: Battle, attackers: Sequence[Troop], target: Troop, struck_back: Troop | None) -> None:
    """The troops are as they stood when the blows began, so distances and abilities hold throughout."""
    blows = [Blow(attacker, target, attacking=True) for attacker in attackers]
    if struck_back is not None:
        blows.append(Blow(target, struck_back, attacking=False))
    _tell_what_made_it_possible(battle, attackers, target)

    first = _with_initiative(battle, blows, attackers, target)
    _deal(battle, first)
    _deal(battle, [blow for blow in blows if blow not in first and battle[blow.striker.tag].life_left > 0])
    clear_the_dead(battle, doomed=_deathblows(battle, attackers, target))
    _afflict(battle, attackers, target.tag)


def can_be_struck_back(attackers: Sequence[Troop], target: Troop, declared: int) -> list[Troop]:
    if _honoured(attackers, declared):
        return []
    return [attacker for attacker in attackers if reaches_back(target, attacker)]


def _honoured(attackers: Sequence[Troop], declared: int) -> bool:
    """Warrior's honor: no blow comes back at the only attacker declared."""
    return declared == 1 and attackers[0].has(Ability.WARRIORS_HONOR)


def tell_honor(battle: Battle, attackers: Sequence[Troop], target: Troop, declared: int) -> None:
    if _honoured(attackers, declared) and reaches_back(target, attackers[0]):
        worked(battle, attackers[0], Ability.WARRIORS_HONOR)


def _with_initiative(
    battle: Battle, blows: list[Blow], attackers: Sequence[Troop], target: Troop
) -> list[Blow]:
    """If the target and any attacker both have it, nobody does."""
    if target.has(Ability.INITIATIVE) and any(attacker.has(Ability.INITIATIVE) for attacker in attackers):
        return []
    return [blow for blow in blows if worked(battle, blow.striker, Ability.INITIATIVE)]


def _deal(battle: Battle, blows: list[Blow]) -> None:
    for blow in blows:
        damage(battle, blow.victim.tag, _force(battle, blow), blow.striker.tag)


def _force(battle: Battle, blow: Blow) -> int:
    """Bonuses, stealth, double attack, then fanatic. The victim's armor comes after all of them."""
    striker, victim = blow.striker, blow.victim
    strength = striker.strength
    if blow.attacking:
        comrades = (unit for unit in battle.units(striker.army) if unit.tag != striker.tag)
        strength += sum(worked(battle, unit, Ability.ENCOURAGEMENT) for unit in comrades)
        strength -= worked(battle, victim, Ability.STEALTH)
        strength *= 2 if worked(battle, striker, Ability.DOUBLE_ATTACK) else 1
    of_another_clan = victim.unit and striker.unit and victim.unit.clan != striker.unit.clan
    return max(strength, 0) + (FANATIC if of_another_clan and worked(battle, striker, Ability.FANATIC) else 0)


def _deathblows(battle: Battle, attackers: Sequence[Troop], target: Troop) -> set[str]:
    """On every opposing unit within range, even from a unit that died or dealt no damage."""
    doomed = set()
    if target.unit and [attacker for attacker in attackers if worked(battle, attacker, Ability.DEATHBLOW)]:
        doomed.add(target.tag)
    in_reach = [attacker.tag for attacker in attackers if reaches_back(target, attacker)]
    if in_reach and worked(battle, target, Ability.DEATHBLOW):
        doomed.update(in_reach)
    return doomed


def _afflict(battle: Battle, attackers: Sequence[Troop], tag: str) -> None:
    """Poison and paralysis fall on the unit attacked, damaged or not, if it still stands."""
    conditions = (Ability.POISON, "poisoned", True), (Ability.PARALYSIS, "paralysed", PARALYSIS_TURN_ENDS)
    for ability, condition, mark in conditions:
        target = battle.find(tag)
        if target and target.unit and any(worked(battle, attacker, ability) for attacker in attackers):
            target.mark(**{condition: mark})
            battle.tell(facts.UnitAfflicted(*about(target), condition))


def _tell_what_made_it_possible(battle: Battle, attackers: Sequence[Troop], target: Troop) -> None:
    if any(troop.line == target.line and troop.tag != target.tag for troop in battle.troops(target.army)):
        worked(battle, target, Ability.LOYALTY)
    for attacker in attackers:
        if attacker.piece.has("waiting"):
            worked(battle, attacker, Ability.HASTE)
        if distance(attacker, target) > 1 and not worked(battle, attacker, Ability.ARTILLERY):
            worked(battle, attacker, Ability.RANGED)
        elif target.unit and not reaches_back(target, attacker):
            worked(battle, attacker, Ability.FLYING)
