"""The `processes` table: one row for each server process, with its latest heartbeat."""

from sqlalchemy import text

from application.scheduling.beat import Beat
from infrastructure.database import Database

FORGET_AFTER_SECONDS = 300
"""Until then a silent process may only be frozen, with clients still sending it their moves."""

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
            stored = others.pop(process, None)
            if others or self._must_store_when_alone(beat, stored):
                connection.execute(_STORE, {"id": process, **beat._asdict()})
            for killed in (
                each for each in others if others[each].at < beat.at - 1000 * FORGET_AFTER_SECONDS
            ):
                connection.execute(_REMOVE, {"id": killed})
        return list(others.values())

    def remove(self, process: str) -> None:
        with self._database.autocommitting() as connection:
            connection.execute(_REMOVE, {"id": process})

    def _must_store_when_alone(self, beat: Beat, stored: Beat | None) -> bool:
        """While all is well, a SQLite file is left untouched: each write makes its `.backup` start again."""
        return (
            self._database.engine.name != "sqlite"
            or stored is None
            or stored.steady_since != beat.steady_since
        )
