"""What can be asked of a match. The modules beside this one decide these commands, and `deciding` lists them.

An entry stores the command that caused it, under its class's name in snake case, so that it can be run again.
"""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from domain.match.dispute import ChanceAfterRewind, Verdict
from domain.shared.canonical import Json
from domain.shared.words import snake_case
from domain.table.bots.levels import BotLevel

LATEST_PROCEDURE = 2
"""The version of what a match itself decides, whatever its game. docs/record.md says how the versions differ."""


class Origin(StrEnum):
    LIVE = "LIVE"
    SIMULATED = "SIMULATED"
    SETUP = "SETUP"
    IMPORTED = "IMPORTED"
    TABLETOP = "TABLETOP"


class _Command(
    Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="name", tag=snake_case
):
    pass


class TabletopSeat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    options: Json | None = None


class Fork(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The version of a sealed match from which another plays on. A request gives only the first two fields."""

    match: str
    version: int
    receipt: str = ""
    """Of that version, so that whoever has both records can tell that this is the match meant."""
    table: tuple[Json, ...] = ()
    """The changes that give the table there from an empty one."""


class Fixture(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A match's place in a tournament, with all that is needed to count the standings from records alone."""

    id: str
    format: str
    round: int
    table: int
    tables: int
    """How many its round has."""
    seconds_to_answer: int
    """For a result or a dispute, if that is shorter than the dispute window. A whole round waits for it."""
    byes: tuple[str, ...] = ()
    """Of its round."""
    ends_at: int | None = None
    """When time is called, in milliseconds since 1970."""
    arbiter_plays: bool = False


class Create(_Command, frozen=True):
    """The terms of a match, fixed for its whole life."""

    added_fields: ClassVar = (
        "procedure",
        "tabletop",
        "rules_version",
        "fork",
        "reserved",
        "seconds_to_sit",
        "first_seat",
        "tournament",
        "rematch_of",
    )

    game: str
    seats: int
    options: Json | None = None
    position: Json | None = None
    arbiter: str | None = None
    players: tuple[str, ...] = ()
    label: str | None = None
    private: bool = False
    simulated: bool = False
    seconds_per_move: int | None = None
    dispute_window: int | None = None
    abandon_after: int | None = None
    procedure: int = 1
    tabletop: tuple[TabletopSeat, ...] | None = None
    """If this is set, the match is played at a physical table, and its creator is the scribe."""
    rules_version: int | None = None
    """Only in a request, where None asks for the latest. A stored match states its own in its first entry."""
    fork: Fork | None = None
    reserved: tuple[str | None, ...] = ()
    """By seat, the player who alone may take it; None for a bot. This and the rest are only the server's to set."""
    seconds_to_sit: int | None = None
    first_seat: int | None = None
    tournament: Fixture | None = None
    rematch_of: str | None = None


class Join(_Command, frozen=True):
    added_fields: ClassVar = ("key",)

    entropy: str = ""
    options: Json | None = None
    key: str | None = None
    """The `x` of the public key with which the seat will sign."""


class AddBot(_Command, frozen=True):
    added_fields: ClassVar = ("level",)

    options: Json | None = None
    level: BotLevel | None = BotLevel.BASIC
    """None for someone's own bot, which plays only simulated matches."""


class Arrangement(Struct, frozen=True):
    """A match that the server opens. It is stored as a `Create`, and an `AddBot` for each seat that nobody holds."""

    terms: Create
    bots: tuple[AddBot, ...] = ()


class Leave(_Command, frozen=True):
    pass


class Decline(_Command, frozen=True):
    """An invited player will not come."""


class Play(_Command, frozen=True):
    added_fields: ClassVar = ("seat",)

    move: str
    seat: int | None = None
    """For a scribe, as in `Resign`."""


class BotPlay(_Command, frozen=True):
    seat: int
    move: str


class Resign(_Command, frozen=True):
    added_fields: ClassVar = ("seat",)

    seat: int | None = None
    """For a scribe, who acts for every seat."""


class OfferDraw(_Command, frozen=True):
    pass


class AnswerDraw(_Command, frozen=True):
    agree: bool


class CallTime(_Command, frozen=True):
    """Complete the turn order, and then end the match on its scores."""


class Correct(_Command, frozen=True):
    """A scribe's: make `move` in the place of the entry at `version`, and then the later ones again."""

    version: int
    move: str
    drop_misfits: bool = False


class AcceptResult(_Command, frozen=True):
    pass


class Undo(_Command, frozen=True):
    pass


class RaiseDispute(_Command, frozen=True):
    rewind_to: int
    reason: str
    chance: ChanceAfterRewind


class AnswerDispute(_Command, frozen=True):
    dispute: str
    agree: bool


class WithdrawDispute(_Command, frozen=True):
    dispute: str


class RuleOnDispute(_Command, frozen=True):
    dispute: str
    verdict: Verdict
    note: str
    rewind_to: int | None = None
    chance: ChanceAfterRewind | None = None
    seat: int | None = None


class CloseMatch(_Command, frozen=True):
    note: str
    forfeit_seat: int | None = None


class Expire(_Command, frozen=True):
    """The server's own: whatever deadline is running has passed."""


Command = (
    Create
    | Join
    | AddBot
    | Leave
    | Decline
    | Play
    | BotPlay
    | Resign
    | OfferDraw
    | AnswerDraw
    | CallTime
    | Correct
    | AcceptResult
    | Undo
    | RaiseDispute
    | AnswerDispute
    | WithdrawDispute
    | RuleOnDispute
    | CloseMatch
    | Expire
)
