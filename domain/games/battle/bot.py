"""A greedy player that presses for the kill. It values each legal move, roughly in gold, and makes the best.

Passing and `fight` are worth 0, so a move worth less is made only when there is no other.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from domain.games.battle.abilities import ARMOR, RAVAGE, Ability
from domain.games.battle.armies import ITEMS, LINES, Battle, Troop
from domain.games.battle.cards import (
    Aim,
    Bonus,
    Damage,
    Destroy,
    Draw,
    Effect,
    Grant,
    Item,
    Playable,
    Restore,
    Ritual,
    Unit,
)
from domain.games.battle.reach import can_strike, is_ready, reaches_back
from domain.table import Move

_POINTLESS = -1.0
_VICTORY = 1000.0
_FREE = 20.0
"""Worth more than any card, so that moves that cost nothing are made first."""
_SPARE_GOLD = 0.5
"""Worth less than any card, so that these moves are bought only with the gold left over."""
_CARD = 1.0
_WOUND = 0.3
"""For each point of damage that does not kill."""


def choose(battle: Battle, moves: Sequence[Move], random: Random) -> Move:
    """Chance only breaks ties."""
    if len(moves) == 1:
        return moves[0]
    return max(moves, key=lambda move: (_VALUES[move.action](battle, *move.values), random.random()))


def _worth(troop: Troop) -> float:
    return troop.card.cost + _CARD if isinstance(troop.card, Playable) else _VICTORY


def _harm(victim: Troop, damage: int) -> float:
    return _worth(victim) if damage >= victim.life_left else damage * _WOUND


def _past_armor(victim: Troop, damage: int) -> int:
    return max(damage - ARMOR * victim.has(Ability.ARMOR), 0)


def _blow(striker: Troop, victim: Troop) -> int:
    """An attacker's damage, leaving out encouragement and fanatic."""
    if victim.unit and striker.has(Ability.DEATHBLOW):
        return victim.life_left
    strength = striker.strength - victim.has(Ability.STEALTH)
    return _past_armor(victim, strength * (1 + striker.has(Ability.DOUBLE_ATTACK)))


def _combat(battle: Battle) -> tuple[list[Troop], Troop]:
    pending: Any = battle.table.pending
    return [battle[tag] for tag in pending["attackers"]], battle[pending["target"]]


def _forwardness(line: str) -> float:
    """A slight preference for lines nearer the front, too small to outweigh a gold."""
    return -LINES.index(line) / 10


def _deploy(battle: Battle, card: Playable, line: str) -> float:
    return card.cost + _CARD * isinstance(card, Unit) + _forwardness(line)


def _equip(battle: Battle, item: Item, tag: str) -> float:
    bearer = battle[tag]
    return item.cost + bearer.life_left / 100 if _profits(bearer, item.bonus) else _POINTLESS


def _profits(unit: Troop, bonus: Bonus) -> bool:
    return bool(bonus.strength or bonus.life) or not all(map(unit.has, bonus.abilities))


def _advance(battle: Battle, tag: str, line: str) -> float:
    """Artillery reaches the enemy general from the back line. All else goes as far forward as it can."""
    unit = battle[tag]
    post = LINES.index("back" if unit.has(Ability.ARTILLERY) else "front")
    nearer = abs(LINES.index(unit.line) - post) - abs(LINES.index(line) - post)
    return nearer * _worth(unit) if nearer > 0 else _POINTLESS


def _shift(battle: Battle, holder: str, tag: str, line: str) -> float:
    troop = battle[tag]
    if troop.unit is None:
        return _POINTLESS
    if troop.army is battle.mover:
        return _advance(battle, tag, line)
    return _FREE + _worth(troop) if (troop.line, line) == ("front", "plain") else _POINTLESS


def _attack(battle: Battle, tag: str) -> float:
    """The general if it would fall, then units that would die, then the general, then wounds."""
    target = battle[tag]
    damage = sum(
        _blow(unit, target)
        for unit in battle.units(battle.mover)
        if not unit.piece.has("attacked") and is_ready(unit) and can_strike(unit, target)
    )
    if not damage:
        return _POINTLESS
    if damage >= target.life_left:
        return _FREE + _worth(target)
    return _FREE if target.is_general else _harm(target, damage)


def _add_attacker(battle: Battle, tag: str) -> float:
    """Just enough to kill, by units that would survive if there are any."""
    attackers, target = _combat(battle)
    needed = target.life_left - sum(_blow(attacker, target) for attacker in attackers)
    unit = battle[tag]
    blow = _blow(unit, target)
    if not blow or (needed <= 0 and target.unit):
        return _POINTLESS
    would_die = reaches_back(target, unit) and _past_armor(unit, target.strength) >= unit.life_left
    return (1 + (blow >= needed) + 2 * (not would_die)) - abs(blow - needed) / (abs(blow - needed) + 1)


def _strike(battle: Battle, tag: str) -> float:
    _, defender = _combat(battle)
    return _harm(battle[tag], _past_armor(battle[tag], defender.strength))


def _ravage(battle: Battle, holder: str, tag: str) -> float:
    damage = _past_armor(battle[tag], RAVAGE)
    return _FREE + _harm(battle[tag], damage) if damage else _POINTLESS


def _cast(battle: Battle, ritual: Ritual, tag: str = "") -> float:
    """A ritual is kept until it does more than a card is worth."""
    if item := battle.after(battle.mover).item(tag):
        return ITEMS[item.kind].cost
    targets = [battle[tag]] if tag else _all_targets(battle, ritual.aim)
    value = -_CARD
    for effect in ritual.effects:
        if isinstance(effect, Draw):
            value += effect.amount * _CARD if len(battle.mover.reserve) > effect.amount else -_FREE
        else:
            value += sum(
                _good_done(battle, effect, troop) * (1 if troop.army is battle.mover else -1)
                for troop in targets
            )
    return value


def _all_targets(battle: Battle, aim: Aim) -> list[Troop]:
    own, enemy = battle.units(battle.mover), battle.units(battle.after(battle.mover))
    if aim is Aim.BOTH_GENERALS:
        return [battle.general(army) for army in battle.sides]
    return {Aim.ALL_OWN_UNITS: own, Aim.ALL_ENEMY_UNITS: enemy, Aim.ALL_UNITS: own + enemy}.get(aim, [])


def _good_done(battle: Battle, effect: Effect, troop: Troop) -> float:
    """What the effect on this troop is worth to the troop's own side; harm is negative."""
    match effect:
        case Damage(amount) if troop.is_general and amount < troop.life_left:
            return -amount * _WOUND * (1 + (troop.life_left < battle.after(troop.army).life))
        case Damage(amount) if not troop.has(Ability.FLYING):
            return -_harm(troop, _past_armor(troop, amount))
        case Destroy():
            return -_worth(troop)
        case Restore(amount):
            return min(amount, troop.piece.number("damage")) - _WOUND
        case Grant(bonus, duration) if duration == "lasting" or _is_about_to_fight(battle, troop):
            return bonus.strength + bonus.life + 2 * sum(not troop.has(each) for each in bonus.abilities)
    return 0


def _is_about_to_fight(battle: Battle, unit: Troop) -> bool:
    if battle.table.phase == "combat_window":
        attackers, target = _combat(battle)
        return any(unit.tag == troop.tag for troop in (*attackers, target))
    return unit.army is battle.mover is battle.active and unit.line == "front" and is_ready(unit)


_VALUES: dict[str, Callable[..., float]] = {
    "deploy": _deploy,
    "equip": _equip,
    "cast": _cast,
    "summon": lambda _, holder, line: _SPARE_GOLD + _forwardness(line),
    "force_discard": lambda *_: _SPARE_GOLD,
    "ravage": _ravage,
    "move": _advance,
    "shift": _shift,
    "attack": _attack,
    "add_attacker": _add_attacker,
    "fight": lambda _: 0,
    "strike": _strike,
    "recover": lambda *_: _SPARE_GOLD,
    "heal": lambda *_: _SPARE_GOLD,
    "dismiss": lambda *_: _POINTLESS,
    "discard": lambda _, card: card.cost,  # The dearest card, since a hand overflows when gold is short.
    "pass": lambda _: 0,
}
