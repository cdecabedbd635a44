"""Powers that bring elements: from the discard, the deck, the draft or a hand."""

from collections.abc import Iterable
from itertools import cycle
from typing import Any

from domain.games.dragons import facts, supply
from domain.games.dragons.cards import tally
from domain.games.dragons.kingdom import Kingdom, Ruler
from domain.games.dragons.picking import Picking
from domain.games.dragons.powers.power import Power, Target
from domain.games.dragons.prices import FREE, Cards, Payment, Price, of
from domain.table import Refusal, counted


class Exchange(Power):
    """The cards come from the discard, as it stood before the payment."""

    tells_payment = True

    def __init__(self, price: Price, element: str, count: int = 1) -> None:
        self.price = price.without_jokers() if element == "magic" and isinstance(price, Cards) else price
        self.element = element
        self.cards = (element,) * count
        self.text = f"Exchange {price.text} for {tally(self.cards)}."

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return ((self.element,),)

    def offers(self, *target: Any) -> bool:
        return target == (self.element,)

    def obstacle(self, kingdom: Kingdom, element: str) -> Refusal | None:
        if (left := kingdom.discard.count(element)) < len(self.cards):
            return Refusal(f"an exchange takes its {tally(self.cards)} from the discard, which holds {left}")
        return None

    def wanted(self, element: str) -> str:
        return f"get {tally(self.cards)}"

    def perform(self, kingdom: Kingdom, paid: Payment, element: str) -> None:
        for card in self.cards:
            kingdom.discard.move(card, kingdom.active.hand)
        kingdom.tell(facts.CardsExchanged(kingdom.active.seat, paid, self.cards))


class Look(Power):
    aims_at_a_seat = True

    def __init__(self, least: int) -> None:
        self.least = least
        self.text = f"Look into a hand of {least} cards or more, and take one."

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return ((rival.seat,) for rival in kingdom.others(kingdom.active))

    def obstacle(self, kingdom: Kingdom, seat: int) -> Refusal | None:
        if (size := len(kingdom.sides[seat].hand)) < self.least:
            return Refusal(f"this looks into a hand of {self.least} cards or more; seat {seat} holds {size}")
        return None

    def wanted(self, seat: int) -> str:
        return f"take a card from seat {seat}'s hand"

    def perform(self, kingdom: Kingdom, paid: Payment, seat: int) -> None:
        kingdom.sides[seat].hand.show_to(kingdom.active.seat)
        kingdom.tell(facts.HandLookedInto(kingdom.active.seat, seat))
        kingdom.then(Picking(seat))


class LookAfterTheDraw(Look):
    def obstacle(self, kingdom: Kingdom, seat: int) -> Refusal | None:
        if not kingdom.just_drew:
            return Refusal("you may take from an oversized hand only once, right after your draw")
        return super().obstacle(kingdom, seat)


class Storm(Power):
    price: Cards = of(5, "sand")
    text = "Pay 5 sand to shuffle all hands together and deal them out again, starting with you."

    def obstacle(self, kingdom: Kingdom) -> Refusal | None:
        caught = self._caught(kingdom)
        if len(caught) == 1:
            return Refusal("a Knight protects the only other seat from the storm")
        if sum(len(ruler.hand) for ruler in caught) == len(self.price.kinds) == len(kingdom.active.hand):
            return Refusal("once the storm is paid for, no card would be left to deal")
        return None

    def wanted(self) -> str:
        return "shuffle the hands together"

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        caught = self._caught(kingdom)
        for ruler in kingdom.sides:
            if ruler in caught:
                ruler.hand.move_all(kingdom.storm)
            else:
                kingdom.tell(facts.KnightProtected(ruler.seat))
        kingdom.storm.shuffle()
        for _, ruler in zip(kingdom.storm.all, cycle(caught)):
            kingdom.storm.draw(1, ruler.hand)
        kingdom.tell(facts.HandsRedealt(kingdom.active.seat, [ruler.seat for ruler in caught]))

    def _caught(self, kingdom: Kingdom) -> list[Ruler]:
        return [kingdom.active, *(rival for rival in kingdom.others(kingdom.active) if not rival.has_knight)]


class TakeDraft(Power):
    price = Cards("gem")
    text = "Pay 1 gem to take every card in the draft."

    def obstacle(self, kingdom: Kingdom) -> Refusal | None:
        return None if kingdom.draft else Refusal("the draft is empty")

    def wanted(self) -> str:
        return "take the whole draft"

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        supply.take_from_draft(kingdom, [card.kind for card in kingdom.draft])


class _FromTheDeck(Power):
    def obstacle(self, kingdom: Kingdom) -> Refusal | None:
        return None if kingdom.can_draw else Refusal("the deck and the discard are both empty")


class Draw(_FromTheDeck):
    def __init__(self, price: Price, count: int) -> None:
        self.price = price
        self.count = count
        self.text = f"Pay {price.text} to draw {counted(count, 'card')}."

    def wanted(self) -> str:
        return f"draw {counted(self.count, 'card')}"

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        supply.draw(kingdom, kingdom.active, self.count)


class Peek(_FromTheDeck):
    text = "Before your draw, look at the top card of the deck."

    def wanted(self) -> str:
        return "look at the top of the deck"

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        supply.restock(kingdom)
        kingdom.tell(facts.DeckPeeked(kingdom.active.seat, *kingdom.deck.peek(1, kingdom.active.seat)))


class FeedDraft(_FromTheDeck):
    text = "Before your draw, add the top card of the deck to the draft."

    def wanted(self) -> str:
        return "add a card to the draft"

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        supply.feed_draft(kingdom, 1)


class DrawMore(_FromTheDeck):
    def __init__(self, price: Price) -> None:
        self.price = price
        paying = "" if price is FREE else f"discard {price.text} to "
        self.text = f"Before your draw, {paying}make it one card more from the deck."

    def wanted(self) -> str:
        return "draw one card more from the deck"

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        """Nothing happens yet: the draw counts the heroes of this kind that have been used."""
