"""What the application needs from storage. Every method blocks, so none is called on the event loop."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol
from uuid import UUID

from domain.match.entries import Kind
from domain.match.events import MatchEvent


class Conflict(Exception):
    """Another writer has stored that version of the match."""


class Unavailable(Exception):
    """The store cannot be reached or written. A write that failed this way may have been committed."""


class Head(NamedTuple):
    """Where an event lies in the log of all matches. Positions grow in commit order, with gaps."""

    position: int
    match_id: UUID
    version: int


class Snapshot(NamedTuple):
    match_id: UUID
    version: int
    state: bytes


class EventLog(Protocol):
    def append(self, events: Sequence[MatchEvent]) -> Sequence[int]:
        """Store all of these in one transaction, or none. Returns their positions."""

    def events(self, match_id: UUID, after: int = 0, upto: int | None = None) -> list[MatchEvent]: ...

    def following(
        self, position: int, limit: int, kinds: Collection[Kind] = (), upto: int | None = None
    ) -> list[tuple[int, MatchEvent]]:
        """The events of all matches after a position, with their own positions."""

    def heads(self, position: int, limit: int, kinds: Collection[Kind] = ()) -> list[Head]:
        """Like `following`, but without reading the events."""

    def position_of(self, match_id: UUID, version: int) -> int: ...

    def last_position(self) -> int: ...

    def keep(self, snapshots: Sequence[Snapshot]) -> None: ...

    def snapshot(self, match_id: UUID, upto: int | None) -> bytes | None:
        """The latest snapshot at or before a version."""


class Player(NamedTuple):
    id: str
    name: str


class Holder(NamedTuple):
    player: Player
    banned: bool
    is_next: bool
    """The token came from a rotation, and has not been used yet."""


class Accounts(Protocol):
    def add(self, player: Player, name_key: str, token_hash: str) -> bool:
        """False if the name is taken."""

    def remember(self, names: Mapping[str, str]) -> None:
        """Keep the names in an imported record, by id. They get no token, and leave the names free to register."""

    def holders(self, token_hashes: Collection[str]) -> dict[str, Holder]:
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
