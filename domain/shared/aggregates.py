"""What every aggregate has in common: it is an immutable value, and the fold of its own events."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Generic, Protocol, Self, TypeVar
from uuid import UUID

from msgspec import Struct


class Event(Struct, frozen=True, kw_only=True):
    """`originator_id` and `originator_version` are eventsourcing's names for the aggregate's id and version."""

    originator_id: UUID
    originator_version: int
    command_id: str | None = None
    """Set on the first event of each command that the server took."""
    request_digest: str | None = None
    """A digest of the command as it was sent, to tell a repeat from a reused id."""

    @property
    def topic(self) -> str:
        """The aggregate's type and the kind of event, such as `match.moved`. It is stored, so it never changes."""
        raise NotImplementedError

    @property
    def sender(self) -> str | None:
        """On the first event of a command: who sent it, or None for the server itself."""
        raise NotImplementedError


class Aggregate(Protocol):
    @property
    def id(self) -> UUID: ...

    @property
    def version(self) -> int:
        """The number of events applied."""

    def apply(self, event: Any, /) -> Self:
        """The aggregate after its next event. This runs no rules, and reads no clock and no chance."""


A = TypeVar("A", bound=Aggregate)
E = TypeVar("E", bound=Event)


class AppliedEvent(Generic[A, E]):
    """One event, with its aggregate before and after it."""

    __slots__ = ("after", "before", "event", "founded", "memo")

    def __init__(self, before: A, event: E, after: A | None = None) -> None:
        """`after` is worked out, unless the caller has it already."""
        self.before = before
        self.event = event
        self.after: A = before.apply(event) if after is None else after
        self.founded: Sequence[Event] = ()
        """The first events of other aggregates, which are stored with this one or not at all."""
        self.memo: dict[Hashable, Any] = {}
        """What readers have worked out from this event, kept so that the next reader need not."""


def to_store(applied: Iterable[AppliedEvent[Any, Any]]) -> list[Event]:
    return [event for each in applied for event in (each.event, *each.founded)]


def apply_all(aggregate: A, events: Iterable[E]) -> list[AppliedEvent[A, E]]:
    applied = []
    for event in events:
        applied.append(latest := AppliedEvent(aggregate, event))
        aggregate = latest.after
    return applied
