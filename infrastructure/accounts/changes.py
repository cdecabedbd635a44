"""The statements of one change to accounts. Its transaction holds the accounts' lock, so none of them can race."""

from collections.abc import Collection
from typing import Any
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, TableClause, delete, exists, insert, select, update

from application.accounts.names import NewName
from application.accounts.ports import CodeOwner, Device, Owner, Player
from infrastructure.accounts import queries
from infrastructure.accounts.tables import (
    answers,
    codes,
    devices,
    guesses,
    imported_signatures,
    looks,
    players,
    revision,
)


class SqlAccountChanges:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def is_taken(self, name: NewName) -> bool:
        return self._any(players.c.name_key == name.key) or self._any(looks.c.look.in_(name.looks.rivals))

    def add(self, player_id: str, name: NewName, identity: str | None = None) -> None:
        self._insert(players, id=player_id, name=name.text, name_key=name.key, identity=identity)
        for look in name.looks.own:
            self._insert(looks, look=look, player_id=player_id)

    def has_account(self, player_id: str) -> bool:
        return self._any(players.c.id == player_id, players.c.name_key.is_not(None))

    def has_outside_identity(self, player_id: str) -> bool:
        return self._any(players.c.id == player_id, players.c.identity.is_not(None))

    def owners(self, credentials: Collection[str]) -> dict[str, Owner]:
        return queries.owners(self._connection, credentials)

    def set_banned(self, player_id: str, banned: bool) -> None:
        self._update(players, players.c.id == player_id, banned=banned)
        self._raise_revision()

    def revoke_all(self, player_id: str) -> None:
        for table in (devices, codes, answers):
            self._delete(table, table.c.player_id == player_id)
        self._raise_revision()

    def erase(self, player_id: str, stand_in: str) -> None:
        self.revoke_all(player_id)
        self._delete(looks, looks.c.player_id == player_id)
        self._delete(
            imported_signatures, imported_signatures.c.names.contains(f'"{player_id}":', autoescape=True)
        )
        self._update(players, players.c.id == player_id, name=stand_in, name_key=None, identity=None)

    def devices(self, player_id: str) -> list[Device]:
        return queries.devices_of(self._connection, player_id)

    def add_device(self, player_id: str, name: str, token_hash: str, now: int) -> None:
        self._insert(
            devices, id=uuid4().hex, player_id=player_id, name=name, token_hash=token_hash, created_at=now
        )

    def remove_device(self, device_id: str) -> None:
        self._delete(devices, devices.c.id == device_id)
        self._raise_revision()

    def offer_token(self, device_id: str, token_hash: str) -> None:
        self._update(devices, devices.c.id == device_id, next_token_hash=token_hash)

    def adopt_token(self, token_hash: str) -> bool:
        self._delete(answers, answers.c.token_hash == token_hash)
        is_offered = devices.c.next_token_hash == token_hash
        if replaced := self._update(devices, is_offered, token_hash=token_hash, next_token_hash=None):
            self._raise_revision()
        return replaced

    def note_use(self, device_ids: Collection[str], now: int) -> None:
        for some in queries.in_batches(device_ids):
            self._update(devices, devices.c.id.in_(some), last_used_at=now)

    def add_device_code(self, player_id: str, code_hash: str, expires_at: int) -> None:
        self._insert(codes, code_hash=code_hash, player_id=player_id, expires_at=expires_at)

    def trim_device_codes(self, player_id: str, keeping: int) -> None:
        theirs = select(codes.c.code_hash).where(
            codes.c.player_id == player_id, codes.c.expires_at.is_not(None)
        )
        newest_first = self._connection.scalars(theirs.order_by(codes.c.expires_at.desc())).all()
        self._delete(codes, codes.c.code_hash.in_(newest_first[keeping:]))

    def set_recovery_code(self, player_id: str, code_hash: str) -> None:
        self._delete(codes, _recovery_code_of(player_id))
        self._insert(codes, code_hash=code_hash, player_id=player_id)

    def has_recovery_code(self, player_id: str) -> bool:
        return self._any(_recovery_code_of(player_id))

    def take_code(self, code_hash: str, now: int) -> CodeOwner | None:
        query = select(*players.c["id", "name", "banned"], codes.c.expires_at).where(
            codes.c.code_hash == code_hash, codes.c.player_id == players.c.id
        )
        row = self._connection.execute(query).first()
        if row is None or (row.expires_at is not None and row.expires_at <= now):
            return None
        self._delete(codes, codes.c.code_hash == code_hash)
        return CodeOwner(Player(row.id, row.name), row.banned, is_recovery=row.expires_at is None)

    def guesses_lapse_at(self, guesser: str) -> int:
        return self._connection.scalar(select(guesses.c.expires_at).where(guesses.c.guesser == guesser)) or 0

    def hold_guesses(self, guesser: str, until: int) -> None:
        if not self._update(guesses, guesses.c.guesser == guesser, expires_at=until):
            self._insert(guesses, guesser=guesser, expires_at=until)

    def answer(self, key: str, now: int) -> str | None:
        query = select(answers.c.answer).where(answers.c.command_key == key, answers.c.expires_at > now)
        found: str | None = self._connection.scalar(query)
        return found

    def keep_answer(self, key: str, text: str, player_id: str, token_hash: str | None, until: int) -> None:
        self._insert(
            answers,
            command_key=key,
            answer=text,
            player_id=player_id,
            token_hash=token_hash,
            expires_at=until,
        )

    def forget_expired(self, now: int) -> None:
        for table in (codes, guesses, answers):
            self._delete(table, table.c.expires_at <= now)

    def _raise_revision(self) -> None:
        self._connection.execute(update(revision).values(revision=revision.c.revision + 1))

    def _any(self, *conditions: ColumnElement[bool]) -> bool:
        return bool(self._connection.scalar(select(exists().where(*conditions))))

    def _insert(self, table: TableClause, /, **values: Any) -> None:
        self._connection.execute(insert(table), values)

    def _update(self, table: TableClause, condition: ColumnElement[bool], /, **values: Any) -> bool:
        return self._connection.execute(update(table).where(condition).values(values)).rowcount > 0

    def _delete(self, table: TableClause, condition: ColumnElement[bool]) -> None:
        self._connection.execute(delete(table).where(condition))


def _recovery_code_of(player_id: str) -> ColumnElement[bool]:
    return (codes.c.player_id == player_id) & codes.c.expires_at.is_(None)
