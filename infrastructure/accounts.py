"""Accounts: a plain, changeable table, so that a name can be erased. Events hold only players' ids."""

from collections.abc import Collection, Mapping

from sqlalchemy import ColumnElement, Text, column, insert, select, table, text
from sqlalchemy.exc import IntegrityError

from application.ports import Player
from infrastructure.database import Database

_players = table("players", *(column(name, Text) for name in ("id", "name", "name_key", "token_hash")))


class SqlAccounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, player: Player, name_key: str, token_hash: str) -> bool:
        row = {**player._asdict(), "name_key": name_key, "token_hash": token_hash}
        try:
            with self._database.transaction() as connection:
                connection.execute(insert(_players), row)
        except IntegrityError:
            return False
        return True

    def remember(self, names: Mapping[str, str]) -> None:
        statement = text("INSERT INTO players (id, name) VALUES (:id, :name) ON CONFLICT (id) DO NOTHING")
        with self._database.transaction() as connection:
            for player in names.items():
                connection.execute(statement, Player(*player)._asdict())

    def with_token(self, token_hash: str) -> Player | None:
        return next(iter(self._where(_players.c.token_hash == token_hash)), None)

    def with_name(self, name_key: str) -> Player | None:
        return next(iter(self._where(_players.c.name_key == name_key)), None)

    def names(self, ids: Collection[str]) -> dict[str, str]:
        return dict(self._where(_players.c.id.in_(ids)))

    def _where(self, condition: ColumnElement[bool]) -> list[Player]:
        with self._database.transaction() as connection:
            return [
                Player(*row)
                for row in connection.execute(select(_players.c.id, _players.c.name).where(condition))
            ]
