"""What matchmaking needs from a store. Every method blocks. A seek is a passing wish, so it is not in the log."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple, Protocol
from uuid import UUID

from domain.matchmaking import Seek


class StoredSeek(NamedTuple):
    """A player has at most one. It is kept for a while after it has ended, so that a repeated command is known."""

    seek: Seek
    command_id: str
    present_until: int
    """It is offered to others only until then. It is 0 once cancelled."""
    match: UUID | None = None
    """Set when it is put at a table, which is before that match is created."""
    is_served: bool = False
    """Whether that match has been created."""


class Seeks(Protocol):
    def of(self, player: str) -> StoredSeek | None: ...

    def put(self, stored: StoredSeek, replacing: StoredSeek | None) -> bool:
        """False if the player's seek has been replaced or put at a table since `replacing` was read."""

    def cancel(self, player: str, command_id: str) -> None:
        """It does nothing to a seek that is at a table, or if this command has been carried out before."""

    def unserved(self, present_after: int) -> list[StoredSeek]:
        """Those at a table whose match may not exist yet, and the others whose players were present after then."""

    def keep_present(self, players: Collection[str], until: int, present_after: int) -> None:
        """Only those who were present after a time. The others have lapsed."""

    def put_at_tables(self, now: int, group: Callable[[Sequence[Seek]], Iterable[Sequence[Seek]]]) -> None:
        """Give each group of waiting seeks a new match's id. Processes take turns at this."""

    def serve(self, matches: Collection[UUID], forget_before: int) -> None:
        """These matches exist now. It also forgets the seeks that ended long ago."""
