"""The log of all events, as an application of the eventsourcing library."""

import logging
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any, cast
from uuid import UUID

from eventsourcing.application import AggregateNotFoundError, Application, Repository
from eventsourcing.persistence import ApplicationRecorder, EventStore
from eventsourcing.utils import Environment, EnvType
from sqlalchemy import BigInteger, Text, Uuid, column, func, select, table

from application.store.aggregate_type import AggregateType
from application.store.errors import Conflict, Unavailable
from application.store.event_log import Logged, Projector, Snapshot, Tip
from domain.shared.aggregates import A, Event
from infrastructure.database import Database
from infrastructure.mapping import EventMapper
from infrastructure.snapshots import snapshot_store

logger = logging.getLogger(__name__)


class SqlEventStore(Application[UUID]):
    """The `EventLog` on either database. The `construct_` methods tell the library which parts to use."""

    name = "ludolog"

    def __init__(self, database: Database, types: Iterable[AggregateType[Any, Any]]) -> None:
        self._database = database
        self._mapper = EventMapper(types)
        self._refused: Sequence[Event] = ()
        self._snapshots = snapshot_store(database)
        super().__init__()
        self._without_snapshots = Repository(self.events)
        self._rows = table(
            database.events_table,
            column(database.position_column, BigInteger),
            column("originator_id", Uuid),
            column("originator_version", BigInteger),
            column("topic", Text),
        )

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """The process's environment is left out: a stray `CIPHER_KEY` or `PERSISTENCE_MODULE` must change nothing."""
        return Environment(name, {"IS_SNAPSHOTTING_ENABLED": "y"})

    def construct_mapper(self) -> EventMapper:
        return self._mapper

    def construct_recorder(self) -> ApplicationRecorder:
        return self._database.recorder

    def construct_snapshot_store(self) -> EventStore[UUID]:
        return self._snapshots

    def append(
        self, events: Sequence[Event], snapshots: Sequence[Snapshot] = (), on_top_of: Sequence[Tip] = ()
    ) -> Sequence[int]:
        try:
            with self._database.translating_errors():
                positions = [each.notification.id for each in self.events.put(events, on_top_of=on_top_of)]
        except Unavailable:
            self._refused = events
            raise
        self._refused = ()
        try:
            if snapshots:
                self._snapshots.put(snapshots)
        except Unavailable as error:
            logger.warning("snapshots were not kept: %s", error)
        return positions

    def check_writable(self) -> None:
        """Some faults refuse only real rows, as a full disk may, so the last append that failed is tried again."""
        with suppress(Conflict), self._database.translating_errors():
            self.events.put(self._refused, trial=True)
        self._refused = ()

    def load(
        self, aggregate_id: UUID, version: int | None, projector: Projector[A], *, from_snapshot: bool
    ) -> A | None:
        repository = self.repository if from_snapshot else self._without_snapshots
        fold: Any = (
            projector  # The library's types ask for aggregates with its own attributes, which it never reads.
        )
        try:
            with self._database.translating_errors():
                aggregate: A = repository.get(aggregate_id, version=version, projector_func=fold)
        except AggregateNotFoundError:
            return None
        return aggregate

    def events_of(self, aggregate_id: UUID, after: int = 0, upto: int | None = None) -> list[Any]:
        with self._database.translating_errors():
            return list(self.events.get(aggregate_id, gt=after, lte=upto))

    def following(
        self, position: int, limit: int, topics: Collection[str], upto: int | None = None
    ) -> list[Logged[Any]]:
        with self._database.translating_errors():
            stored = self.recorder.select_notifications(position + 1, limit, upto, list(topics))
        decode = self._mapper.to_domain_event
        return [
            Logged(
                row.id,
                cast(UUID, row.originator_id),
                row.originator_version,
                row.topic,
                row.state,
                partial(decode, row),
            )
            for row in stored
        ]

    def position_of(self, aggregate_id: UUID, version: int) -> int | None:
        at, of_aggregate, of_version, _ = self._rows.c
        query = select(at).where(of_aggregate == aggregate_id, of_version == version)
        with self._database.transaction(strict=True) as connection:
            position: int | None = connection.scalar(query)
        return position

    def last_position(self) -> int:
        with self._database.translating_errors():
            return self.recorder.max_notification_id() or 0

    def digest_at(self, position: int) -> bytes | None:
        with self._database.translating_errors():
            found = self.recorder.select_notifications(position, 1, position)
        return next((sha256(b"%a%a" % (each.originator_id, each.state)).digest() for each in found), None)

    def aggregate_ids(self, topics: Collection[str]) -> list[UUID]:
        at, aggregate_id, _, topic = self._rows.c
        query = select(aggregate_id).where(topic.in_(topics)).group_by(aggregate_id).order_by(func.min(at))
        with self._database.transaction(strict=True) as connection:
            return list(connection.scalars(query))
