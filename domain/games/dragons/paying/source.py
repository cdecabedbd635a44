"""Who offers a power. The plain rules are here; heroes and the terrain are in `calling`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.power import Power, Target
from domain.games.dragons.paying.prices import Payment
from domain.table import Refusal, SeatName, Words, say


class Source(ABC):
    """It adds its own limits to those of its powers, such as one use a turn."""

    inability: Words
    """The sentence that refuses a target for which it has no power."""

    @abstractmethod
    def powers(self, terrain: str | None) -> Sequence[Power]:
        """All that it offers on this terrain. Of two powers for one target, the later is preferred."""

    def check(self, kingdom: Kingdom, power: Power, target: Target) -> Refusal | None:
        """What forbids using the power on this target, apart from the price."""
        return (
            self.unavailable(kingdom, power)
            or (self.out_of_reach(kingdom, target[0]) if power.aims_at_a_seat else None)
            or power.check(kingdom, *target)
        )

    def unavailable(self, kingdom: Kingdom, power: Power) -> Refusal | None:
        return None

    def out_of_reach(self, kingdom: Kingdom, seat: int) -> Refusal | None:
        if seat >= len(kingdom.sides) or seat == kingdom.active.seat:
            return Refusal(say("{seat} is not one of your opponents", seat=SeatName(seat)))
        return None

    @abstractmethod
    def mark_used(self, kingdom: Kingdom, power: Power, payment: Payment) -> None:
        """Spend this turn's use, and tell it."""

    @abstractmethod
    def label(self, kingdom: Kingdom, deed: Words) -> Words:
        """`deed` is a power's description, with its price."""

    @abstractmethod
    def narrate(self, kingdom: Kingdom, deed: Words) -> Words:
        """`deed` is a power's description. The facts that follow tell what was paid."""


class PlainRule(Source):
    """A power that every ruler has."""

    inability = say("that is beyond the plain rules.")

    def __init__(self, power: Power) -> None:
        self._power = power

    def powers(self, terrain: str | None) -> Sequence[Power]:
        return (self._power,)

    def mark_used(self, kingdom: Kingdom, power: Power, payment: Payment) -> None:
        """A plain rule is never used up."""

    def label(self, kingdom: Kingdom, deed: Words) -> Words:
        return deed

    def narrate(self, kingdom: Kingdom, deed: Words) -> Words:
        return say("{seat} chooses to {deed}.", seat=SeatName(kingdom.active.seat), deed=deed)
