"""What a ritual may be cast on. Spells ignore range and loyalty, but cannot damage a flying unit."""

from collections.abc import Callable, Sequence

from domain.games.battle.abilities import Ability
from domain.games.battle.armies import Battle, Troop
from domain.games.battle.cards import Aim, Damage, Enchantment, Place, Ritual, Weapon
from domain.games.battle.reach import protected_by_flying
from domain.table import Refusal, say


def targets_of(battle: Battle, ritual: Ritual) -> list[str]:
    """The tags that the caster chooses among, or that the ritual falls on if its aim is not chosen."""
    return _TARGETS[ritual.aim](battle)


def wrong_target(battle: Battle, ritual: Ritual, target: str) -> Refusal | None:
    targets, card, aim = targets_of(battle, ritual), ritual.named, ritual.aim
    if aim.is_chosen:
        if not targets:
            return Refusal(say("{card} is cast on {aim}, and there is none in play", card=card, aim=aim.text))
        if target not in targets:
            return Refusal(say("{card} is cast on {aim}: name one", card=card, aim=aim.text))
        return protected_by_flying(battle[target]) if _is_immune(battle, ritual, target) else None
    if target:
        return Refusal(say("{card} takes no target", card=card))
    if aim is not Aim.NOTHING and all(_is_immune(battle, ritual, tag) for tag in targets):
        return Refusal(
            say("{card} falls on {aim}, and there is none that it can touch", card=card, aim=aim.text)
        )
    return None


def _is_immune(battle: Battle, ritual: Ritual, tag: str) -> bool:
    troop = battle.find(tag)
    deals_damage = any(isinstance(effect, Damage) for effect in ritual.effects)
    return deals_damage and troop is not None and troop.has(Ability.FLYING)


def _tags(troops: Sequence[Troop], *types: type) -> list[str]:
    return [troop.tag for troop in troops if not types or isinstance(troop.card, types)]


def _enemy_units(battle: Battle) -> list[str]:
    return _tags(battle.units(battle.after(battle.mover)))


def _own_units(battle: Battle) -> list[str]:
    return _tags(battle.units(battle.mover))


def _enemy_units_and_general(battle: Battle) -> list[str]:
    return [*_enemy_units(battle), battle.general(battle.after(battle.mover)).tag]


def _enemy_enchantments(battle: Battle) -> list[str]:
    return _tags(battle.troops(battle.after(battle.mover)), Enchantment)


def _enemy_artefacts(battle: Battle) -> list[str]:
    enemy = battle.after(battle.mover)
    return _tags(battle.troops(enemy), Weapon, Place) + [item.tag for item in enemy.items]


_TARGETS: dict[Aim, Callable[[Battle], list[str]]] = {
    Aim.NOTHING: lambda battle: [],
    Aim.OWN_UNIT: _own_units,
    Aim.ENEMY_UNIT: _enemy_units,
    Aim.ENEMY_UNIT_OR_GENERAL: _enemy_units_and_general,
    Aim.ENEMY_ARTEFACT: _enemy_artefacts,
    Aim.ENEMY_ENCHANTMENT: _enemy_enchantments,
    Aim.ALL_OWN_UNITS: _own_units,
    Aim.ALL_ENEMY_UNITS: _enemy_units,
    Aim.ALL_UNITS: lambda battle: _own_units(battle) + _enemy_units(battle),
    Aim.BOTH_GENERALS: lambda battle: [battle.general(army).tag for army in battle.sides],
}
