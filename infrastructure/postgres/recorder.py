"""The eventsourcing library's PostgreSQL recorder, with our own append, reading of the log and connections."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

import psycopg
from eventsourcing.persistence import InterfaceError, Notification, OperationalError, StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from eventsourcing.utils import retry
from psycopg.rows import DictRow, dict_row, tuple_row
from psycopg.sql import SQL, Identifier
from psycopg.types.numeric import Int8
from psycopg_pool import PoolTimeout

from application.store.event_log import Tip
from infrastructure.database import MOST_CONNECTIONS
from infrastructure.postgres.connections import IDLE_IN_TRANSACTION_SECONDS, Silence, TimedConnection

_POOL_WAIT_SECONDS = 0.25
"""The library tries each call ten times, 0.2 s apart, so with no connection it gives up after about 4.5 seconds."""
_TIMED_OUT = (Silence, psycopg.errors.LockNotAvailable, psycopg.errors.QueryCanceled)
_APPEND = """SELECT ludolog_append(
    %b::uuid[], %b::bigint[], %b::text[], %b::bytea[], %b::uuid[], %b::bigint[], %b::bytea[], %s) AS position"""
_SELECT = """
SELECT originator_id, originator_version, topic, state, notification_id FROM {}
WHERE notification_id BETWEEN %(first)s AND %(last)s {} ORDER BY notification_id LIMIT %(limit)s
"""
_LAST_POSITION = 2**63 - 1

_retried = retry((InterfaceError, OperationalError), max_attempts=10, wait=0.2)


class Datastore(PostgresDatastore):
    def __init__(self, settings: Mapping[str, Any], discard_connections: Callable[[], None]) -> None:
        super().__init__(
            *[""] * 5,
            connect_timeout=_POOL_WAIT_SECONDS,
            idle_in_transaction_session_timeout=IDLE_IN_TRANSACTION_SECONDS,
            pool_size=2,
            max_overflow=MOST_CONNECTIONS - 2,
        )
        self._discard_connections = discard_connections
        # The library takes no URL and no sslmode, so its pool is given the URL's settings directly.
        self.pool.kwargs = {**settings, "row_factory": dict_row}
        self.pool.connection_class = TimedConnection
        # By default the pool backs off for minutes; after an outage it should be back within a second.
        self.pool.reconnect_timeout = 1

    def register_type_adapters(self) -> None:
        """Only the library's own append needs them, and its query for them would not be retried."""

    @contextmanager
    def get_connection(self) -> Iterator[psycopg.Connection[DictRow]]:
        """The library retries its own errors. That rides out a restart, but must not multiply a timeout by ten."""
        try:
            with super().get_connection() as connection:
                yield connection
        except OperationalError as error:
            cause = error.__cause__
            if isinstance(cause, _TIMED_OUT):
                raise cause from None
            if not isinstance(cause, PoolTimeout) and connection.closed:
                self._discard_connections()  # The others are surely broken too, and each would cost an attempt.
            raise


class Recorder(PostgresApplicationRecorder):
    """Appends through `ludolog_append`, in one round trip, in place of either of the library's two ways.

    Its default takes five round trips, and holds a lock on the table while Python runs. Its one-trip function takes
    no lock, so positions could become visible out of order and readers of the log would miss events.
    """

    def __init__(self, datastore: Datastore, events_table: str, writer: str) -> None:
        """`writer` goes into each notification, so that a process can tell its own."""
        super().__init__(datastore, events_table_name=events_table)
        self._writer = writer
        select = SQL(_SELECT).format
        table = Identifier(datastore.schema, events_table)
        self._select_all = select(table, SQL("")).as_string()
        self._select_topics = select(table, SQL("AND topic = ANY(%(topics)s)")).as_string()

    @_retried
    def select_notifications(
        self,
        start: int | None,
        limit: int,
        stop: int | None = None,
        topics: Sequence[str] = (),
        *,
        inclusive_of_start: bool = True,
    ) -> Sequence[Notification]:
        """In binary. The library fetches each event as hexadecimal text, which is twice the size."""
        arguments = {
            "first": Int8(0 if start is None else start + (not inclusive_of_start)),
            "last": Int8(_LAST_POSITION if stop is None else stop),
            "topics": list(topics),
            "limit": Int8(limit),
        }
        with (
            self.datastore.get_connection() as connection,
            connection.cursor(row_factory=tuple_row) as cursor,
        ):
            cursor.execute(
                self._select_topics if topics else self._select_all, arguments, prepare=True, binary=True
            )
            return [Notification(*row) for row in cursor.fetchall()]

    @_retried
    def insert_events(
        self,
        stored_events: Sequence[StoredEvent],
        *,
        on_top_of: Sequence[Tip] = (),
        trial: bool = False,
        **_: Any,
    ) -> Sequence[int]:
        rows = [(e.originator_id, e.originator_version, e.topic, e.state) for e in stored_events]
        arguments = (*_columns(rows, 4), *_columns(on_top_of, 3), self._writer)
        with (
            self.datastore.get_connection() as connection,
            connection.transaction(force_rollback=True) if trial and rows else nullcontext(),
        ):
            return sorted(row["position"] for row in connection.execute(_APPEND, arguments, prepare=True))


def _columns(rows: Sequence[tuple[Any, ...]], width: int) -> list[list[Any] | None]:
    """With no rows each is null, since an empty list has no type of element for the driver to send."""
    return [list(column) for column in zip(*rows, strict=True)] if rows else [None] * width
