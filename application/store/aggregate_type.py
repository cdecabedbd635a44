"""All that the store must be told to keep a type of aggregate."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Generic
from uuid import UUID

from application.store.event_log import Snapshot, Tip
from domain.shared.aggregates import A, AppliedEvent, E

SNAPSHOT_EVERY = 100
"""In versions."""


def type_name_in(topic: str) -> str:
    """`match` for `match.moved`."""
    return topic.partition(".")[0]


class AggregateType(ABC, Generic[A, E]):
    name: ClassVar[str]
    """What each of its events' topics begins with."""
    is_chained: ClassVar[bool] = False
    """Whether `check_link` proves that an event was decided on this very state, and not only on its version."""

    @abstractmethod
    def encode(self, event: E) -> bytes: ...

    @abstractmethod
    def decode(self, aggregate_id: UUID, version: int, topic: str, state: bytes) -> E:
        """Raises `NewerFormat` if a newer Ludolog stored it, and any other `ValueError` if it is damaged."""

    @abstractmethod
    def initial(self, first: E) -> A:
        """The aggregate at version 0, ready to apply this event."""

    @abstractmethod
    def fingerprint(self, aggregate: A) -> bytes:
        """Bytes that its last event contains once encoded, and that another event of that version would not.

        After a fail-over that loses events their versions are used again, so a version alone names no event.
        """

    def check_link(self, aggregate: A, event: E) -> None:
        """Raise `ValueError` if this stored event was not decided on this aggregate."""
        if event.originator_version != aggregate.version + 1:
            raise ValueError(f"it is missing, yet version {event.originator_version} is stored")

    def encode_snapshot(self, aggregate: A) -> bytes | None:
        """None, the default, for a type that keeps no snapshots."""
        return None

    def decode_snapshot(self, state: bytes) -> A | None:
        """None if it is damaged or in another format. The aggregate is then folded from its first event."""
        return None

    def snapshots_among(self, applied: Iterable[AppliedEvent[A, E]]) -> list[Snapshot]:
        due = (each.after for each in applied if each.after.version % SNAPSHOT_EVERY == 0)
        return [
            Snapshot(each.id, each.version, state) for each in due if (state := self.encode_snapshot(each))
        ]

    def tips_before(self, applied: Iterable[AppliedEvent[A, E]]) -> list[Tip]:
        """What must be in the log already, for these events to be stored."""
        decided_on: dict[UUID, A] = {}
        for each in applied:
            decided_on.setdefault(each.event.originator_id, each.before)
        return [
            Tip(each.id, each.version, self.fingerprint(each)) for each in decided_on.values() if each.version
        ]
