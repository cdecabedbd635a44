"""Casting rituals, in one's own deploy phase or as instants in a window."""

from collections.abc import Iterator, Sequence
from functools import singledispatch
from typing import Any

from domain.games.battle import facts
from domain.games.battle.abilities import Ability
from domain.games.battle.armies import Battle
from domain.games.battle.cards import Damage, Destroy, Draw, Grant, Playable, Restore, Ritual
from domain.games.battle.deaths import clear_the_dead
from domain.games.battle.graveyard import to_the_graveyard
from domain.games.battle.hand import CARD, cannot_play, draw, in_hand
from domain.games.battle.nouns import gold
from domain.games.battle.targets import targets_of, wrong_target
from domain.games.battle.wounds import damage, restore
from domain.table import Action, Mark, PieceName, Refusal, Words, optional, say, word


class Cast(Action[Battle]):
    takes = (CARD, optional(word("TARGET")))
    public = True

    def candidates(self, battle: Battle) -> Iterator[tuple[Any, ...]]:
        for ritual in in_hand(battle, Ritual):
            if ritual.aim.is_chosen:
                yield from ((ritual, tag) for tag in targets_of(battle, ritual))
            else:
                yield (ritual,)

    def spelled(self, battle: Battle, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        return (arguments[0], *map(battle.tag_named, arguments[1:]))

    def check(self, battle: Battle, ritual: Playable, target: str = "") -> Refusal | None:
        if battle.mover is not battle.active and not (isinstance(ritual, Ritual) and ritual.instant):
            return Refusal(
                say(
                    "only an instant can be cast on your opponent's turn, and {card} is not one",
                    card=ritual.named,
                )
            )
        if not isinstance(ritual, Ritual):
            return Refusal(say("{card} is not a ritual; deploy or equip it", card=ritual.named))
        return cannot_play(battle, ritual) or wrong_target(battle, ritual, battle.tag_named(target))

    def perform(self, battle: Battle, ritual: Ritual, target: str = "") -> None:
        army = battle.mover
        targets = [target] if target else targets_of(battle, ritual)
        army.gold -= ritual.cost
        army.hand.move(ritual.kind, army.graveyard)
        battle.tell(facts.CardDeployed(army.seat, ritual.kind, target=target or None))
        doomed: set[str] = set()
        for effect in ritual.effects:
            _resolve(effect, battle, ritual, targets, doomed)
        clear_the_dead(battle, doomed)

    def label(self, battle: Battle, ritual: Ritual, target: str = "") -> Words:
        card, price = ritual.named, gold(ritual.cost)
        if target:
            return say("Cast {card} on {target} ({price})", card=card, target=PieceName(target), price=price)
        return say("Cast {card} ({price})", card=card, price=price)

    def narrate(self, battle: Battle, ritual: Ritual, target: str = "") -> Words:
        return facts.CardDeployed(battle.mover.seat, ritual.kind, target=target or None).text()


@singledispatch
def _resolve(
    effect: object, battle: Battle, ritual: Ritual, targets: Sequence[str], doomed: set[str]
) -> None:
    """Units that are destroyed go into `doomed`, and die together once the ritual has resolved."""
    raise NotImplementedError(effect)


@_resolve.register
def _(effect: Damage, battle: Battle, ritual: Ritual, targets: Sequence[str], doomed: set[str]) -> None:
    for tag in targets:
        if battle[tag].has(Ability.FLYING):
            battle.tell_ability(battle[tag], Ability.FLYING)
        else:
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
        battle.tell(facts.BonusGranted(*unit.identity, bonus.strength, bonus.life, gained, effect.duration))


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
