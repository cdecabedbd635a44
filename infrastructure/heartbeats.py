"""The `processes` table: one row for each server process, with its latest heartbeat."""

from collections.abc import Iterable

from sqlalchemy import text

from application.scheduling.deadline_policy import Beat
from infrastructure.database import Database

_ALIVE_FOR_MS = 60_000
_FORGET_AFTER_MS = 3_600_000

_STORE = text("""
    INSERT INTO processes VALUES (:id, :at, :steady_since)
    ON CONFLICT (id) DO UPDATE SET beat_at = excluded.beat_at, steady_since = excluded.steady_since""")
_ALL = text("SELECT id, beat_at, steady_since FROM processes")
_REMOVE = text("DELETE FROM processes WHERE id = :id")


class SqlBeats:
    def __init__(self, database: Database) -> None:
        self._database = database

    def exchange(self, process: str, beat: Beat) -> list[Beat]:
        with self._database.autocommitting() as connection:
            others = {row.id: Beat(row.beat_at, row.steady_since) for row in connection.execute(_ALL)}
            if self._must_store(beat, others.pop(process, None), others.values()):
                connection.execute(_STORE, {"id": process, **beat._asdict()})
            for killed in (each for each in others if others[each].at < beat.at - _FORGET_AFTER_MS):
                connection.execute(_REMOVE, {"id": killed})
        return list(others.values())

    def remove(self, process: str) -> None:
        with self._database.autocommitting() as connection:
            connection.execute(_REMOVE, {"id": process})

    def _must_store(self, beat: Beat, stored: Beat | None, others: Iterable[Beat]) -> bool:
        """A process that is alone on a SQLite file, and well, leaves it untouched: each write restarts a `.backup`."""
        if (
            self._database.engine.name != "sqlite"
            or stored is None
            or stored.steady_since != beat.steady_since
        ):
            return True
        return any(other.at > beat.at - _ALIVE_FOR_MS for other in others)
