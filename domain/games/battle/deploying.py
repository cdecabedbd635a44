"""The deploy phase and the move phase."""

from collections.abc import Iterable, Iterator

from domain.games.battle import facts
from domain.games.battle.abilities import Ability
from domain.games.battle.activated import (
    ForceDiscard,
    Ravage,
    Shift,
    Summon,
    arrived,
    cannot_arrive,
    cannot_change_line,
    change_line,
)
from domain.games.battle.armies import LINES, Battle
from domain.games.battle.cards import Fixture, Item, Playable, Unit, Weapon
from domain.games.battle.hand import CARD, LINE, cannot_play, in_hand
from domain.games.battle.losses import clear_the_dead, worked
from domain.games.battle.reach import not_ready
from domain.games.battle.rituals import Cast
from domain.table import Action, Decision, Pass, Refusal, word


class Deploy(Action[Battle]):
    """Put a unit, weapon, place or enchantment on a line. A unit then waits until its owner's next turn."""

    takes = (CARD, LINE)
    public = True

    def candidates(self, battle: Battle) -> Iterator[tuple[Playable, str]]:
        return (
            (card, line)
            for card in in_hand(battle, Playable)
            if isinstance(card, Unit | Fixture)
            for line in LINES
        )

    def check(self, battle: Battle, card: Playable, line: str) -> Refusal | None:
        if isinstance(card, Unit):
            return cannot_play(battle, card) or cannot_arrive(battle, card, line)
        if not isinstance(card, Fixture):
            return Refusal(
                f"{card.name} does not go on a line; use {'equip' if isinstance(card, Item) else 'cast'}"
            )
        if line != "plain":
            return Refusal("places and enchantments always go on the plain")
        return cannot_play(battle, card) or battle.active.no_room(line)

    def perform(self, battle: Battle, card: Playable, line: str) -> None:
        army = battle.active
        army.gold -= card.cost
        battle.tell(facts.CardDeployed(army.seat, card.kind, line))
        arrived(battle, army.hand.move(card.kind, army.line(line), waiting=isinstance(card, Unit)).tag)
        clear_the_dead(battle)

    def label(self, battle: Battle, card: Playable, line: str) -> str:
        return f"Deploy {card.name} on the {line} line ({card.cost} gold)"


class Equip(Action[Battle]):
    takes = (CARD, word("TAG"))
    public = True

    def candidates(self, battle: Battle) -> Iterable[tuple[Item, str]]:
        return ((item, unit.tag) for item in in_hand(battle, Item) for unit in battle.units(battle.active))

    def check(self, battle: Battle, item: Playable, tag: str) -> Refusal | None:
        if not isinstance(item, Item):
            return Refusal(f"{item.name} is not an item")
        if refusal := cannot_play(battle, item) or battle.not_a_unit_of(battle.active, tag):
            return refusal
        return Refusal("a weapon carries no item") if isinstance(battle[tag].card, Weapon) else None

    def perform(self, battle: Battle, item: Item, tag: str) -> None:
        army = battle.active
        army.gold -= item.cost
        army.hand.move(item.kind, army.items, bearer=tag)
        battle.tell(facts.CardDeployed(army.seat, item.kind, target=tag))
        clear_the_dead(battle)

    def label(self, battle: Battle, item: Item, tag: str) -> str:
        return f"Equip {battle[tag]} with {item.name} ({item.cost} gold)"


class Move(Action[Battle]):
    """Once a unit a turn, free, to any own line with room. The unit may still attack."""

    takes = (word("TAG"), LINE)
    public = True

    def candidates(self, battle: Battle) -> Iterable[tuple[str, str]]:
        unmoved = (unit for unit in battle.units(battle.active) if not unit.piece.has("moved"))
        return ((unit.tag, line) for unit in unmoved for line in LINES if line != unit.line)

    def check(self, battle: Battle, tag: str, line: str) -> Refusal | None:
        if refusal := battle.not_a_unit_of(battle.active, tag):
            return refusal
        unit = battle[tag]
        if unit.piece.has("moved"):
            return Refusal(f"{unit} has moved this turn")
        return not_ready(unit) or cannot_change_line(unit, line)

    def perform(self, battle: Battle, tag: str, line: str) -> None:
        if battle[tag].piece.has("waiting"):
            worked(battle, battle[tag], Ability.HASTE)
        battle[tag].mark(moved=True)
        change_line(battle, battle[tag], line)
        clear_the_dead(battle)  # It may have left an aura that kept it alive.

    def label(self, battle: Battle, tag: str, line: str) -> str:
        return f"Move {battle[tag]} to the {line} line"


class Deploying(Decision[Battle]):
    phase = "deploy"
    actions = (Deploy(), Equip(), Cast(), Summon(), Ravage(), ForceDiscard(), Pass("End the deploy phase"))
    repeats = True


class Moving(Decision[Battle]):
    phase = "move"
    actions = (Move(), Shift(), Pass("End the move phase"))
    repeats = True
