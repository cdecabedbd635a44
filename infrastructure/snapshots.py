"""The `snapshots` table, as one of the library's event stores.

The library's own snapshot recorder needs another table, and fails when one version is kept twice.
"""

from collections.abc import Sequence
from typing import Any, cast
from uuid import UUID

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import AggregateRecorder, EventStore, JSONTranscoder, Mapper, StoredEvent
from sqlalchemy import Integer, LargeBinary, Text, column, select, table, text

from application.store.event_log import Snapshot
from infrastructure.database import Database

# `match_id` holds the id of an aggregate of any type, as 32 hex digits.
_snapshots = table(
    "snapshots", column("match_id", Text), column("version", Integer), column("state", LargeBinary)
)
_KEEP = text("""
    INSERT INTO snapshots VALUES (:id, :version, :state)
    ON CONFLICT (match_id, version) DO UPDATE SET state = excluded.state""")
_TOPIC = "snapshot"


def snapshot_store(database: Database) -> EventStore[UUID]:
    return EventStore(_SnapshotMapper(JSONTranscoder()), _SnapshotRecorder(database))


class _SnapshotMapper(Mapper[UUID]):
    """It leaves the state as bytes: the repository that asked for a snapshot knows which type decodes it."""

    def to_stored_event(self, domain_event: DomainEventProtocol[UUID]) -> StoredEvent:
        aggregate_id, version, state = cast(Snapshot, domain_event)
        return StoredEvent(aggregate_id, version, _TOPIC, state)

    def to_domain_event(self, stored_event: StoredEvent) -> Snapshot:
        return Snapshot(
            cast(UUID, stored_event.originator_id), stored_event.originator_version, stored_event.state
        )


class _SnapshotRecorder(AggregateRecorder):
    def __init__(self, database: Database) -> None:
        self._database = database

    def insert_events(self, stored_events: Sequence[StoredEvent], **_: Any) -> None:
        rows = [
            {"id": _hex(each.originator_id), "version": each.originator_version, "state": each.state}
            for each in stored_events
        ]
        with self._database.transaction(strict=True) as connection:
            connection.execute(_KEEP, rows)

    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> Sequence[StoredEvent]:
        version = _snapshots.c.version
        query = (
            select(version, _snapshots.c.state)
            .where(_snapshots.c.match_id == _hex(originator_id), version > (gt or 0))
            .order_by(version.desc() if desc else version)
            .limit(limit)
        )
        with self._database.transaction(strict=True) as connection:
            rows = connection.execute(query if lte is None else query.where(version <= lte))
            return [StoredEvent(originator_id, row.version, _TOPIC, row.state) for row in rows]


def _hex(aggregate_id: UUID | str) -> str:
    return cast(UUID, aggregate_id).hex
