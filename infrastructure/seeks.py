"""The `seeks` table: each player's latest seek."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any
from uuid import UUID, uuid4

from sqlalchemy import (
    BigInteger,
    Boolean,
    ColumnElement,
    Connection,
    Double,
    Text,
    column,
    delete,
    false,
    select,
    table,
    text,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from application.matchmaking.ports import StoredSeek
from domain.matchmaking import Seek, Wish
from infrastructure.accounts.queries import in_batches
from infrastructure.database import Database

_seeks = table(
    "seeks",
    *(column(name, Text) for name in ("player_id", "game", "command_id", "cancel_id", "match_id")),
    *(column(name, BigInteger) for name in ("seats", "seconds_per_move", "since", "present_until")),
    column("rating", Double),
    column("is_served", Boolean),
)
_c = _seeks.c
_WAITING = _c.match_id.is_(None)
_TAKE_THE_LOCK = text("UPDATE seeks_lock SET held = held")
"""For each change of several rows, which could otherwise deadlock with another process's."""


class SqlSeeks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player: str) -> StoredSeek | None:
        with self._database.autocommitting() as connection:
            return next(iter(_where(connection, _c.player_id == player)), None)

    def put(self, stored: StoredSeek, replacing: StoredSeek | None) -> bool:
        seek = stored.seek
        values = {
            **seek.wish._asdict(),
            "rating": seek.rating,
            "since": seek.since,
            "command_id": stored.command_id,
        }
        values |= {"present_until": stored.present_until, "match_id": None, "is_served": False}
        is_unchanged: ColumnElement[bool] = false()
        if replacing is not None:
            match_id = None if replacing.match is None else str(replacing.match)
            is_unchanged = (_c.command_id == replacing.command_id) & (_c.match_id == match_id)
        with self._database.autocommitting() as connection:
            insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
            statement = insert(_seeks).values(player_id=seek.player, **values)
            statement = statement.on_conflict_do_update(
                index_elements=["player_id"], set_=values, where=is_unchanged
            )
            return connection.execute(statement.returning(_c.player_id)).first() is not None

    def cancel(self, player: str, command_id: str) -> None:
        own = _c.player_id == player, _WAITING, _c.cancel_id.is_distinct_from(command_id)
        with self._database.autocommitting() as connection:
            connection.execute(update(_seeks).where(*own).values(present_until=0, cancel_id=command_id))

    def unserved(self, present_after: int) -> list[StoredSeek]:
        with self._database.autocommitting() as connection:
            return _where(connection, ~_c.is_served, ~_WAITING | (_c.present_until > present_after))

    def keep_present(self, players: Collection[str], until: int, present_after: int) -> None:
        statement = (
            update(_seeks).where(_WAITING, _c.present_until > present_after).values(present_until=until)
        )
        with self._database.transaction(strict=True) as connection:
            connection.execute(_TAKE_THE_LOCK)
            for some in in_batches(players):
                connection.execute(statement.where(_c.player_id.in_(some)))

    def put_at_tables(self, now: int, group: Callable[[Sequence[Seek]], Iterable[Sequence[Seek]]]) -> None:
        with self._database.transaction(strict=True) as connection:
            connection.execute(_TAKE_THE_LOCK)
            waiting = _where(connection, _WAITING, _c.present_until > now, locking=True)
            for seeks in group([each.seek for each in waiting]):
                at_the_table = _c.player_id.in_([seek.player for seek in seeks])
                connection.execute(update(_seeks).where(at_the_table).values(match_id=str(uuid4())))

    def serve(self, matches: Collection[UUID], forget_before: int) -> None:
        has_ended = (
            (_c.is_served | _WAITING) & (_c.present_until < forget_before) & (_c.since < forget_before)
        )
        with self._database.transaction(strict=True) as connection:
            connection.execute(_TAKE_THE_LOCK)
            connection.execute(delete(_seeks).where(has_ended))
            connection.execute(
                update(_seeks).where(_c.match_id.in_(list(map(str, matches)))).values(is_served=True)
            )


def _where(
    connection: Connection, *conditions: ColumnElement[bool], locking: bool = False
) -> list[StoredSeek]:
    query = select(_seeks).where(*conditions)
    return [_stored(row) for row in connection.execute(query.with_for_update() if locking else query)]


def _stored(row: Any) -> StoredSeek:
    seek = Seek(row.player_id, Wish(row.game, row.seats, row.seconds_per_move), row.rating, row.since)
    return StoredSeek(
        seek, row.command_id, row.present_until, row.match_id and UUID(row.match_id), row.is_served
    )
