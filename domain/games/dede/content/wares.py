"""What gold buys under the optional rule `gold_shop`. The rulebook's list is lost, so this one is ours."""

from typing import NamedTuple


class Ware(NamedTuple):
    price: int
    wording: str
    """For a label. `{}` stands for the kind of dragon that is recovered."""


SHOP_SPEED = 3
WARES = {
    "speed": Ware(1, f"+{SHOP_SPEED} on your next move"),
    "card": Ware(3, "a chance card"),
    "birth": Ware(5, "a birth with no egg"),
    "recovery": Ware(10, "back a {}"),
}
