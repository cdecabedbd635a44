"""What every power has: targets, a price, what forbids it, and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import reduce
from typing import Any, ClassVar

from domain.games.dragons.cards import DRAGONS, ELEMENTS
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.prices import FREE, Payment, Price
from domain.games.dragons.roster import HERO_COPIES
from domain.table import Argument, Pieces, Refusal, Words, number, one_of, say

Target = tuple[Any, ...]
"""The words of a move that say what is wanted, such as a seat and one of its dragons."""

SEAT = number("SEAT")
DRAGON = one_of("DRAGON", list(DRAGONS))
HERO = one_of("HERO", list(HERO_COPIES))
ELEMENT = one_of("ELEMENT", list(ELEMENTS))


class Power(ABC):
    """Something that the active ruler can pay for. Its methods take a target as separate arguments."""

    takes: ClassVar[tuple[Argument, ...]] = ()
    """How a move writes the target. A `SEAT` comes first, and must be an opponent's."""
    tells_payment: ClassVar[bool] = False
    """Whether its own fact says what was paid. Otherwise `HeroUsed` does."""
    text: Words
    price: Price = FREE

    @property
    def aims_at_a_seat(self) -> bool:
        return bool(self.takes) and self.takes[0] is SEAT

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        """The targets worth checking. Every legal one must be among them."""
        return ((),)

    def covers(self, /, *args: Any, **kwargs: Any) -> bool:
        """Whether this power has a price for the target, whatever the state of the table."""
        return True

    def price_of(self, /, *args: Any, **kwargs: Any) -> Price:
        return self.price

    def check(self, kingdom: Kingdom, /, *args: Any, **kwargs: Any) -> Refusal | None:
        """What forbids it, apart from the price."""
        return None

    def payee(self, kingdom: Kingdom, /, *args: Any, **kwargs: Any) -> Pieces:
        """Where the dragons in a payment go. Elements always go to the discard."""
        return kingdom.lair

    @abstractmethod
    def perform(self, kingdom: Kingdom, paid: Payment, /, *args: Any, **kwargs: Any) -> None:
        """Take effect. The price has been paid."""

    @abstractmethod
    def describe(self, /, *args: Any, **kwargs: Any) -> Words:
        """For labels, narrations and refusals, as an infinitive: `raise a small fire dragon`."""


def alternatives(powers: Iterable[Power]) -> Words:
    """The text of one or more powers that share a single use."""
    texts = (power.text for power in powers)
    return reduce(lambda first, second: say("{first} Or: {second}", first=first, second=second), texts)
