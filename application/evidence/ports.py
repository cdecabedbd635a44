"""What signing needs from storage. Every method blocks."""

from collections.abc import Collection
from typing import NamedTuple, Protocol
from uuid import UUID

from domain.shared.jws import PrivateKey, PublicKey


class StoredKeys(NamedTuple):
    published: list[PublicKey]
    """Oldest first. None is ever taken away."""
    in_use: PrivateKey | None
    """The only one whose secret the database has."""


class KeyStore(Protocol):
    def keys(self) -> StoredKeys: ...

    def publish(self, keys: Collection[PublicKey]) -> None: ...

    def offer(self, key: PrivateKey) -> None:
        """Put it in use, unless one is. Of several processes that offer one at once, one succeeds."""

    def retire(self, successor: PrivateKey | None = None) -> None:
        """Forget the secret of the key in use."""


class ImportedSignature(NamedTuple):
    signature: str
    names: dict[str, str]
    """Those that it was made over, by player."""


class ImportedSignatures(Protocol):
    def keep(self, match_id: UUID, imported: ImportedSignature) -> None:
        """A match keeps the first that it is given."""

    def of(self, match_id: UUID) -> ImportedSignature | None: ...
