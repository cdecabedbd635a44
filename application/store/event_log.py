"""What the application needs from the log of all events. Every method blocks, so none is called on the event loop."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Generic, NamedTuple, Protocol
from uuid import UUID

from domain.shared.aggregates import A, E, Event


class Logged(NamedTuple, Generic[E]):
    """An event at its place in the log. It is decoded only if `event` is called, which most readers need not do."""

    position: int
    aggregate_id: UUID
    version: int
    topic: str
    state: bytes
    event: Callable[[], E]


class Snapshot(NamedTuple):
    """An aggregate at one version, as its type encoded it."""

    originator_id: UUID
    originator_version: int
    state: bytes


class Tip(NamedTuple):
    """The last event of an aggregate, as whoever decided on it knew it."""

    aggregate_id: UUID
    version: int
    fingerprint: bytes
    """Bytes that the stored event must contain."""


Projector = Callable[[A | None, Iterable[Any]], A | None]
"""Folds a snapshot, if one comes first, and then events. It starts from None, and gives None for no events."""


class EventLog(Protocol):
    def append(
        self, events: Sequence[Event], snapshots: Sequence[Snapshot] = (), on_top_of: Sequence[Tip] = ()
    ) -> Sequence[int]:
        """Store all of these events in one transaction, or none, and return their positions.

        Raises `Conflict` if a version is taken, or one of `on_top_of` is not in the log. The snapshots are stored
        afterwards. They are only a cache, so losing them is no failure.
        """

    def check_writable(self) -> None:
        """Raise `Unavailable` if an append would. It stores nothing."""

    def load(
        self, aggregate_id: UUID, version: int | None, projector: Projector[A], *, from_snapshot: bool
    ) -> A | None:
        """An aggregate at a version from 1 on, or at its latest. None if nothing is stored under that id."""

    def events_of(self, aggregate_id: UUID, after: int = 0, upto: int | None = None) -> list[Any]:
        """One aggregate's events, by version."""

    def following(
        self, position: int, limit: int, topics: Collection[str], upto: int | None = None
    ) -> list[Logged[Any]]:
        """The events after a position that have one of these topics. With no topics it gives every event."""

    def position_of(self, aggregate_id: UUID, version: int) -> int | None: ...

    def last_position(self) -> int: ...

    def digest_at(self, position: int) -> bytes | None:
        """Of the event at a position; None if there is none. It changes only if the log has gone back."""

    def aggregate_ids(self, topics: Collection[str]) -> list[UUID]:
        """Of all that have an event with one of these topics, oldest first."""
