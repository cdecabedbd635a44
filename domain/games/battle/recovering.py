"""Paying to take a dead unit's items back into hand."""

from collections.abc import Iterable, Sequence

from domain.games.battle import facts
from domain.games.battle.armies import ITEMS, Army, Battle
from domain.games.battle.graveyard import to_the_graveyard
from domain.games.battle.nouns import gold
from domain.games.battle.passing import NarratedPass
from domain.table import (
    Action,
    Decision,
    Json,
    Piece,
    PieceName,
    Refusal,
    Words,
    each_of,
    say,
    word,
)


class Recover(Action[Battle]):
    takes = (word("ITEM"),)
    public = True

    def candidates(self, battle: Battle) -> Iterable[tuple[str]]:
        return ((item.tag,) for item in battle.mover.dropped_items)

    def check(self, battle: Battle, tag: str) -> Refusal | None:
        item = battle.mover.item(tag)
        if item is None or item.has("bearer"):
            return Refusal(say("only an item whose bearer has just died can be recovered"))
        card = ITEMS[item.kind]
        return battle.mover.cannot_pay(card.cost, say("recovering {item}", item=card.named))

    def perform(self, battle: Battle, tag: str) -> None:
        army = battle.mover
        item = self._item(army, tag)
        army.gold -= ITEMS[item.kind].cost
        army.items.move(item, army.hand)
        battle.tell(facts.ItemRecovered(army.seat, item.kind, tag))

    def label(self, battle: Battle, tag: str) -> Words:
        cost = ITEMS[self._item(battle.mover, tag).kind].cost
        return say("Recover {item} ({price})", item=PieceName(tag), price=gold(cost))

    def narrate(self, battle: Battle, tag: str) -> Words:
        return say("{seat} recovers {item}.", seat=battle.mover.named, item=PieceName(tag, with_owner=False))

    def _item(self, army: Army, tag: str) -> Piece:
        return next(item for item in army.items if item.tag == tag)


class Recovering(Decision[Battle]):
    """At once, on either seat's turn. What is not paid for goes to the graveyard."""

    phase = "recover"
    actions = (
        Recover(),
        NarratedPass(say("Leave the items"), lambda seat: say("{seat} leaves the items.", seat=seat)),
    )
    repeats = True
    seat: int

    def seats(self, battle: Battle) -> Sequence[int]:
        army = battle.sides[self.seat]
        return (self.seat,) if any(ITEMS[item.kind].cost <= army.gold for item in army.dropped_items) else ()

    def pending(self, battle: Battle) -> Json:
        return {"items": [item.tag for item in battle.sides[self.seat].dropped_items]}

    def prompt(self, battle: Battle) -> Words:
        items = each_of(PieceName(item.tag) for item in battle.mover.dropped_items)
        return say(
            "Pay to take back what your dead carried, or leave it for the graveyard: {items}.", items=items
        )

    def run(self, battle: Battle) -> None:
        army = battle.sides[self.seat]
        for item in army.dropped_items:
            to_the_graveyard(battle, army, army.items, item)
