"""Whole seeded games, with no match and no store around them."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from domain.shared.canonical import Json
from domain.table.chance import key_for
from domain.table.referee import Referee, Result


def playout(
    referee: Referee,
    seed: int,
    *,
    random_seats: Collection[int] = (),
    seat_options: Sequence[Json] = (),
    position: Json | None = None,
) -> Iterator[Result]:
    """The deal, then the result of each move to the end. The game's bot plays all but `random_seats`."""
    key, random = key_for(seed), Random(seed)
    result = referee.start(key, seat_options, position)
    yield result
    while (table := result.table).flow.outcome is None:
        seat = table.flow.to_act[0]
        if seat in random_seats:
            move = random.choice(referee.legal_moves(table, seat)).notation
        else:
            move = referee.bot_move(table, seat, random)
        result = referee.play(table, key, seat, move)
        yield result
