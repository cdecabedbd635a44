"""Exchanging cards for elements, which come from the discard as it stood before the payment."""

from collections.abc import Iterable

from domain.games.dragons import facts
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.names import tally
from domain.games.dragons.paying.power import ELEMENT, Power, Target
from domain.games.dragons.paying.prices import Cards, Payment, Price
from domain.table import Refusal, Words, say


class Exchange(Power):
    takes = (ELEMENT,)
    tells_payment = True

    def __init__(self, price: Price, element: str, count: int = 1) -> None:
        # Paying magic to get magic would change nothing.
        self.price = price.without_jokers() if element == "magic" and isinstance(price, Cards) else price
        self.element = element
        self.cards = (element,) * count
        self._gain = tally(self.cards)
        self.text = say("Exchange {price} for {cards}.", price=price.text, cards=self._gain)

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return ((self.element,),)

    def covers(self, element: str) -> bool:
        return element == self.element

    def check(self, kingdom: Kingdom, element: str) -> Refusal | None:
        if (left := kingdom.discard.count(element)) < len(self.cards):
            return Refusal(
                say(
                    "this exchange takes {cards} from the discard, which holds {left}",
                    cards=self._gain,
                    left=left,
                )
            )
        return None

    def perform(self, kingdom: Kingdom, paid: Payment, element: str) -> None:
        for card in self.cards:
            kingdom.discard.move(card, kingdom.active.hand)
        kingdom.tell(facts.CardsExchanged(kingdom.active.seat, paid, self.cards))

    def describe(self, element: str) -> Words:
        return say("get {cards}", cards=self._gain)
