"""Stealing a dragon: pay cards of its element, and take it from an opponent, any number of times a turn.

The elemental and fusion dragons have no element, so the plain rules cannot steal them, nor any large dragon.
"""

from collections.abc import Iterable, Mapping

from domain.games.dragons import facts
from domain.games.dragons.cards import ELEMENTS, SMALL, Dragon, named
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.paid_action import PlainAction
from domain.games.dragons.paying.power import DRAGON, SEAT, Power, Target
from domain.games.dragons.paying.prices import Payment, Price, identical
from domain.table import Refusal

PRICES = {SMALL[element]: identical(5, element) for element in ELEMENTS}


class StealDragon(Power):
    takes = (SEAT, DRAGON)
    tells_payment = True

    def __init__(self, prices: Mapping[Dragon, Price], text: str) -> None:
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
            return Refusal(f"seat {seat} has no {named(dragon)}")
        return None

    def perform(self, kingdom: Kingdom, paid: Payment, seat: int, dragon: str) -> None:
        kingdom.sides[seat].dragons.move(dragon, to=kingdom.active.dragons)
        kingdom.tell(facts.DragonStolen(kingdom.active.seat, seat, dragon, paid))

    def describe(self, seat: int, dragon: str) -> str:
        return f"steal a {named(dragon)} from seat {seat}"


STEAL = PlainAction("steal", StealDragon(PRICES, "Steal a small dragon for 5 cards of its element."))


def steals(dragon_type: str, count: int, element: str = "") -> StealDragon:
    """A hero's or a terrain's price for one small dragon: `count` cards, by default of its own element."""
    dragon, price = SMALL[dragon_type], identical(count, element or dragon_type)
    return StealDragon({dragon: price}, f"Steal a {named(dragon)} for {price.text}.")
