"""All that the store must be told to keep a type of aggregate."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Generic
from uuid import UUID

from application.store.event_log import Snapshot
from domain.shared.aggregates import A, AppliedEvent, E

SNAPSHOT_EVERY = 100
"""In versions."""


def type_name_in(topic: str) -> str:
    """`match` for `match.moved`."""
    return topic.partition(".")[0]


class AggregateType(ABC, Generic[A, E]):
    name: ClassVar[str]
    """What each of its events' topics begins with."""

    @abstractmethod
    def encode(self, event: E) -> bytes: ...

    @abstractmethod
    def decode(self, aggregate_id: UUID, version: int, topic: str, state: bytes) -> E:
        """Raises `ValueError` if it is damaged, or was stored by a newer Ludolog."""

    @abstractmethod
    def initial(self, first: E) -> A:
        """The aggregate at version 0, ready to apply this event."""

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
