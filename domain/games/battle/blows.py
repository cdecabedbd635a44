"""A combat, once nothing is left to decide. `resolve` reads in the order in which things happen."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from domain.games.battle import facts
from domain.games.battle.abilities import FANATIC, Ability
from domain.games.battle.armies import Battle, Troop
from domain.games.battle.deaths import clear_the_dead
from domain.games.battle.reach import distance, reaches_back
from domain.games.battle.wounds import damage

PARALYSIS_TURN_ENDS = 3
"""It lasts to the end of the attacker's next turn."""

_AFFLICTIONS = (Ability.POISON, "poisoned", True), (Ability.PARALYSIS, "paralysed", PARALYSIS_TURN_ENDS)
"""Each ability, with the mark that it puts on the target and that mark's value."""

UnitAbility = tuple[Troop, Ability]


class Blow(NamedTuple):
    striker: Troop
    victim: Troop
    attacking: bool


def resolve(battle: Battle, attackers: Sequence[Troop], target: Troop, struck_back: Troop | None) -> None:
    """The troops are as they stood when the blows began, so distances and abilities hold throughout."""
    blows = [Blow(attacker, target, attacking=True) for attacker in attackers]
    if struck_back is not None:
        blows.append(Blow(target, struck_back, attacking=False))
    _tell_abilities(battle, _held(_shaping_the_combat(battle, attackers, target)))

    first = _with_initiative(blows, attackers, target)
    _tell_abilities(battle, ((blow.striker, Ability.INITIATIVE) for blow in first))
    _deal(battle, first)
    _deal(battle, [blow for blow in blows if blow not in first and battle[blow.striker.tag].life_left > 0])

    deathblows = _deathblows(attackers, target)
    _tell_abilities(battle, ((killer, Ability.DEATHBLOW) for killer in deathblows))
    clear_the_dead(battle, doomed={victim.tag for victims in deathblows.values() for victim in victims})

    _afflict(battle, attackers, target.tag)


def can_be_struck_back(attackers: Sequence[Troop], target: Troop, declared: int) -> list[Troop]:
    if _has_honor(attackers, declared):
        return []
    return [attacker for attacker in attackers if reaches_back(target, attacker)]


def attack_strength(battle: Battle, unit: Troop) -> int:
    """The force of its blow if it attacked now, leaving out what depends on the target."""
    modifiers = _held([*_encouraging(battle, unit), (unit, Ability.DOUBLE_ATTACK)])
    return _force(unit.strength, [ability for _, ability in modifiers])


def _has_honor(attackers: Sequence[Troop], declared: int) -> bool:
    """Warrior's honor: no blow comes back at the only attacker declared."""
    return declared == 1 and attackers[0].has(Ability.WARRIORS_HONOR)


def tell_honor(battle: Battle, attackers: Sequence[Troop], target: Troop, declared: int) -> None:
    """Warrior's honor is told only if it spares the attacker a blow."""
    if _has_honor(attackers, declared) and reaches_back(target, attackers[0]):
        battle.tell_ability(attackers[0], Ability.WARRIORS_HONOR)


def _shaping_the_combat(battle: Battle, attackers: Sequence[Troop], target: Troop) -> Iterator[UnitAbility]:
    """The abilities that, if held, explain who is fighting and who cannot be struck back."""
    if any(troop.line == target.line and troop.tag != target.tag for troop in battle.troops(target.army)):
        yield target, Ability.LOYALTY
    for attacker in attackers:
        if attacker.piece.has("waiting"):
            yield attacker, Ability.HASTE
        is_distant = distance(attacker, target) > 1
        if is_distant and not attacker.has(Ability.ARTILLERY):
            yield attacker, Ability.RANGED
            continue
        if is_distant:
            yield attacker, Ability.ARTILLERY
        if target.unit and not reaches_back(target, attacker):
            yield attacker, Ability.FLYING


def _with_initiative(blows: list[Blow], attackers: Sequence[Troop], target: Troop) -> list[Blow]:
    """If the target and any attacker both have it, nobody does."""
    if target.has(Ability.INITIATIVE) and any(attacker.has(Ability.INITIATIVE) for attacker in attackers):
        return []
    return [blow for blow in blows if blow.striker.has(Ability.INITIATIVE)]


def _deal(battle: Battle, blows: list[Blow]) -> None:
    for blow in blows:
        modifiers = _held(_modifying_the_blow(battle, blow))
        _tell_abilities(battle, modifiers)
        force = _force(blow.striker.strength, [ability for _, ability in modifiers])
        damage(battle, blow.victim.tag, force, blow.striker.tag)


def _modifying_the_blow(battle: Battle, blow: Blow) -> Iterator[UnitAbility]:
    """The abilities that, if held, change the force of this blow."""
    striker, victim = blow.striker, blow.victim
    if blow.attacking:
        yield from _encouraging(battle, striker)
        yield victim, Ability.STEALTH
        yield striker, Ability.DOUBLE_ATTACK
    if victim.unit and striker.unit and victim.unit.clan != striker.unit.clan:
        yield striker, Ability.FANATIC


def _encouraging(battle: Battle, attacker: Troop) -> Iterator[UnitAbility]:
    return ((unit, Ability.ENCOURAGEMENT) for unit in battle.units(attacker.army) if unit.tag != attacker.tag)


def _force(strength: int, modifiers: Sequence[Ability]) -> int:
    """Bonuses, stealth, double attack, then fanatic. The victim's armor comes after all of them."""
    strength += modifiers.count(Ability.ENCOURAGEMENT) - modifiers.count(Ability.STEALTH)
    if Ability.DOUBLE_ATTACK in modifiers:
        strength *= 2
    return max(strength, 0) + (FANATIC if Ability.FANATIC in modifiers else 0)


def _deathblows(attackers: Sequence[Troop], target: Troop) -> dict[Troop, list[Troop]]:
    """Whom each holder kills: every opposing unit within range, even if it died or dealt no damage."""
    victims = {
        attacker: [target] for attacker in attackers if target.unit and attacker.has(Ability.DEATHBLOW)
    }
    if target.has(Ability.DEATHBLOW) and (in_reach := [a for a in attackers if reaches_back(target, a)]):
        victims[target] = in_reach
    return victims


def _afflict(battle: Battle, attackers: Sequence[Troop], tag: str) -> None:
    """Poison and paralysis fall on the unit attacked, damaged or not, if it still stands."""
    for ability, condition, value in _AFFLICTIONS:
        holder = next((attacker for attacker in attackers if attacker.has(ability)), None)
        if holder and (target := battle.find(tag)) and target.unit:
            battle.tell_ability(holder, ability)
            target.mark(**{condition: value})
            battle.tell(facts.UnitAfflicted(*target.identity, condition))


def _held(abilities: Iterable[UnitAbility]) -> list[UnitAbility]:
    return [(unit, ability) for unit, ability in abilities if unit.has(ability)]


def _tell_abilities(battle: Battle, abilities: Iterable[UnitAbility]) -> None:
    for unit, ability in abilities:
        battle.tell_ability(unit, ability)
