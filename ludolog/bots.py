"""Playing games forward with no server, and writing bots for them. docs/bots.md starts from nothing."""

from collections.abc import Sequence
from operator import index
from typing import Any

from application.bots.seating import checked_seat_options
from domain.shared.canonical import Json
from domain.shared.refusal import Refusal
from domain.table.bots.levels import at_random, basic, strong
from domain.table.bots.state import Bot, Knowledge, State, started
from domain.table.bots.view import View
from domain.table.chance import key_for
from domain.table.game import Game
from domain.table.knowing.journal import NotingReferee
from domain.table.state import Outcome
from ludolog._runtime.games import rules_of

__all__ = [
    "Bot",
    "Knowledge",
    "Outcome",
    "Refusal",
    "State",
    "View",
    "at_random",
    "basic",
    "new_game",
    "strong",
]


def new_game(
    game: str | type[Game[Any]],
    seats: int = 2,
    seed: int = 0,
    options: Json | None = None,
    *,
    seat_options: Sequence[Json | None] | None = None,
    rules_version: int | None = None,
) -> State:
    """Deal an installed game by its id, or any game by its class. Bad settings raise a `Refusal`."""
    version = None if rules_version is None else _whole("rules_version", rules_version)
    referee = NotingReferee(rules_of(game, version), _whole("seats", seats), options)
    return started(referee, key_for(_whole("seed", seed)), checked_seat_options(referee, seat_options))


def _whole(name: str, number: int) -> int:
    """NumPy's integers will do."""
    try:
        return index(number)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {number!r}") from None
