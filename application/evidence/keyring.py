"""The key that this process signs with, and all that are published."""

import asyncio
from contextlib import suppress

from application import threads
from application.evidence.ports import KeyStore
from application.store.errors import Unavailable
from domain.shared.canonical import Json
from domain.shared.jws import PrivateKey, PublicKey

SECONDS_BETWEEN_LOOKS = 5


class Keyring:
    """It signs from memory, so a move that is committed gets its signed receipt even if the database then fails."""

    def __init__(self, store: KeyStore, own_key: PrivateKey | None = None) -> None:
        """Blocks. `own_key` is kept outside the database. Without one, the database's is used, or made."""
        self._store, self._own_key = store, own_key
        self.published: list[PublicKey] = []
        if own_key is not None and store.keys().in_use is not None:
            store.retire()  # Or a copy of the database could go on signing in this server's name.
        self._refresh()

    async def refresh(self) -> None:
        """While the database is away, the keys stay as they are."""
        with suppress(Unavailable):
            await threads.READING.run(self._refresh)

    async def keep_fresh(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            await self.refresh()

    def _refresh(self) -> None:
        """A key that a fail-over or a restore has lost is published again, since it may have signed."""
        stored = self._store.keys()
        while (signing := self._own_key or stored.in_use) is None:
            self._store.offer(PrivateKey.generate())
            stored = self._store.keys()
        known = list(dict.fromkeys([*stored.published, *self.published, signing.public]))
        if missing := known[len(stored.published) :]:
            self._store.publish(missing)
        self.published, self.signing = known, signing


def key_set(keys: list[PublicKey]) -> Json:
    """A JWK Set."""
    return {"keys": [{**key.jwk, "kid": key.id, "alg": "EdDSA", "use": "sig"} for key in keys]}
