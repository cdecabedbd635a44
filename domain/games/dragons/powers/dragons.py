"""Powers that raise and steal dragons."""

from collections.abc import Iterable, Mapping
from typing import Any

from domain.games.dragons import facts
from domain.games.dragons.cards import LARGE, SMALL, Dragon, named
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.powers.power import Power, Target
from domain.games.dragons.prices import Payment, Price, of
from domain.table import Pieces, Refusal


class _ForDragons(Power):
    tells_payment = True

    def __init__(self, prices: Mapping[Dragon, Price], text: str = "") -> None:
        self.prices = {str(dragon): price for dragon, price in prices.items()}
        kind, price = next(iter(self.prices.items()))
        self.text = text or f"{type(self).__name__} a {named(kind)} for {price.text}."

    def offers(self, *target: Any) -> bool:
        return target[-1] in self.prices

    def price_of(self, *target: Any) -> Price:
        return self.prices[target[-1]]


class Raise(_ForDragons):
    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return ((dragon,) for dragon in self.prices)

    def obstacle(self, kingdom: Kingdom, dragon: str) -> Refusal | None:
        return None if dragon in kingdom.lair else Refusal(f"the lair has no {named(dragon)} left")

    def wanted(self, dragon: str) -> str:
        return f"raise a {named(dragon)}"

    def perform(self, kingdom: Kingdom, paid: Payment, dragon: str) -> None:
        kingdom.lair.move(dragon, kingdom.active.dragons)
        kingdom.tell(facts.DragonRaised(kingdom.active.seat, dragon, paid))


class Steal(_ForDragons):
    aims_at_a_seat = True

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        rivals = kingdom.others(kingdom.active)
        return (
            (rival.seat, kind) for rival in rivals for kind in rival.dragons.kinds() if kind in self.prices
        )

    def obstacle(self, kingdom: Kingdom, seat: int, dragon: str) -> Refusal | None:
        return (
            None if dragon in kingdom.sides[seat].dragons else Refusal(f"seat {seat} has no {named(dragon)}")
        )

    def wanted(self, seat: int, dragon: str) -> str:
        return f"steal a {named(dragon)} from seat {seat}"

    def perform(self, kingdom: Kingdom, paid: Payment, seat: int, dragon: str) -> None:
        kingdom.sides[seat].dragons.move(dragon, kingdom.active.dragons)
        kingdom.tell(facts.DragonStolen(kingdom.active.seat, seat, dragon, paid))


class Slay(Steal):
    """A theft of a large dragon, whose victim gets the three small ones."""

    def __init__(self) -> None:
        prices = {dragon: of(3, SMALL[type_]) for type_, dragon in LARGE.items()}
        super().__init__(
            prices, "Take another seat's large dragon, and give that seat 3 small ones of its type."
        )

    def payee(self, kingdom: Kingdom, seat: int, dragon: str) -> Pieces:
        return kingdom.sides[seat].dragons


def raises(type_: str, count: int, element: str = "") -> Raise:
    """Raise a small dragon, by default with its own element."""
    return Raise({SMALL[type_]: of(count, element or type_)})


def steals(type_: str, count: int, element: str = "") -> Steal:
    return Steal({SMALL[type_]: of(count, element or type_)})
