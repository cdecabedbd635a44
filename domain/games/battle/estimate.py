"""How the strong bot judges a battle. `python -m bench.fitting battle` fits the weights."""

from collections import defaultdict
from math import log

from domain.games.battle.abilities import Ability
from domain.games.battle.armies import ITEMS, Army, Battle
from domain.games.battle.cards import Fixture, General, Unit
from domain.games.battle.pool import POOL
from domain.games.battle.reach import can_strike, range_of
from domain.games.battle.weights import WEIGHTS
from domain.table import Estimator

_TELLING_ABILITIES = frozenset(
    (
        Ability.ARMOR,
        Ability.DEATHBLOW,
        Ability.DOUBLE_ATTACK,
        Ability.FLYING,
        Ability.INITIATIVE,
        Ability.LOYALTY,
        Ability.PRODUCER,
        Ability.SUMMONER,
    )
)


def _stage(battle: Battle) -> float:
    return 1 - min(army.life for army in battle.sides) / General.LIFE


def _features(battle: Battle, army: Army) -> dict[str, float]:
    is_to_move, enemy_general = army is battle.active, battle.general(battle.after(army))
    found: dict[str, float] = defaultdict(float)
    for troop in battle.troops(army):
        if isinstance(troop.card, Fixture):
            found["income"] += troop.card.income
            found["aura_cost"] += troop.card.cost * bool(troop.card.aura)
    threat = 0
    for unit in battle.units(army):
        strength = max(unit.strength, 0)
        found[f"{unit.line}_units"] += 1
        found[f"{unit.line}_{'ranged' if range_of(unit) > 1 else 'melee'}_strength"] += strength
        found[f"{unit.line}_life"] += unit.life_left
        found["strength_to_move"] += strength * is_to_move
        found["poisoned_or_paralysed"] += strength * (unit.is_paralysed or unit.piece.has("poisoned"))
        for ability in unit.abilities:
            if ability in _TELLING_ABILITIES:
                found[ability] += 1
        if can_strike(unit, enemy_general):
            threat += strength * (1 + unit.has(Ability.DOUBLE_ATTACK))
    for card in (POOL[piece.kind] for piece in army.hand):
        sort = "unit" if isinstance(card, Unit) else "other"
        found[f"{sort}s_in_hand"] += 1
        found[f"affordable_{sort}_cost"] += card.cost * (card.cost <= army.gold_max + 1)
    when = "now" if is_to_move else "next"
    return {
        **found,
        "to_move": is_to_move,
        "life": army.life,
        "log_life": log(army.life + 1),
        "gold_max": army.gold_max,
        "log_units": log(len(battle.units(army)) + 1),
        "item_cost": sum(ITEMS[item.kind].cost for item in army.items),
        f"threat_{when}": min(threat / max(enemy_general.life_left, 1), 1),
        f"lethal_{when}": threat >= enemy_general.life_left,
    }


ESTIMATOR = Estimator(_features, WEIGHTS, _stage, turns=2, effort=250, width=6, calibration=0.82)
