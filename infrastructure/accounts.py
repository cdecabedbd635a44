"""Accounts: a plain, changeable table, so that a name can be erased. Events hold only players' ids."""

from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import Boolean, ColumnElement, Text, column, insert, select, table, text, update

from application.accounts.ports import Player, TokenOwner
from application.store.errors import Conflict
from infrastructure.database import Database

_TEXT_COLUMNS = ("id", "name", "name_key", "token_hash", "next_token_hash")
_players = table("players", *(column(name, Text) for name in _TEXT_COLUMNS), column("banned", Boolean))
_MOST_IN_A_QUERY = 500


class SqlAccounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, player: Player, name_key: str, token_hash: str) -> bool:
        row = {**player._asdict(), "name_key": name_key, "token_hash": token_hash}
        try:
            with self._database.transaction(strict=True) as connection:
                connection.execute(insert(_players), row)
        except Conflict:
            return False
        return True

    def add_imported_names(self, names: Mapping[str, str]) -> None:
        statement = text("INSERT INTO players (id, name) VALUES (:id, :name) ON CONFLICT (id) DO NOTHING")
        with self._database.transaction(strict=True) as connection:
            for player in names.items():
                connection.execute(statement, Player(*player)._asdict())

    def owners(self, token_hashes: Collection[str]) -> dict[str, TokenOwner]:
        columns, hashes, found = _players.c, list(token_hashes), {}
        with self._database.transaction(strict=True) as connection:
            for start in range(0, len(hashes), _MOST_IN_A_QUERY):
                some = hashes[start : start + _MOST_IN_A_QUERY]
                query = select(_players).where(
                    columns.token_hash.in_(some) | columns.next_token_hash.in_(some)
                )
                for row in connection.execute(query):
                    for token_hash, is_next in ((row.token_hash, False), (row.next_token_hash, True)):
                        found[token_hash] = TokenOwner(Player(row.id, row.name), row.banned, is_next)
        return {token_hash: found[token_hash] for token_hash in hashes if token_hash in found}

    def with_name(self, name_key: str) -> Player | None:
        return next(iter(self._where(_players.c.name_key == name_key)), None)

    def names(self, ids: Collection[str]) -> dict[str, str]:
        return dict(self._where(_players.c.id.in_(ids)))

    def offer_token(self, player_id: str, token_hash: str) -> bool:
        return self._change(self._account(player_id), next_token_hash=token_hash)

    def adopt_token(self, token_hash: str) -> None:
        self._change(_players.c.next_token_hash == token_hash, token_hash=token_hash, next_token_hash=None)

    def reset_token(self, player_id: str, token_hash: str) -> bool:
        return self._change(self._account(player_id), token_hash=token_hash, next_token_hash=None)

    def set_banned(self, player_id: str, banned: bool) -> None:
        self._change(_players.c.id == player_id, banned=banned)

    def erase(self, player_id: str, stand_in: str) -> None:
        self._change(
            _players.c.id == player_id, name=stand_in, name_key=None, token_hash=None, next_token_hash=None
        )

    def revision(self) -> int:
        with self._database.transaction(strict=True) as connection:
            return int(connection.execute(text("SELECT revision FROM players_revision")).scalar_one())

    def _account(self, player_id: str) -> ColumnElement[bool]:
        """An erased or imported player has a row, but no account."""
        return (_players.c.id == player_id) & _players.c.name_key.is_not(None)

    def _change(self, condition: ColumnElement[bool], **values: Any) -> bool:
        with self._database.transaction(strict=True) as connection:
            connection.execute(text("UPDATE players_revision SET revision = revision + 1"))
            return connection.execute(update(_players).where(condition).values(values)).rowcount > 0

    def _where(self, condition: ColumnElement[bool]) -> list[Player]:
        with self._database.transaction(strict=True) as connection:
            rows = connection.execute(select(_players.c.id, _players.c.name).where(condition))
            return [Player(*row) for row in rows]
