"""Stealing a dragon: pay cards of its element, and take it from an opponent, any number of times a turn.

The elemental and fusion dragons have no element, so the plain rules cannot steal them, nor any large dragon.
"""

from collections.abc import Iterable, Mapping

from domain.games.dragons import facts
from domain.games.dragons.cards import ELEMENTS, SMALL, Dragon
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.names import named
from domain.games.dragons.paying.paid_action import PlainAction
from domain.games.dragons.paying.power import DRAGON, SEAT, Power, Target
from domain.games.dragons.paying.prices import Payment, Price, identical
from domain.table import Refusal, SeatName, Words, say

THEFT_CARDS = 5
"""The cards that a theft takes by the plain rules."""


class StealDragon(Power):
    takes = (SEAT, DRAGON)
    tells_payment = True

    def __init__(self, prices: Mapping[Dragon, Price], text: Words) -> None:
        self.prices = {str(dragon): price for dragon, price in prices.items()}
        self.text = text

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        rivals = kingdom.others(kingdom.active)
        return (
            (rival.seat, kind) for rival in rivals for kind in rival.dragons.kinds() if kind in self.prices
        )

    def covers(self, seat: int, dragon: str) -> bool:
        return dragon in self.prices

    def price_of(self, seat: int, dragon: str) -> Price:
        return self.prices[dragon]

    def check(self, kingdom: Kingdom, seat: int, dragon: str) -> Refusal | None:
        if dragon not in kingdom.sides[seat].dragons:
            return Refusal(say("{seat} has no {dragon}", seat=SeatName(seat), dragon=named(dragon)))
        return None

    def perform(self, kingdom: Kingdom, paid: Payment, seat: int, dragon: str) -> None:
        kingdom.sides[seat].dragons.move(dragon, to=kingdom.active.dragons)
        kingdom.tell(facts.DragonStolen(kingdom.active.seat, seat, dragon, paid))

    def describe(self, seat: int, dragon: str) -> Words:
        return say("steal a {dragon} from {seat}", dragon=named(dragon), seat=SeatName(seat))


def steals_by_element(count: int) -> StealDragon:
    """One price for every small dragon that has an element."""
    return StealDragon(
        {SMALL[element]: identical(count, element) for element in ELEMENTS},
        say("Steal a small dragon for {count} cards of its element.", count=count),
    )


STEAL = PlainAction("steal", steals_by_element(THEFT_CARDS))


def steals(dragon_type: str, count: int, element: str = "") -> StealDragon:
    """A hero's or a terrain's price for one small dragon: `count` cards, by default of its own element."""
    dragon, price = SMALL[dragon_type], identical(count, element or dragon_type)
    return StealDragon(
        {dragon: price}, say("Steal a {dragon} for {price}.", dragon=named(str(dragon)), price=price.text)
    )
