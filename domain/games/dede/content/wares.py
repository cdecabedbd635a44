"""What gold buys under the optional rule `gold_shop`. The rulebook's list is lost, so this one is ours."""

from typing import NamedTuple

from domain.table import Words, say


class Ware(NamedTuple):
    price: int
    wording: Words
    """What follows "buy"."""


SHOP_SPEED = 3
WARES = {
    "speed": Ware(1, say("+{amount} on the next move", amount=SHOP_SPEED)),
    "card": Ware(3, say("a chance card")),
    "birth": Ware(5, say("a birth with no egg")),
    "recovery": Ware(10, say("the return of an eliminated dragon")),
}
