"""One entry of a match's log, whole and unreduced. Its canonical text is what the chain hashes."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from domain.match.commands import BotPlay, Command, Play
from domain.match.dispute import ChanceAfterRewind, Dispute
from domain.shared.canonical import Json
from domain.table.actions import Audience
from domain.table.facts import StoredFact
from domain.table.handling import Handling


class Kind(StrEnum):
    CREATED = "CREATED"
    JOINED = "JOINED"
    LEFT = "LEFT"
    STARTED = "STARTED"
    MOVED = "MOVED"
    RESIGNED = "RESIGNED"
    TIMED_OUT = "TIMED_OUT"
    CLOSED = "CLOSED"
    DISPUTE = "DISPUTE"
    REWOUND = "REWOUND"
    RESULT_ACCEPTED = "RESULT_ACCEPTED"
    SEALED = "SEALED"
    DECLINED = "DECLINED"
    ABSENT = "ABSENT"
    DRAW = "DRAW"
    TIME_CALLED = "TIME_CALLED"


CAN_END_PLAY = (
    Kind.STARTED,
    Kind.MOVED,
    Kind.RESIGNED,
    Kind.TIMED_OUT,
    Kind.CLOSED,
    Kind.DRAW,
    Kind.TIME_CALLED,
)


class Status(StrEnum):
    OPEN = "OPEN"
    PLAYING = "PLAYING"
    DISPUTED = "DISPUTED"
    FINISHED = "FINISHED"
    SEALED = "SEALED"


class Restored(Struct, frozen=True, forbid_unknown_fields=True):
    """What a rewind brings back besides the table, so that applying it needs no look into the past."""

    conceded: tuple[int, ...]
    moves: int


class Again(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Marks an entry that a correction made in the place of the one at `version`."""

    version: int
    move: str | None = None


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """docs/record.md describes each field."""

    version: int
    kind: Kind
    at: int
    actor: str | None
    command: Command | None
    """None for an entry that follows by itself from the one before."""
    draws: Sequence[tuple[int, int]]
    facts: Sequence[StoredFact]
    changes: Sequence[Json]
    status: Status
    due: int | None = None
    """When the time that is running after this entry is up."""
    seat: int | None = None
    seen: Sequence[int] | None = None
    """By seat: how many hidden pieces it came to see."""
    audiences: Sequence[Audience] | None = None
    """Who sees each of the move's arguments, unless all are public."""
    match: str | None = None
    game: str | None = None
    rules_version: int | None = None
    options: Json | None = None
    position: Json | None = None
    entropy: str | None = None
    dispute: Dispute | None = None
    note: str | None = None
    to: int | None = None
    chance: ChanceAfterRewind | None = None
    restored: Restored | None = None
    signature: str | None = None
    """By the seat that sent the command."""
    handled: Sequence[Handling] | None = None
    """At a physical table: what was done with the pieces."""
    is_answer: bool = False
    """Whether the move answers a question that the referee put to a scribe."""
    again: Again | None = None

    @property
    def move(self) -> str | None:
        if isinstance(self.command, Play | BotPlay):
            return self.command.move
        return self.again.move if self.again else None
