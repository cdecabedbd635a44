"""What accounts need from storage. Every method blocks, so none is called on the event loop.

Times are in milliseconds since 1970. A credential is a token's hash, or the key of an outside identity.
"""

from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from application.accounts.names import NewName


class Player(NamedTuple):
    id: str
    name: str


class Device(NamedTuple):
    id: str
    name: str
    last_used_at: int | None


class Owner(NamedTuple):
    """Of a credential."""

    player: Player
    banned: bool
    device: Device | None
    """None for an outside identity."""
    is_new: bool
    """Whether the token has yet to be adopted: its first use shows that the answer which held it arrived."""


class CodeOwner(NamedTuple):
    player: Player
    banned: bool
    is_recovery: bool


class AccountChanges(Protocol):
    """One transaction. Whatever ends a credential, or changes a name, raises the revision."""

    def is_taken(self, name: NewName) -> bool: ...

    def add(self, player_id: str, name: NewName, identity: str | None = None) -> None: ...

    def has_account(self, player_id: str) -> bool:
        """An erased or imported player has a name, but no account."""

    def has_outside_identity(self, player_id: str) -> bool: ...

    def owners(self, credentials: Collection[str]) -> dict[str, Owner]: ...

    def set_banned(self, player_id: str, banned: bool) -> None: ...

    def revoke_all(self, player_id: str) -> None:
        """Every device, code and kept answer."""

    def erase(self, player_id: str, stand_in: str) -> None: ...

    def devices(self, player_id: str) -> list[Device]:
        """Oldest first."""

    def add_device(self, player_id: str, name: str, token_hash: str, now: int) -> None: ...

    def remove_device(self, device_id: str) -> None: ...

    def offer_token(self, device_id: str, token_hash: str) -> None:
        """A second token, which replaces the first when it is adopted."""

    def adopt_token(self, token_hash: str) -> bool:
        """Forget the kept answer that holds it. True if it also replaces an earlier token of its device."""

    def note_use(self, device_ids: Collection[str], now: int) -> None: ...

    def add_device_code(self, player_id: str, code_hash: str, expires_at: int) -> None: ...

    def trim_device_codes(self, player_id: str, keeping: int) -> None:
        """The newest are kept."""

    def set_recovery_code(self, player_id: str, code_hash: str) -> None: ...

    def has_recovery_code(self, player_id: str) -> bool: ...

    def take_code(self, code_hash: str, now: int) -> CodeOwner | None:
        """A code can be taken once."""

    def guesses_lapse_at(self, guesser: str) -> int:
        """When the wrong guesses that are held against a caller will all have lapsed. 0 if there are none."""

    def hold_guesses(self, guesser: str, until: int) -> None: ...

    def answer(self, key: str, now: int) -> str | None: ...

    def keep_answer(
        self, key: str, text: str, player_id: str, token_hash: str | None, until: int
    ) -> None: ...

    def forget_expired(self, now: int) -> None:
        """Codes, guesses and answers."""


class Accounts(Protocol):
    def changing(self) -> AbstractContextManager[AccountChanges]:
        """These take turns, in all processes together."""

    def revision(self) -> int: ...

    def owners(self, credentials: Collection[str]) -> dict[str, Owner]:
        """For those that belong to someone."""

    def devices(self, player_id: str) -> list[Device]: ...

    def with_name(self, name_key: str) -> Player | None: ...

    def names(self, ids: Collection[str]) -> dict[str, str]: ...

    def add_imported_names(self, names: Mapping[str, str]) -> None:
        """Keep the names in an imported record, by id. They get no token, and leave the names free to register."""
