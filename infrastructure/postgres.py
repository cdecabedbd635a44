"""PostgreSQL as the store, shared by any number of processes."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from eventsourcing.persistence import InterfaceError, OperationalError, StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from eventsourcing.utils import retry
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row
from sqlalchemy import Connection, create_engine, text

from application.store.errors import Unavailable
from infrastructure.database import Database, first_line

_CHANNEL = "ludolog_events"
_MIGRATION_LOCK = 0x6C75646F
_POOL_WAIT_SECONDS = 0.25
"""The library tries each call ten times, 0.2 s apart, so a call gives up after about five seconds."""
_CONNECTION_DEFAULTS = {
    "application_name": "ludolog",
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}

logger = logging.getLogger(__name__)


class _Recorder(PostgresApplicationRecorder):
    """Appends through `ludolog_append`, in one round trip, in place of either of the library's two ways.

    Its default takes five round trips, and holds the log's lock while Python runs. Its one-trip function takes
    no lock, so positions could become visible out of order and readers of the log would miss events.
    """

    writer = ""

    @retry((InterfaceError, OperationalError), max_attempts=10, wait=0.2)
    def insert_events(self, stored_events: Sequence[StoredEvent], **_: Any) -> Sequence[int]:
        rows = [(e.originator_id, e.originator_version, e.topic, e.state) for e in stored_events]
        with self.datastore.get_connection() as connection:
            cursor = connection.execute(
                "SELECT ludolog_append(%b::uuid[], %b::bigint[], %b::text[], %b::bytea[], %s) AS position",
                (*map(list, zip(*rows, strict=True)), self.writer),
                prepare=True,
            )
            return sorted(row["position"] for row in cursor.fetchall())


class PostgresDatabase(Database):
    events_table = "ludolog_events"
    position_column = "notification_id"
    poll_seconds = 1.0

    def __init__(self, url: str) -> None:
        try:
            self._settings: dict[str, Any] = _CONNECTION_DEFAULTS | conninfo_to_dict(url)
        except (psycopg.ProgrammingError, UnicodeError):
            # The driver's message would repeat the URL, password and all.
            raise Unavailable("the PostgreSQL URL is malformed") from None
        self._check_reachable()
        self._writer = secrets.token_hex(8)
        self.engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            pool_pre_ping=True,
            pool_size=15,
            max_overflow=0,  # A connection beyond the pool would be opened anew for each query.
            pool_use_lifo=True,
            pool_timeout=5,
            hide_parameters=True,
        )
        self._datastore = PostgresDatastore(
            "", "", "", "", "", connect_timeout=_POOL_WAIT_SECONDS, pool_size=2, max_overflow=6
        )
        # The library takes no URL and no sslmode, so its pool is given the URL's settings directly.
        self._datastore.pool.kwargs = {**self._settings, "row_factory": dict_row}
        # By default the pool backs off for minutes; after an outage it should be back within a second.
        self._datastore.pool.reconnect_timeout = 1
        self.recorder = recorder = _Recorder(self._datastore, events_table_name=self.events_table)
        recorder.writer = self._writer

    @contextmanager
    def exclusively(self) -> Iterator[Connection]:
        with self.transaction() as connection:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            yield connection

    async def listen(self, wake: Callable[[], None]) -> None:
        while True:
            try:
                async with await psycopg.AsyncConnection.connect(
                    **self._settings, autocommit=True
                ) as connection:
                    await connection.execute(f"LISTEN {_CHANNEL}")
                    wake()
                    async for notice in connection.notifies():
                        if notice.payload != self._writer:
                            wake()
            except psycopg.Error as error:
                logger.warning("not listening to %s: %s", self.name, first_line(error))
            await asyncio.sleep(1)

    def close(self) -> None:
        self._datastore.close()
        self.engine.dispose()

    def _connect(self) -> psycopg.Connection[Any]:
        return psycopg.connect(**self._settings)

    def _check_reachable(self) -> None:
        host, port, dbname = (str(self._settings.get(key, "")) for key in ("host", "port", "dbname"))
        if "@" in host + port + dbname or port.strip("0123456789,"):
            raise Unavailable("the PostgreSQL URL is malformed; percent-encode any @, : or / in its password")
        self.name = f"postgresql://{host}{':' * bool(port)}{port}/{dbname}"
        try:
            self._connect().close()
        except psycopg.Error as error:
            raise Unavailable(f"{self.name}: {first_line(error)}") from None
