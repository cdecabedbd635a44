"""The `processes` table: one row for each server process, with its latest heartbeat."""

from sqlalchemy import text

from application.scheduling.deadline_policy import Beat
from infrastructure.database import Database

_FORGET_AFTER_MS = 3_600_000

_STORE = text("""
    INSERT INTO processes VALUES (:id, :at, :steady_since)
    ON CONFLICT (id) DO UPDATE SET beat_at = excluded.beat_at, steady_since = excluded.steady_since""")
_OTHERS = text("SELECT id, beat_at, steady_since FROM processes WHERE id <> :id")
_REMOVE = text("DELETE FROM processes WHERE id = :id")


class SqlBeats:
    def __init__(self, database: Database) -> None:
        self._database = database

    def exchange(self, process: str, beat: Beat) -> list[Beat]:
        with self._database.autocommitting() as connection:
            connection.execute(_STORE, {"id": process, **beat._asdict()})
            others = connection.execute(_OTHERS, {"id": process}).all()
            for killed in (row for row in others if row.beat_at < beat.at - _FORGET_AFTER_MS):
                connection.execute(_REMOVE, {"id": killed.id})
        return [Beat(row.beat_at, row.steady_since) for row in others]

    def remove(self, process: str) -> None:
        with self._database.autocommitting() as connection:
            connection.execute(_REMOVE, {"id": process})
