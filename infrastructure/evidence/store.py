"""Signing keys and imported records' signatures, in the database."""

import json
from collections.abc import Collection
from uuid import UUID

from sqlalchemy import Connection, text

from application import clock
from application.evidence.ports import ImportedSignature, StoredKeys
from domain.shared.jws import PrivateKey, PublicKey
from infrastructure.database import Database

_KEYS = text("SELECT public_key, secret FROM signing_keys ORDER BY created_at, public_key")
_ADD_KEY = text("INSERT INTO signing_keys VALUES (:public, :secret, :in_use, :now) ON CONFLICT DO NOTHING")
_RETIRE = text("UPDATE signing_keys SET secret = NULL, in_use = NULL WHERE in_use")
_KEEP = text("INSERT INTO imported_signatures VALUES (:match, :signature, :names) ON CONFLICT DO NOTHING")
_KEPT = text("SELECT signature, names FROM imported_signatures WHERE match_id = :match")


class SqlKeyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keys(self) -> StoredKeys:
        with self._database.transaction(strict=True) as connection:
            rows = connection.execute(_KEYS).all()
        in_use = next((PrivateKey.from_secret(row.secret) for row in rows if row.secret), None)
        return StoredKeys([PublicKey(row.public_key) for row in rows], in_use)

    def publish(self, keys: Collection[PublicKey]) -> None:
        with self._database.transaction(strict=True) as connection:
            for key in keys:
                _add(connection, key)

    def offer(self, key: PrivateKey) -> None:
        with self._database.transaction(strict=True) as connection:
            _add(connection, key.public, key.secret)

    def retire(self, successor: PrivateKey | None = None) -> None:
        with self._database.transaction(strict=True) as connection:
            connection.execute(_RETIRE)
            if successor is not None:
                _add(connection, successor.public, successor.secret)


def _add(connection: Connection, key: PublicKey, secret: str | None = None) -> None:
    in_use = None if secret is None else True
    connection.execute(_ADD_KEY, {"public": key.x, "secret": secret, "in_use": in_use, "now": clock.now()})


class SqlImportedSignatures:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, match_id: UUID, imported: ImportedSignature) -> None:
        row = {"match": str(match_id), "signature": imported.signature, "names": json.dumps(imported.names)}
        with self._database.transaction(strict=True) as connection:
            connection.execute(_KEEP, row)

    def of(self, match_id: UUID) -> ImportedSignature | None:
        with self._database.transaction(strict=True) as connection:
            row = connection.execute(_KEPT, {"match": str(match_id)}).first()
        return None if row is None else ImportedSignature(row.signature, json.loads(row.names))
