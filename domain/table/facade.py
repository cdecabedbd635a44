"""Typed access to a draft's zones and counters, so that a game's rules hold no string keys."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar
from weakref import ref

from domain.table.draft import Draft
from domain.table.facts import Fact
from domain.table.steps import Step


class Side:
    """One seat's part of the table. Subclass it and declare that seat's zones and counters."""

    def __init__(self, table: Draft, seat: int) -> None:
        self.table = table
        self.seat = seat


S = TypeVar("S", bound=Side)
T = TypeVar("T")


class derived(Generic[T]):  # noqa: N801 - it is used as a decorator, like `property`
    """A property of a side or a facade that depends only on zones. It is kept until one of them changes."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self.__doc__ = compute.__doc__

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, holder: Any, owner: type) -> T:
        """The value becomes a plain attribute, which hides this until the draft removes it."""
        value = holder.__dict__[self._name] = self._compute(holder)
        holder.table.derived.append((ref(holder), self._name))
        return value


class Facade(Generic[S]):
    """The whole table. Subclass it, name the `side` class, and declare shared zones and counters."""

    side: type[S]
    seat: None = None

    def __init__(self, table: Draft, options: Any, rules_version: int) -> None:
        self.table = table
        self.options = options
        self.rules_version = rules_version
        self.sides = [self.side(table, seat) for seat in range(table.seats)]

    @property
    def active(self) -> S:
        """The side whose turn it is."""
        return self.sides[self.table.active]

    @property
    def mover(self) -> S:
        """The side that is deciding. In a response it is not the active one."""
        return self.sides[self.table.mover]

    @property
    def is_first_round(self) -> bool:
        """Whether this is the active seat's first turn, where turns go round in order."""
        return self.table.turn <= len(self.sides)

    def after(self, side: S) -> S:
        """The next side in seat order: with two seats, the opponent."""
        return self.sides[(side.seat + 1) % len(self.sides)]

    def others(self, side: S) -> list[S]:
        """Every other side, in seat order from this one."""
        return self.sides[side.seat + 1 :] + self.sides[: side.seat]

    def tell(self, fact: Fact) -> None:
        self.table.tell(fact)

    def then(self, *steps: Step[Any]) -> None:
        """Run these once the step or move at hand is done: in the order given, ahead of all older steps."""
        self.table.then(*steps)
