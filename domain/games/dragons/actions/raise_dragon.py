"""Raising a dragon: pay its recipe, and take it from the lair. A ruler may do so any number of times a turn.

Spent elements go to the discard, and spent dragons to the lair. A magic card may replace any element but a gem,
and the small magic dragon any small dragon but the gem one. Heroes and terrains only offer other prices.
"""

from collections.abc import Iterable, Mapping

from domain.games.dragons import facts
from domain.games.dragons.cards import ELEMENTS, LARGE, SMALL, Dragon
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.names import named
from domain.games.dragons.paying.paid_action import PlainAction
from domain.games.dragons.paying.power import DRAGON, Power, Target
from domain.games.dragons.paying.prices import Cards, Fusion, Payment, Price, identical
from domain.table import Refusal, Words, say

RECIPES: dict[Dragon, Price] = {
    **{SMALL[element]: identical(3, element) for element in ELEMENTS},
    SMALL["elemental"]: Cards("forest", "ice", "fire", "silver", "gold"),
    SMALL["fusion"]: Fusion(points=7),
    **{large: identical(3, SMALL[large.type]) for large in LARGE.values()},
}


class RaiseDragon(Power):
    takes = (DRAGON,)
    tells_payment = True

    def __init__(self, prices: Mapping[Dragon, Price], text: Words) -> None:
        self.prices = {str(dragon): price for dragon, price in prices.items()}
        self.text = text

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return ((dragon,) for dragon in self.prices)

    def covers(self, dragon: str) -> bool:
        return dragon in self.prices

    def price_of(self, dragon: str) -> Price:
        return self.prices[dragon]

    def check(self, kingdom: Kingdom, dragon: str) -> Refusal | None:
        if dragon not in kingdom.lair:
            return Refusal(say("the lair has no {dragon} left", dragon=named(dragon)))
        return None

    def perform(self, kingdom: Kingdom, paid: Payment, dragon: str) -> None:
        kingdom.lair.move(dragon, to=kingdom.active.dragons)
        kingdom.tell(facts.DragonRaised(kingdom.active.seat, dragon, paid))

    def describe(self, dragon: str) -> Words:
        return say("raise a {dragon}", dragon=named(dragon))


RAISE = PlainAction("raise", RaiseDragon(RECIPES, say("Raise a dragon by its recipe.")))


def raises(dragon_type: str, count: int, element: str = "") -> RaiseDragon:
    """A hero's or a terrain's price for one small dragon: `count` cards, by default of its own element."""
    dragon, price = SMALL[dragon_type], identical(count, element or dragon_type)
    return RaiseDragon(
        {dragon: price}, say("Raise a {dragon} for {price}.", dragon=named(str(dragon)), price=price.text)
    )
