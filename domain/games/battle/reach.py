"""Who can touch whom: range, distance, flight and loyalty."""

from domain.games.battle.abilities import Ability
from domain.games.battle.armies import LINES, Battle, Troop
from domain.games.battle.cards import Fixture
from domain.games.battle.pool import CARDS
from domain.table import Refusal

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
    return Refusal(f"{victim} is flying: only flying or ranged units can wound it")


def cannot_strike(attacker: Troop, target: Troop) -> Refusal | None:
    if attacker.is_paralysed:
        return Refusal(f"{attacker} is paralysed")
    if (away := distance(attacker, target)) > range_of(attacker):
        return Refusal(f"the target is {away} away and this unit reaches {range_of(attacker)}")
    return None if can_wound(attacker, target) else protected_by_flying(target)


def reaches_back(target: Troop, attacker: Troop) -> bool:
    in_range = distance(attacker, target) <= range_of(target)
    return target.unit is not None and not target.is_paralysed and in_range and can_wound(target, attacker)


def not_ready(unit: Troop) -> Refusal | None:
    """Why a unit can neither move nor attack."""
    if unit.is_paralysed:
        return Refusal(f"{unit} is paralysed")
    if unit.piece.has("waiting") and not unit.has(Ability.HASTE):
        return Refusal(f"{unit} has just arrived, and must wait a turn")
    return None


def protected_by_loyalty(battle: Battle, target: Troop) -> Refusal | None:
    if not target.has(Ability.LOYALTY):
        for unit in battle.units(target.army):
            if unit.line == target.line and unit.has(Ability.LOYALTY):
                return Refusal(f"{unit} is loyal: nothing else on its line can be attacked")
    return None
