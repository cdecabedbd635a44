"""Who can touch whom: range, distance, flight and loyalty."""

from domain.games.battle.abilities import Ability
from domain.games.battle.armies import LINES, Battle, Troop
from domain.games.battle.cards import Fixture
from domain.games.battle.pool import CARDS
from domain.table import Refusal, say

_FIXTURES = frozenset(kind for kind, card in CARDS.items() if isinstance(card, Fixture))


def range_of(unit: Troop) -> int:
    return 3 if unit.has(Ability.ARTILLERY) else 2 if unit.has(Ability.RANGED) else 1


def distance(attacker: Troop, target: Troop) -> int:
    """An enemy line counts only if a unit or the general holds it. Striking back uses this same figure."""
    ahead = (target.army.line(line) for line in LINES[: LINES.index(target.line)])
    held = sum(any(piece.kind not in _FIXTURES for piece in line) for line in ahead)
    return 1 + LINES.index(attacker.line) + held


def can_wound(unit: Troop, victim: Troop) -> bool:
    return not victim.has(Ability.FLYING) or unit.has(Ability.FLYING) or unit.has(Ability.RANGED)


def protected_by_flying(victim: Troop) -> Refusal:
    return Refusal(say("{unit} is flying: only flying or ranged units can wound it", unit=victim.named))


def held_by_paralysis(unit: Troop) -> Refusal:
    return Refusal(say("{unit} is paralysed", unit=unit.named))


def can_strike(attacker: Troop, target: Troop) -> bool:
    in_range = distance(attacker, target) <= range_of(attacker)
    return in_range and not attacker.is_paralysed and can_wound(attacker, target)


def cannot_strike(attacker: Troop, target: Troop) -> Refusal | None:
    if can_strike(attacker, target):
        return None
    if attacker.is_paralysed:
        return held_by_paralysis(attacker)
    if (away := distance(attacker, target)) > (reach := range_of(attacker)):
        return Refusal(
            say(
                "the target is {away} away and {unit} has a range of {reach}",
                away=away,
                unit=attacker.named,
                reach=reach,
            )
        )
    return protected_by_flying(target)


def reaches_back(target: Troop, attacker: Troop) -> bool:
    in_range = distance(attacker, target) <= range_of(target)
    return target.unit is not None and not target.is_paralysed and in_range and can_wound(target, attacker)


def is_ready(unit: Troop) -> bool:
    """Whether it may move and attack."""
    return not unit.is_paralysed and (not unit.piece.has("waiting") or unit.has(Ability.HASTE))


def not_ready(unit: Troop) -> Refusal | None:
    if is_ready(unit):
        return None
    if unit.is_paralysed:
        return held_by_paralysis(unit)
    return Refusal(say("{unit} has just arrived, and must wait a turn", unit=unit.named))


def protected_by_loyalty(battle: Battle, target: Troop) -> Refusal | None:
    if not target.has(Ability.LOYALTY):
        for unit in battle.units(target.army):
            if unit.line == target.line and unit.has(Ability.LOYALTY):
                return Refusal(
                    say("{unit} is loyal: nothing else on its line can be attacked", unit=unit.named)
                )
    return None
