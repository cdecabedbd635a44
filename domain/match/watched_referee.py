"""The referee of every match. Each way into the game's code is under the watchdog, so none runs for ever."""

from collections.abc import Sequence
from random import Random
from typing import Any

from domain.match.commands import Create
from domain.match.watchdog import watched, within
from domain.shared.canonical import Json
from domain.shared.languages import Language
from domain.table.actions import Move
from domain.table.game import Game
from domain.table.options import Options
from domain.table.physical.referee import Pause, PhysicalReferee
from domain.table.referee import Referee, Result
from domain.table.state import Table

_SECONDS_TO_SCORE = 1
"""Of processor time. A match can be ended without scores, and must be before its command's own time is up."""


class WatchedReferee(Referee):
    def __init__(self, game: Game[Any], seats: int, options: Json | None = None) -> None:
        watched(super().__init__, game, seats, options)

    def read_seat(self, options: Json | None, others: Sequence[Json] = ()) -> Options:
        return watched(super().read_seat, options, others)

    def start(self, key: bytes, seat_options: Sequence[Json] = (), position: Json | None = None) -> Result:
        return watched(super().start, key, seat_options, position)

    def legal_moves(self, table: Table, seat: int, language: Language = Language.ENGLISH) -> list[Move]:
        return watched(super().legal_moves, table, seat, language)

    def play(self, table: Table, key: bytes, seat: int, notation: str) -> Result:
        return watched(super().play, table, key, seat, notation)

    def bot_move(self, table: Table, seat: int, random: Random) -> str:
        return watched(super().bot_move, table, seat, random)

    def scores(self, table: Table) -> tuple[int, ...]:
        return within(_SECONDS_TO_SCORE, super().scores, table)


class WatchedPhysicalReferee(WatchedReferee, PhysicalReferee):
    def pause(self, table: Table) -> Pause | None:
        return watched(super().pause, table)


def referee_for(game: Game[Any], terms: Create) -> Referee:
    return (WatchedReferee if terms.tabletop is None else WatchedPhysicalReferee)(
        game, terms.seats, terms.options
    )
