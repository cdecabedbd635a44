"""A SQLite file as the store: nothing to set up, and one writer at a time."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteDatastore
from sqlalchemy import URL, Connection, create_engine

from application.store.errors import Conflict, Unavailable
from application.store.event_log import Tip
from infrastructure.database import MOST_CONNECTIONS, Database, Failure
from infrastructure.write_turns import WriteTurns

_SERVER_BUSY_SECONDS = 5
_COMMAND_BUSY_SECONDS = 30
"""How long to wait for another writer: in a server, and in a command such as `ludolog import`."""

_DUPLICATES = (sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY, sqlite3.SQLITE_CONSTRAINT_UNIQUE)
_REFUSALS = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)
_PRIMARY_CODE = 0xFF
_TAKE_THE_LOCK = "INSERT INTO stored_events SELECT * FROM stored_events WHERE false"
_HOLDS = "SELECT 1 FROM stored_events WHERE originator_id = ? AND originator_version = ? AND instr(state, ?)"


class _Recorder(SQLiteApplicationRecorder):
    def __init__(self, datastore: SQLiteDatastore, events_table: str, turns: WriteTurns) -> None:
        super().__init__(datastore, events_table)
        self._turns = turns

    def insert_events(
        self,
        stored_events: Sequence[StoredEvent],
        *,
        on_top_of: Sequence[Tip] = (),
        trial: bool = False,
        **_: Any,
    ) -> Sequence[int] | None:
        turn = self._turns.background() if trial else self._turns.urgent()
        with turn, self.datastore.transaction(commit=not trial) as cursor:
            # Insert first: a transaction that has already read fails at once if another is writing, and does not wait.
            if not stored_events:
                cursor.execute(_TAKE_THE_LOCK)
            positions = self._insert_events(cursor, stored_events)
            for tip in on_top_of:
                cursor.execute(_HOLDS, (tip.aggregate_id.hex, tip.version, tip.fingerprint))
                if cursor.fetchone() is None:
                    raise Conflict
            return positions


class SqliteDatabase(Database):
    events_table = "stored_events"
    position_column = "rowid"
    poll_seconds = 0.05
    driver_error = sqlite3.Error

    def __init__(self, path: Path, *, serving: bool = False) -> None:
        self.name = str(path)
        self._busy_seconds = _SERVER_BUSY_SECONDS if serving else _COMMAND_BUSY_SECONDS
        path = path.expanduser().absolute()
        self._open_in_wal_mode(path)
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": self._busy_seconds},
            max_overflow=MOST_CONNECTIONS,
            hide_parameters=True,
        )
        self._datastore = SQLiteDatastore(
            path.as_uri(),
            lock_timeout=self._busy_seconds,
            pool_timeout=self._busy_seconds,
            max_overflow=MOST_CONNECTIONS,
        )
        self._turns = WriteTurns()
        self.recorder = _Recorder(self._datastore, self.events_table, self._turns)

    @contextmanager
    def background_write(self) -> Iterator[Connection]:
        with self._turns.background(), self.transaction() as connection:
            yield connection

    @contextmanager
    def exclusively(self) -> Iterator[Connection]:
        with self.transaction() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    async def listen(self, wake: Callable[[], None], reconnected: Callable[[], None]) -> None:
        """SQLite has no notifications; its short poll stands in for them."""

    def close(self) -> None:
        self._datastore.close()
        self.engine.dispose()

    def meaning_of(self, error: Exception) -> Failure:
        code: int | None = getattr(error, "sqlite_errorcode", None)
        if code is None:
            return Failure.BAD_VALUE
        if code in _DUPLICATES:
            return Failure.DUPLICATE
        return Failure.REFUSED if code & _PRIMARY_CODE in _REFUSALS else Failure.OUTAGE

    def _open_in_wal_mode(self, path: Path) -> None:
        """Changing the mode ignores the busy timeout, so processes that start together take turns here."""
        give_up = time.monotonic() + self._busy_seconds
        while True:
            try:
                # The file holds every seed and hand, so only its owner may read it.
                if not path.exists():
                    path.touch(0o600)
                with closing(sqlite3.connect(path, timeout=self._busy_seconds)) as connection:
                    connection.execute("PRAGMA journal_mode=WAL")
                return
            except OSError as error:
                raise Unavailable(f"{self.name}: {error.strerror}") from error
            except sqlite3.Error as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise Unavailable(f"{self.name}: {error}") from error
                time.sleep(0.02)
