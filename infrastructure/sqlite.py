"""A SQLite file as the store: nothing to set up, and one writer at a time."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteDatastore
from sqlalchemy import URL, Connection, create_engine

from application.store.errors import Unavailable
from infrastructure.database import Database

_BUSY_SECONDS = 10


class SqliteDatabase(Database):
    events_table = "stored_events"
    position_column = "rowid"
    poll_seconds = 0.05

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        path = path.expanduser().absolute()
        self._open_in_wal_mode(path)
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": _BUSY_SECONDS},
            hide_parameters=True,
        )
        self._datastore = SQLiteDatastore(
            path.as_uri(), lock_timeout=_BUSY_SECONDS, pool_timeout=_BUSY_SECONDS
        )
        self.recorder = SQLiteApplicationRecorder(self._datastore, self.events_table)

    @contextmanager
    def exclusively(self) -> Iterator[Connection]:
        with self.transaction() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    async def listen(self, wake: Callable[[], None]) -> None:
        """SQLite has no notifications; its short poll stands in for them."""

    def close(self) -> None:
        self._datastore.close()
        self.engine.dispose()

    def _open_in_wal_mode(self, path: Path) -> None:
        """Changing the mode ignores the busy timeout, so processes that start together take turns here."""
        give_up = time.monotonic() + _BUSY_SECONDS
        while True:
            try:
                # The file holds every seed and hand, so only its owner may read it.
                if not path.exists():
                    path.touch(0o600)
                with closing(sqlite3.connect(path, timeout=_BUSY_SECONDS)) as connection:
                    connection.execute("PRAGMA journal_mode=WAL")
                return
            except OSError as error:
                raise Unavailable(f"{self.name}: {error.strerror}") from error
            except sqlite3.Error as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise Unavailable(f"{self.name}: {error}") from error
                time.sleep(0.02)
