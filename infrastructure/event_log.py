"""The log of all matches, on the eventsourcing library's recorders."""

from collections.abc import Collection, Sequence
from typing import cast
from uuid import UUID

from eventsourcing.persistence import EventStore, IntegrityError
from sqlalchemy import BigInteger, Uuid, column, select, table, text

from application.ports import Conflict, Head, Snapshot
from domain.match.entries import Kind
from domain.match.events import MatchEvent, topic_of
from infrastructure.database import Database
from infrastructure.mapping import EventMapper

_KEEP = text("""
    INSERT INTO snapshots VALUES (:match_id, :version, :state)
    ON CONFLICT (match_id, version) DO UPDATE SET state = excluded.state""")
_LATEST_SNAPSHOT = text("""
    SELECT state FROM snapshots WHERE match_id = :match_id AND version <= :upto ORDER BY version DESC LIMIT 1""")
_ANY_VERSION = 2**31 - 1


class SqlEventLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._mapper = EventMapper()
        self._store = EventStore(self._mapper, database.recorder)
        self._position = column(database.position_column, BigInteger)
        self._match, self._version = column("originator_id", Uuid), column("originator_version", BigInteger)
        self._heads = select(table(database.events_table, self._position, self._match, self._version))

    def append(self, events: Sequence[MatchEvent]) -> Sequence[int]:
        try:
            with self._database.reaching():
                return [recording.notification.id for recording in self._store.put(events)]
        except IntegrityError as error:
            raise Conflict from error

    def events(self, match_id: UUID, after: int = 0, upto: int | None = None) -> list[MatchEvent]:
        with self._database.reaching():
            return cast(list[MatchEvent], list(self._store.get(match_id, gt=after, lte=upto)))

    def following(
        self, position: int, limit: int, kinds: Collection[Kind] = (), upto: int | None = None
    ) -> list[tuple[int, MatchEvent]]:
        topics = [topic_of(kind) for kind in kinds]
        with self._database.reaching():
            stored = self._database.recorder.select_notifications(position + 1, limit, upto, topics)
        return [(notification.id, self._mapper.to_domain_event(notification)) for notification in stored]

    def heads(self, position: int, limit: int, kinds: Collection[Kind] = ()) -> list[Head]:
        query = self._heads.where(self._position > position).order_by(self._position).limit(limit)
        if kinds:
            query = query.where(column("topic").in_([topic_of(kind) for kind in kinds]))
        with self._database.transaction() as connection:
            return [Head(*row) for row in connection.execute(query)]

    def position_of(self, match_id: UUID, version: int) -> int:
        query = self._heads.where(self._match == match_id, self._version == version)
        with self._database.transaction() as connection:
            return Head(*connection.execute(query).one()).position

    def last_position(self) -> int:
        with self._database.reaching():
            return self._database.recorder.max_notification_id() or 0

    def keep(self, snapshots: Sequence[Snapshot]) -> None:
        with self._database.transaction() as connection:
            connection.execute(_KEEP, [{**s._asdict(), "match_id": s.match_id.hex} for s in snapshots])

    def snapshot(self, match_id: UUID, upto: int | None) -> bytes | None:
        wanted = {"match_id": match_id.hex, "upto": _ANY_VERSION if upto is None else upto}
        with self._database.transaction() as connection:
            state: bytes | None = connection.scalar(_LATEST_SNAPSHOT, wanted)
            return state
