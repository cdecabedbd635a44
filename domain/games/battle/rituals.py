"""Casting rituals, in one's own deploy phase or as instants in a window."""

from collections.abc import Callable, Iterator, Sequence
from functools import singledispatch
from typing import Any

from domain.games.battle import facts
from domain.games.battle.abilities import Ability
from domain.games.battle.armies import ITEMS, Battle, Troop
from domain.games.battle.cards import (
    Aim,
    Damage,
    Destroy,
    Draw,
    Enchantment,
    Grant,
    Place,
    Playable,
    Restore,
    Ritual,
    Weapon,
)
from domain.games.battle.hand import CARD, cannot_play, in_hand
from domain.games.battle.losses import about, clear_the_dead, damage, draw, restore, to_the_graveyard, worked
from domain.games.battle.reach import out_of_the_air
from domain.table import Action, Mark, Refusal, optional, word


def _tags(troops: Sequence[Troop], *types: type) -> list[str]:
    return [troop.tag for troop in troops if not types or isinstance(troop.card, types)]


def _enemy_units(battle: Battle) -> list[str]:
    return _tags(battle.units(battle.after(battle.mover)))


def _own_units(battle: Battle) -> list[str]:
    return _tags(battle.units(battle.mover))


def _enemy_artefacts(battle: Battle) -> list[str]:
    enemy = battle.after(battle.mover)
    return _tags(battle.troops(enemy), Weapon, Place) + [item.tag for item in enemy.items]


_IN_SIGHT: dict[Aim, Callable[[Battle], list[str]]] = {
    Aim.NOTHING: lambda battle: [],
    Aim.OWN_UNIT: _own_units,
    Aim.ENEMY_UNIT: _enemy_units,
    Aim.ENEMY_UNIT_OR_GENERAL: lambda b: [*_enemy_units(b), b.general(b.after(b.mover)).tag],
    Aim.ENEMY_ARTEFACT: _enemy_artefacts,
    Aim.ENEMY_ENCHANTMENT: lambda b: _tags(b.troops(b.after(b.mover)), Enchantment),
    Aim.ALL_OWN_UNITS: _own_units,
    Aim.ALL_ENEMY_UNITS: _enemy_units,
    Aim.ALL_UNITS: lambda battle: _own_units(battle) + _enemy_units(battle),
    Aim.BOTH_GENERALS: lambda battle: [battle.general(army).tag for army in battle.sides],
}
"""The tags that the caster can aim at. Spells ignore range and loyalty."""


def _is_immune(battle: Battle, ritual: Ritual, tag: str) -> bool:
    troop = battle.find(tag)
    deals_damage = any(isinstance(effect, Damage) for effect in ritual.effects)
    return deals_damage and troop is not None and troop.has(Ability.FLYING)


class Cast(Action[Battle]):
    takes = (CARD, optional(word("TARGET")))
    public = True

    def candidates(self, battle: Battle) -> Iterator[tuple[Any, ...]]:
        for ritual in in_hand(battle, Ritual):
            if ritual.aim.is_chosen:
                yield from ((ritual, tag) for tag in _IN_SIGHT[ritual.aim](battle))
            else:
                yield (ritual,)

    def spelled(self, battle: Battle, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        return (arguments[0], *map(battle.tag_named, arguments[1:]))

    def check(self, battle: Battle, ritual: Playable, target: str = "") -> Refusal | None:
        if not isinstance(ritual, Ritual):
            return Refusal(f"{ritual.name} is not a ritual; use deploy or equip in your deploy phase")
        if battle.mover is not battle.active and not ritual.instant:
            return Refusal(
                f"only an instant can be cast on the other seat's turn, and {ritual.name} is not one"
            )
        return cannot_play(battle, ritual) or self._misaimed(battle, ritual, battle.tag_named(target))

    def perform(self, battle: Battle, ritual: Ritual, target: str = "") -> None:
        army = battle.mover
        targets = [target] if target else _IN_SIGHT[ritual.aim](battle)
        army.gold -= ritual.cost
        army.hand.move(ritual.kind, army.graveyard)
        battle.tell(facts.CardDeployed(army.seat, ritual.kind, target=target or None))
        doomed: set[str] = set()
        for effect in ritual.effects:
            _resolve(effect, battle, ritual, targets, doomed)
        clear_the_dead(battle, doomed)

    def label(self, battle: Battle, ritual: Ritual, target: str = "") -> str:
        item = battle.after(battle.mover).item(target)
        aimed_at = f"{ITEMS[item.kind].name} ({target})" if item else battle.find(target)
        return f"Cast {ritual.name}{f' on {aimed_at}' if target else ''} ({ritual.cost} gold)"

    def _misaimed(self, battle: Battle, ritual: Ritual, target: str) -> Refusal | None:
        in_sight = _IN_SIGHT[ritual.aim](battle)
        if ritual.aim.is_chosen:
            if target not in in_sight:
                return Refusal(f"{ritual.name} is cast on {ritual.aim.text}: name its tag")
            return out_of_the_air(battle[target]) if _is_immune(battle, ritual, target) else None
        if target:
            return Refusal(f"{ritual.name} takes no target")
        if ritual.aim is not Aim.NOTHING and all(_is_immune(battle, ritual, tag) for tag in in_sight):
            return Refusal(f"{ritual.name} falls on {ritual.aim.text}, and there is none that it can touch")
        return None


@singledispatch
def _resolve(
    effect: object, battle: Battle, ritual: Ritual, targets: Sequence[str], doomed: set[str]
) -> None:
    """Units that are destroyed go into `doomed`, and die together once the ritual has resolved."""
    raise NotImplementedError(effect)


@_resolve.register
def _(effect: Damage, battle: Battle, ritual: Ritual, targets: Sequence[str], doomed: set[str]) -> None:
    for tag in targets:
        if not worked(battle, battle[tag], Ability.FLYING):
            damage(battle, tag, effect.amount, ritual.kind)


@_resolve.register
def _(effect: Restore, battle: Battle, ritual: Ritual, targets: Sequence[str], doomed: set[str]) -> None:
    for tag in targets:
        restore(battle, tag, effect.amount)


@_resolve.register
def _(effect: Draw, battle: Battle, ritual: Ritual, targets: Sequence[str], doomed: set[str]) -> None:
    if all(army.life for army in battle.sides):  # A general's fall ends the game there and then.
        draw(battle, battle.mover, effect.amount)


@_resolve.register
def _(effect: Grant, battle: Battle, ritual: Ritual, targets: Sequence[str], doomed: set[str]) -> None:
    bonus, prefix = effect.bonus, "turn_" if effect.duration == "turn" else ""
    gained = list(map(str, bonus.abilities))
    for tag in targets:
        unit = battle[tag]
        marks: dict[str, Mark] = {
            f"{prefix}strength": unit.piece.number(f"{prefix}strength") + bonus.strength,
            f"{prefix}life": unit.piece.number(f"{prefix}life") + bonus.life,
            f"{prefix}abilities": tuple(sorted({*unit.piece.words(f"{prefix}abilities"), *gained})),
        }
        unit.mark(**marks)
        battle.tell(facts.BonusGranted(*about(unit), bonus.strength, bonus.life, gained, effect.duration))


@_resolve.register
def _(effect: Destroy, battle: Battle, ritual: Ritual, targets: Sequence[str], doomed: set[str]) -> None:
    enemy = battle.after(battle.mover)
    for tag in targets:
        if item := enemy.item(tag):
            to_the_graveyard(battle, enemy, enemy.items, item)
        elif (troop := battle[tag]).unit:
            doomed.add(tag)
        else:
            to_the_graveyard(battle, troop.army, troop.army.line(troop.line), troop.piece)
