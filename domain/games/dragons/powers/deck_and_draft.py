"""Powers over the deck and the draft: drawing more, looking ahead, feeding the draft and taking it."""

from domain.games.dragons import facts, supply
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.power import Power
from domain.games.dragons.paying.prices import FREE, Cards, Payment, Price
from domain.table import Refusal, counted


class _FromTheDeck(Power):
    def check(self, kingdom: Kingdom) -> Refusal | None:
        return None if kingdom.can_draw else Refusal("the deck and the discard are both empty")


class Peek(_FromTheDeck):
    text = "Before your draw, look at the top card of the deck."

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        supply.restock(kingdom)
        kingdom.tell(facts.DeckPeeked(kingdom.active.seat, *kingdom.deck.peek(1, kingdom.active.seat)))

    def describe(self) -> str:
        return "look at the top of the deck"


class FeedDraft(_FromTheDeck):
    text = "Before your draw, add the top card of the deck to the draft."

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        supply.feed_draft(kingdom, 1)

    def describe(self) -> str:
        return "add a card to the draft"


class DrawMore(_FromTheDeck):
    def __init__(self, price: Price) -> None:
        self.price = price
        paying = "" if price is FREE else f"discard {price.text} to "
        self.text = f"Before your draw, {paying}make it one card more from the deck."

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        """Nothing happens yet: `draw_deck` adds a card for each used hero that has this power."""

    def describe(self) -> str:
        return "draw one card more from the deck"


class Draw(_FromTheDeck):
    def __init__(self, price: Price, count: int) -> None:
        self.price = price
        self.count = count
        self.text = f"Pay {price.text} to draw {counted(count, 'card')}."

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        supply.draw(kingdom, kingdom.active, self.count)

    def describe(self) -> str:
        return f"draw {counted(self.count, 'card')}"


class TakeDraft(Power):
    price = Cards("gem")
    text = "Pay 1 gem to take every card in the draft."

    def check(self, kingdom: Kingdom) -> Refusal | None:
        return None if kingdom.draft else Refusal("the draft is empty")

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        supply.take_from_draft(kingdom, [card.kind for card in kingdom.draft])

    def describe(self) -> str:
        return "take the whole draft"
