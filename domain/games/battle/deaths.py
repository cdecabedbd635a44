"""Clearing the dead after each combat or effect, which ends the game if a general has fallen."""

from collections.abc import Collection, Sequence

from domain.games.battle import facts
from domain.games.battle.abilities import Ability
from domain.games.battle.armies import Army, Battle, Troop
from domain.games.battle.cards import Token
from domain.games.battle.recovering import Recovering


def clear_the_dead(battle: Battle, doomed: Collection[str] = ()) -> None:
    """The dead leave together. `doomed` holds the tags of units that die whatever life they have left."""
    _finish_if_a_general_fell(battle)
    armies = battle.active, battle.opponent
    dead = [
        unit for army in armies for unit in battle.units(army) if unit.life_left <= 0 or unit.tag in doomed
    ]
    for unit in dead:
        _die(battle, unit)
    for army in armies:
        _drop_items(battle, army, dead)


def _finish_if_a_general_fell(battle: Battle) -> None:
    if fallen := [army for army in battle.sides if not army.life]:
        for army in fallen:
            battle.tell(facts.GeneralFell(army.seat))
        reason = "general_fell" if len(fallen) == 1 else "both_fell"
        battle.table.finish([army.life for army in battle.sides], reason)


def _die(battle: Battle, unit: Troop) -> None:
    battle.tell(facts.UnitDied(*unit.identity))
    line = unit.army.line(unit.line)
    if isinstance(unit.card, Token):
        line.remove(unit.piece)
    elif unit.has(Ability.TETHER):
        battle.tell_ability(unit, Ability.TETHER)
        line.move(unit.piece, unit.army.hand)
    else:
        line.move(unit.piece, unit.army.graveyard)


def _drop_items(battle: Battle, army: Army, dead: Sequence[Troop]) -> None:
    dropped = [item for item in army.items if any(item.word("bearer") == unit.tag for unit in dead)]
    for item in dropped:
        army.items.mark(item, bearer="")
    if dropped:
        battle.then(Recovering(army.seat))
