"""The table between two moves: an immutable value that holds nothing but data."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from msgspec import Struct

from domain.shared.canonical import Json
from domain.table.pieces import Piece

Place = tuple[str, int | None]
"""A zone's or counter's name, and its seat unless it is shared."""

WAITING = "waiting"
FINISHED = "finished"

TIME_CALLED = "time_called"
AGREEMENT = "agreement"
"""Reasons in an outcome, whatever the game: it ended on its scores; or in a draw that the seats agreed to."""


class Seen(Enum):
    """Who sees the pieces in a zone. Only a zone that nobody sees has an order."""

    EVERYONE = "everyone"
    OWNER = "owner"
    NOBODY = "nobody"


class Outcome(Struct, frozen=True):
    """`ranks` and `scores` are by seat. Rank 1 is best, and ties share a rank."""

    winners: tuple[int, ...]
    ranks: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str


def ranked(merits: Sequence[int] | Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's rank, where a higher merit is better: `[7, 9, 7]` gives `(2, 1, 2)`."""
    best_first = sorted(merits, reverse=True)
    return tuple(best_first.index(merit) + 1 for merit in merits)


class Asking(Struct, frozen=True):
    """At a physical table: a move, or the deal, that waits for the scribe to say what came up."""

    move: str | None
    seat: int
    to_act: tuple[int, ...]
    """As it was before the move."""
    answers: tuple[str, ...] = ()
    handled: int = 0
    """How many pieces have been handled on the way to the question."""
    seat_options: tuple[Json, ...] = ()
    """For the deal."""


class Flow(Struct, frozen=True):
    """Where play stands. Only `phase`, `to_act`, `pending`, `turn`, `active` and `outcome` are public."""

    steps: tuple[Json, ...] = ()
    """What is left to do; the last one comes first."""
    phase: str = WAITING
    to_act: tuple[int, ...] = ()
    pending: Json | None = None
    turn: int = 0
    active: int = 0
    shown: tuple[tuple[str, int | None, int], ...] = ()
    """A zone's name and seat, and the seat that may look into it for now."""
    chance: tuple[int, int] = (0, 0)
    dice: tuple[int, ...] = ()
    """Rolls that a set-up position has fixed, and that are still to come."""
    tags: int = 0
    """How many tags have been given out."""
    outcome: Outcome | None = None
    stock: dict[str, dict[str, int]] | None = None
    """At a physical table: for each bag, the copies of each kind that can lie hidden, wherever they are now."""
    asking: Asking | None = None


class Table(NamedTuple):
    """A pile is listed from the top. Any other zone is sorted, so that its order tells nothing."""

    zones: Mapping[Place, tuple[Piece, ...]]
    counters: Mapping[Place, int]
    flow: Flow


BARE_TABLE = Table({}, {}, Flow())
"""The table of no particular game. Its zones and counters appear as changes are folded onto it."""
