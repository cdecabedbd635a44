"""What every power has: targets, a price, what forbids it, and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from domain.games.dragons.cards import DRAGONS
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.prices import FREE, Payment, Price
from domain.table import Pieces, Refusal

Target = tuple[Any, ...]


class Power(ABC):
    """Something that the active ruler can pay for. A target is the words of the move that say what is wanted."""

    text: str
    price: Price = FREE
    aims_at_a_seat = False
    """If so, the target begins with that seat."""
    tells_payment = False
    """Whether its own fact says what was paid."""

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return ((),)

    def offers(self, *target: Any) -> bool:
        """Whether this power is about that target at all, whatever the state of the table."""
        return True

    def price_of(self, *target: Any) -> Price:
        return self.price

    def obstacle(self, kingdom: Kingdom, /, *args: Any, **kwargs: Any) -> Refusal | None:
        """What forbids it, apart from the price."""
        return None

    def payee(self, kingdom: Kingdom, /, *args: Any, **kwargs: Any) -> Pieces:
        """Where dragons that are paid go."""
        return kingdom.lair

    @abstractmethod
    def wanted(self, /, *args: Any, **kwargs: Any) -> str:
        """The target in English, as an order: `raise a small fire dragon`."""

    @abstractmethod
    def perform(self, kingdom: Kingdom, paid: Payment, /, *args: Any, **kwargs: Any) -> None:
        """The price has been paid."""


def pay(kingdom: Kingdom, payment: Payment, payee: Pieces) -> None:
    for kind in payment:
        if kind in DRAGONS:
            kingdom.active.dragons.move(kind, payee)
        else:
            kingdom.active.hand.move(kind, kingdom.discard)
