"""Opening a PostgreSQL database, listening to it, and what its errors mean."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, create_engine, text

from application.store.errors import Unavailable
from infrastructure.database import MOST_CONNECTIONS, Database, Failure, first_line
from infrastructure.postgres.connections import (
    IDLE_IN_TRANSACTION_SECONDS,
    IN_A_COMMAND,
    IN_A_SERVER,
    Silence,
    TimedAsyncConnection,
    TimedConnection,
)
from infrastructure.postgres.recorder import Datastore, Recorder

_CHANNEL = "ludolog_events"
_MIGRATION_LOCK = 0x6C75646F
_SECONDS_BETWEEN_PINGS = 2
_CONNECTION_DEFAULTS = {
    "application_name": "ludolog",
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}

_OUTAGES = (psycopg.OperationalError, psycopg.InterfaceError, errors.InsufficientPrivilege)
_CLASSES_OF_OUTAGE = ("25", "XX")
"""Of SQLSTATE: a transaction that is read-only or was idle for too long, and damaged files."""
_POSITIONS_ARE_UNIQUE = "ludolog_events_notification_id_key"

# A client that freezes in the middle of a pipelined batch is not "idle", so no timeout of PostgreSQL's ends it.
_END_FROZEN_SESSIONS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user
      AND application_name = current_setting('application_name') AND backend_xid IS NOT NULL
      AND wait_event_type = 'Client' AND query_start < now() - make_interval(secs => %s)"""

logger = logging.getLogger(__name__)


class PostgresDatabase(Database):
    events_table = "ludolog_events"
    position_column = "notification_id"
    poll_seconds = 1.0
    driver_error = psycopg.Error

    def __init__(self, url: str, *, serving: bool = False) -> None:
        try:
            given = conninfo_to_dict(url)
        except (psycopg.ProgrammingError, UnicodeError):
            # The driver's message would repeat the URL, password and all.
            raise Unavailable("the PostgreSQL URL is malformed") from None
        self._settings: dict[str, Any] = {**_CONNECTION_DEFAULTS, **given, "client_encoding": "UTF8"}
        self._waits = IN_A_SERVER if serving else IN_A_COMMAND
        self._check_usable()
        self._writer = secrets.token_hex(8)
        self.engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            pool_pre_ping=True,
            pool_size=MOST_CONNECTIONS,
            max_overflow=0,  # A connection beyond the pool would be opened anew for each query.
            pool_use_lifo=True,
            pool_timeout=self._waits.lock,
            hide_parameters=True,
        )
        self._datastore = Datastore({**self._settings, "waits": self._waits}, self._discard_connections)
        self.recorder = Recorder(self._datastore, self.events_table, self._writer)

    @contextmanager
    def exclusively(self) -> Iterator[Connection]:
        with self.transaction() as connection:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            yield connection

    async def listen(self, wake: Callable[[], None], reconnected: Callable[[], None]) -> None:
        on_listening = wake
        while True:
            try:
                connection = await TimedAsyncConnection.connect(**self._settings, autocommit=True)
                try:
                    await self._listen_on(connection, on_listening, wake)
                finally:
                    await connection.close()
            except psycopg.Error as error:
                logger.warning("not listening to %s: %s", self.name, first_line(error))
            on_listening = reconnected
            await asyncio.sleep(1)

    def close(self) -> None:
        self._datastore.close()
        self.engine.dispose()

    def meaning_of(self, error: Exception) -> Failure:
        if isinstance(error, errors.UniqueViolation) and error.diag.constraint_name != _POSITIONS_ARE_UNIQUE:
            return Failure.DUPLICATE
        if isinstance(error, _OUTAGES) or (getattr(error, "sqlstate", None) or "").startswith(
            _CLASSES_OF_OUTAGE
        ):
            return Failure.OUTAGE
        return Failure.BAD_VALUE if isinstance(error, psycopg.DataError) else Failure.REFUSED

    def recover_from(self, error: Exception) -> None:
        if isinstance(error, Silence | errors.ReadOnlySqlTransaction):
            # The address may lead to another server by now, and a session keeps the settings that it began with.
            self._discard_connections()
        elif isinstance(error, errors.LockNotAvailable):
            with suppress(psycopg.Error), closing(self._connect()) as connection:
                connection.execute(_END_FROZEN_SESSIONS, [IDLE_IN_TRANSACTION_SECONDS])

    async def _listen_on(
        self, connection: TimedAsyncConnection, on_listening: Callable[[], None], wake: Callable[[], None]
    ) -> None:
        await connection.execute(f"LISTEN {_CHANNEL}")
        on_listening()
        while True:
            async for notice in connection.notifies(timeout=_SECONDS_BETWEEN_PINGS):
                if notice.payload != self._writer:
                    wake()
            await connection.execute(
                f"LISTEN {_CHANNEL}"
            )  # It changes nothing, but fails if the network is silent.

    def _connect(self) -> TimedConnection:
        return TimedConnection.connect(**self._settings, waits=self._waits)

    def _discard_connections(self) -> None:
        self._datastore.pool.drain()
        # `engine.dispose` would make a new pool. Connections in use would go back to the old one, and stay open.
        self.engine.pool.dispose()

    def _check_usable(self) -> None:
        host, port, dbname = (str(self._settings.get(key, "")) for key in ("host", "port", "dbname"))
        if "@" in host + port + dbname or port.strip("0123456789,"):
            raise Unavailable("the PostgreSQL URL is malformed; percent-encode any @, : or / in its password")
        self.name = f"postgresql://{host}{':' * bool(port)}{port}/{dbname}"
        try:
            with closing(self._connect()) as connection:
                encoding = connection.info.parameter_status("server_encoding")
        except psycopg.Error as error:
            raise Unavailable(f"{self.name}: {first_line(error)}") from None
        if encoding != "UTF8":
            advice = "create one with `createdb --encoding UTF8 --template template0`, and restore any dump into it"
            raise Unavailable(f"{self.name} has the encoding {encoding}, and Ludolog needs UTF8; {advice}")
