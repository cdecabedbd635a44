"""One entry of a match's log, whole and unreduced. Its canonical text is what the chain hashes."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from domain.match.commands import BotPlay, Command, Play
from domain.table.actions import Audience
from domain.table.canonical import Json
from domain.table.facts import Told


class Kind(StrEnum):
    CREATED = "CREATED"
    JOINED = "JOINED"
    LEFT = "LEFT"
    STARTED = "STARTED"
    MOVED = "MOVED"
    RESIGNED = "RESIGNED"
    RESULT_ACCEPTED = "RESULT_ACCEPTED"
    SEALED = "SEALED"


class Status(StrEnum):
    OPEN = "OPEN"
    PLAYING = "PLAYING"
    FINISHED = "FINISHED"
    SEALED = "SEALED"


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """docs/record.md describes each field."""

    version: int
    kind: Kind
    at: int
    actor: str | None
    command: Command | None
    """None for an entry that follows by itself from the one before."""
    draws: Sequence[tuple[int, int]]
    facts: Sequence[Told]
    changes: Sequence[Json]
    status: Status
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

    @property
    def move(self) -> str | None:
        return self.command.move if isinstance(self.command, Play | BotPlay) else None
