"""What people can ask of a tournament."""

from enum import StrEnum

from msgspec import Struct

from domain.shared.canonical import Json

SECONDS_TO_SIT = 300
SECONDS_TO_ANSWER = 120


class Format(StrEnum):
    SWISS = "SWISS"
    ROUND_ROBIN = "ROUND_ROBIN"


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """The command that creates a tournament. They are fixed for its whole life."""

    name: str
    game: str
    format: Format
    seats_per_table: int = 2
    rounds: int | None = None
    options: Json | None = None
    arbiter: str | None = None
    seconds_per_move: int | None = None
    seconds_per_round: int | None = None
    seconds_to_sit: int = SECONDS_TO_SIT
    seconds_to_answer: int = SECONDS_TO_ANSWER
    rules_version: int = 0
    fewest_seats: int = 0
    """The smallest table that the game and its options allow. The server fills this in, and `rules_version`."""


class Enter(Struct, frozen=True):
    pass


class DropOut(Struct, frozen=True):
    pass


class Remove(Struct, frozen=True):
    player: str


class Start(Struct, frozen=True):
    pass


class CallRound(Struct, frozen=True):
    """Call time at every table of the round."""


class ReplayTable(Struct, frozen=True):
    match: str


class SkipTable(Struct, frozen=True):
    match: str


class Cancel(Struct, frozen=True):
    pass


Command = Enter | DropOut | Remove | Start | CallRound | ReplayTable | SkipTable | Cancel
