"""What can happen to a tournament. Each is stored under its class's name in snake case."""

from typing import get_args
from uuid import UUID

from msgspec import Struct

from domain.shared.aggregates import Event
from domain.shared.words import snake_case
from domain.table.state import Outcome
from domain.tournament.commands import Terms


class Seating(Struct, frozen=True):
    match: UUID
    players: tuple[str, ...]
    """In seat order."""


class Change(Struct, frozen=True, forbid_unknown_fields=True, tag_field="name", tag=snake_case):
    pass


class Created(Change, frozen=True):
    terms: Terms


class Entered(Change, frozen=True):
    player: str


class DroppedOut(Change, frozen=True):
    player: str


class Removed(Change, frozen=True):
    player: str


class Started(Change, frozen=True):
    rounds: int
    order: tuple[str, ...]
    """The entrants, as the lots fell."""


class RoundOpened(Change, frozen=True):
    """Its matches are created in the same transaction."""

    number: int
    tables: tuple[Seating, ...]
    byes: tuple[str, ...]
    ends_at: int | None


class TimeCalled(Change, frozen=True):
    pass


class TableCounted(Change, frozen=True):
    match: UUID
    outcome: Outcome
    receipt: str
    """Of the match's seal."""
    is_void: bool


class TableReplayed(Change, frozen=True):
    """The new match is created in the same transaction."""

    match: UUID
    new_match: UUID
    ends_at: int | None


class TableSkipped(Change, frozen=True):
    match: UUID


class Finished(Change, frozen=True):
    pass


class Cancelled(Change, frozen=True):
    pass


AnyChange = (
    Created
    | Entered
    | DroppedOut
    | Removed
    | Started
    | RoundOpened
    | TimeCalled
    | TableCounted
    | TableReplayed
    | TableSkipped
    | Finished
    | Cancelled
)

TOPICS: dict[type[Change], str] = {
    kind: f"tournament.{snake_case(kind.__name__)}" for kind in get_args(AnyChange)
}


class TournamentEvent(Event, frozen=True, kw_only=True):
    id: str
    """Random. It tells this event from another that a fail-over may put in its place."""
    at: int
    actor: str | None
    change: Change

    @property
    def topic(self) -> str:
        return TOPICS[type(self.change)]

    @property
    def sender(self) -> str | None:
        return self.actor
