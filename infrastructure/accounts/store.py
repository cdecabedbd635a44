"""Reading accounts, and beginning a change to them."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from sqlalchemy import ColumnElement, select, text, update

from application.accounts.ports import Device, Owner, Player
from infrastructure.accounts import queries
from infrastructure.accounts.changes import SqlAccountChanges
from infrastructure.accounts.tables import players, revision
from infrastructure.database import Database

_TAKE_THE_LOCK = update(revision).values(revision=revision.c.revision)
_REVISION = text("SELECT revision FROM players_revision")


class SqlAccounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    @contextmanager
    def changing(self) -> Iterator[SqlAccountChanges]:
        with self._database.transaction(strict=True) as connection:
            connection.execute(_TAKE_THE_LOCK)
            yield SqlAccountChanges(connection)

    def revision(self) -> int:
        with self._database.transaction(strict=True) as connection:
            return int(connection.execute(_REVISION).scalar_one())

    def owners(self, credentials: Collection[str]) -> dict[str, Owner]:
        with self._database.transaction(strict=True) as connection:
            return queries.owners(connection, credentials)

    def devices(self, player_id: str) -> list[Device]:
        with self._database.transaction(strict=True) as connection:
            return queries.devices_of(connection, player_id)

    def with_name(self, name_key: str) -> Player | None:
        return next(iter(self._where(players.c.name_key == name_key)), None)

    def names(self, ids: Collection[str]) -> dict[str, str]:
        return dict(self._where(players.c.id.in_(ids)))

    def add_imported_names(self, names: Mapping[str, str]) -> None:
        statement = text("INSERT INTO players (id, name) VALUES (:id, :name) ON CONFLICT (id) DO NOTHING")
        with self._database.transaction(strict=True) as connection:
            for player in names.items():
                connection.execute(statement, Player(*player)._asdict())

    def _where(self, condition: ColumnElement[bool]) -> list[Player]:
        with self._database.transaction(strict=True) as connection:
            rows = connection.execute(select(players.c.id, players.c.name).where(condition))
            return [Player(*row) for row in rows]
