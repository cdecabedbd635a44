"""What accounts need from storage. Every method blocks, so none is called on the event loop."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol


class Player(NamedTuple):
    id: str
    name: str


class TokenOwner(NamedTuple):
    player: Player
    banned: bool
    is_next: bool
    """The token came from a rotation, and has not been used yet."""


class Accounts(Protocol):
    def add(self, player: Player, name_key: str, token_hash: str) -> bool:
        """False if the name is taken."""

    def add_imported_names(self, names: Mapping[str, str]) -> None:
        """Keep the names in an imported record, by id. They get no token, and leave the names free to register."""

    def owners(self, token_hashes: Collection[str]) -> dict[str, TokenOwner]:
        """By hash, for those that belong to someone."""

    def offer_token(self, player_id: str, token_hash: str) -> bool:
        """A second token, which replaces the first when it is adopted. False if there is no such account."""

    def adopt_token(self, token_hash: str) -> None: ...

    def reset_token(self, player_id: str, token_hash: str) -> bool: ...

    def set_banned(self, player_id: str, banned: bool) -> None: ...

    def erase(self, player_id: str, stand_in: str) -> None: ...

    def revision(self) -> int:
        """Goes up with every change to an existing account, in any process."""

    def with_name(self, name_key: str) -> Player | None: ...

    def names(self, ids: Collection[str]) -> dict[str, str]: ...
