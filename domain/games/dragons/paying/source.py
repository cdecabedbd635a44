"""Who offers a power. The plain rules are here; heroes and the terrain are in `calling`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from domain.games.dragons.cards import named
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.power import Power, Target
from domain.games.dragons.paying.prices import Payment
from domain.table import Refusal


class Source(ABC):
    """It adds its own limits to those of its powers, such as one use a turn."""

    title: str
    """Its name in a refusal."""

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
            return Refusal(f"seat {seat} is not one of your opponents")
        return None

    @abstractmethod
    def mark_used(self, kingdom: Kingdom, power: Power, payment: Payment) -> None:
        """Spend this turn's use, and tell it."""

    def label(self, description: str) -> str:
        return f"{named(self)}: {description}"


class PlainRule(Source):
    """A power that every ruler has."""

    title = "the plain rules"

    def __init__(self, power: Power) -> None:
        self._power = power

    def powers(self, terrain: str | None) -> Sequence[Power]:
        return (self._power,)

    def mark_used(self, kingdom: Kingdom, power: Power, payment: Payment) -> None:
        """A plain rule is never used up."""

    def label(self, description: str) -> str:
        return description[0].upper() + description[1:]
