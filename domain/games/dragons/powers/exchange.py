"""Exchanging cards for elements, which come from the discard as it stood before the payment."""

from collections.abc import Iterable

from domain.games.dragons import facts
from domain.games.dragons.cards import tally
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.power import ELEMENT, Power, Target
from domain.games.dragons.paying.prices import Cards, Payment, Price
from domain.table import Refusal


class Exchange(Power):
    takes = (ELEMENT,)
    tells_payment = True

    def __init__(self, price: Price, element: str, count: int = 1) -> None:
        # Paying magic to get magic would change nothing.
        self.price = price.without_jokers() if element == "magic" and isinstance(price, Cards) else price
        self.element = element
        self.cards = (element,) * count
        self.text = f"Exchange {price.text} for {tally(self.cards)}."

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return ((self.element,),)

    def covers(self, element: str) -> bool:
        return element == self.element

    def check(self, kingdom: Kingdom, element: str) -> Refusal | None:
        if (left := kingdom.discard.count(element)) < len(self.cards):
            return Refusal(f"an exchange takes its {tally(self.cards)} from the discard, which holds {left}")
        return None

    def perform(self, kingdom: Kingdom, paid: Payment, element: str) -> None:
        for card in self.cards:
            kingdom.discard.move(card, kingdom.active.hand)
        kingdom.tell(facts.CardsExchanged(kingdom.active.seat, paid, self.cards))

    def describe(self, element: str) -> str:
        return f"get {tally(self.cards)}"
