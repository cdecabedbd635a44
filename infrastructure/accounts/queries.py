"""The reads that are made both inside a change and outside one."""

from collections.abc import Collection, Iterator
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, select

from application.accounts.ports import Device, Owner, Player
from infrastructure.accounts.tables import answers, devices, players

MOST_IN_A_QUERY = 500

_WANTED = bindparam("wanted", expanding=True, type_=devices.c.token_hash.type)
_PLAYER = (players.c.id.label("player_id"), players.c.name.label("player_name"), players.c.banned)
_BY_IDENTITY = select(*_PLAYER, players.c.identity).where(players.c.identity.in_(_WANTED))
_BY_TOKEN = (
    select(
        *_PLAYER,
        *devices.c["id", "name", "last_used_at", "token_hash", "next_token_hash"],
        exists().where(answers.c.token_hash == devices.c.token_hash).label("is_in_an_answer"),
    )
    .join_from(devices, players, devices.c.player_id == players.c.id)
    .where(devices.c.token_hash.in_(_WANTED) | devices.c.next_token_hash.in_(_WANTED))
)


def owners(connection: Connection, credentials: Collection[str]) -> dict[str, Owner]:
    found = {}
    for some in in_batches(credentials):
        for row in connection.execute(_BY_TOKEN, {"wanted": some}):
            device = Device(row.id, row.name, row.last_used_at)
            found[row.token_hash] = Owner(_player(row), row.banned, device, bool(row.is_in_an_answer))
            found[row.next_token_hash] = Owner(_player(row), row.banned, device, is_new=True)
        if rest := [each for each in some if each not in found]:
            for known in connection.execute(_BY_IDENTITY, {"wanted": rest}):
                found[known.identity] = Owner(_player(known), known.banned, None, is_new=False)
    return {credential: found[credential] for credential in credentials if credential in found}


def devices_of(connection: Connection, player_id: str) -> list[Device]:
    query = select(*devices.c["id", "name", "last_used_at"]).where(devices.c.player_id == player_id)
    return [Device(*row) for row in connection.execute(query.order_by(devices.c.created_at, devices.c.id))]


def in_batches(values: Collection[str]) -> Iterator[list[str]]:
    listed = list(values)
    return (listed[start : start + MOST_IN_A_QUERY] for start in range(0, len(listed), MOST_IN_A_QUERY))


def _player(row: Row[*tuple[Any, ...]]) -> Player:
    return Player(row.player_id, row.player_name)
