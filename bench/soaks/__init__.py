"""What a long run of each game must show. A module here is named for a game's id, and defines `SOAK`."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from domain.table import Json
from domain.table.referee import Referee, Result


class Setup(NamedTuple):
    """One way to seat a game. The bot plays all but `random_seats`."""

    seats: int
    options: Json | None = None
    seat_options: Sequence[Json] = ()
    random_seats: Collection[int] = ()
    position: Json | None = None


@dataclass(frozen=True)
class Soak:
    required: Collection[str]
    """The names of all that must be seen at least once in the whole run."""
    sightings: Callable[[Referee, Result], Iterable[str]]
    """The names of what the deal or one move shows, in its facts or on its table."""
    endings: Collection[str]
    """The reasons that count as a proper end."""
    ending_share: float = 0.95
    """The least share of proper ends, among the games that the bot plays at every seat."""
    too_late: Collection[str] = ()
    """Sightings after which no end counts as proper, whatever its reason."""
    setups: Sequence[Setup] = ()
    """Playouts cycle through these; by default, through the game's configurations."""
