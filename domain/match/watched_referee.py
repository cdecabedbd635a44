"""The referee of every match. Each way into the game's code is under the watchdog, so none runs for ever."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from domain.match.watchdog import watched, within
from domain.shared.canonical import Json
from domain.table.game import Game
from domain.table.referee import Referee
from domain.table.state import Table

_SECONDS_TO_SCORE = 1
"""Of processor time. A match can be ended without scores, and must be before its command's own time is up."""

P = ParamSpec("P")
T = TypeVar("T")


def _watching(method: Callable[P, T]) -> Callable[P, T]:
    @wraps(method)
    def call(*arguments: P.args, **keywords: P.kwargs) -> T:
        return watched(lambda: method(*arguments, **keywords))

    return call


class WatchedReferee(Referee):
    def __init__(self, game: Game[Any], seats: int, options: Json | None = None) -> None:
        watched(super().__init__, game, seats, options)

    read_seat = _watching(Referee.read_seat)
    start = _watching(Referee.start)
    legal_moves = _watching(Referee.legal_moves)
    play = _watching(Referee.play)
    bot_move = _watching(Referee.bot_move)

    def scores(self, table: Table) -> tuple[int, ...]:
        return within(_SECONDS_TO_SCORE, super().scores, table)
