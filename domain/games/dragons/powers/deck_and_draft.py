"""Powers over the deck and the draft: drawing more, looking ahead, feeding the draft and taking it."""

from domain.games.dragons import facts, supply
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.power import Power
from domain.games.dragons.paying.prices import FREE, Cards, Payment, Price
from domain.table import Refusal, Words, plural, say


class _FromTheDeck(Power):
    def check(self, kingdom: Kingdom) -> Refusal | None:
        return None if kingdom.can_draw else Refusal(say("the deck and the discard are both empty"))


class Peek(_FromTheDeck):
    text = say("Before your draw, look at the top card of the deck.")

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        supply.restock(kingdom)
        kingdom.tell(facts.DeckPeeked(kingdom.active.seat, *kingdom.deck.peek(1, kingdom.active.seat)))

    def describe(self) -> Words:
        return say("look at the top of the deck")


class FeedDraft(_FromTheDeck):
    text = say("Before your draw, add the top card of the deck to the draft.")

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        supply.feed_draft(kingdom, 1)

    def describe(self) -> Words:
        return say("add a card to the draft")


class DrawMore(_FromTheDeck):
    def __init__(self, price: Price) -> None:
        self.price = price
        if price is FREE:
            self.text = say("Before your draw, make it one card more from the deck.")
        else:
            self.text = say(
                "Before your draw, discard {price} to make it one card more from the deck.", price=price.text
            )

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        """Nothing happens yet: `draw_deck` adds a card for each used hero that has this power."""

    def describe(self) -> Words:
        return say("draw one card more from the deck")


class Draw(_FromTheDeck):
    def __init__(self, price: Price, count: int) -> None:
        self.price = price
        self.count = count
        self.text = plural(
            "Pay {price} to draw {count} card.", "Pay {price} to draw {count} cards.", count, price=price.text
        )

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        supply.draw(kingdom, kingdom.active, self.count)

    def describe(self) -> Words:
        return plural("draw {count} card", "draw {count} cards", self.count)


class TakeDraft(Power):
    price = Cards("gem")
    text = say("Pay {price} to take every card in the draft.", price=price.text)

    def check(self, kingdom: Kingdom) -> Refusal | None:
        return None if kingdom.draft else Refusal(say("the draft is empty"))

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        supply.take_from_draft(kingdom, [card.kind for card in kingdom.draft])

    def describe(self) -> Words:
        return say("collect the whole draft")
