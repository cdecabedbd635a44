"""Questions to the ratings. They block."""

from typing import NamedTuple

from sqlalchemy import select

from domain.shared.refusal import invalid
from projections.engine.projection import Transaction
from projections.ratings.projection import ratings

LONGEST_LEADERBOARD = 1000


class Rating(NamedTuple):
    player: str
    rating: float
    matches: int
    wins: int


def leaderboard(transaction: Transaction, game: str, first: int) -> list[Rating]:
    if not 0 <= first <= LONGEST_LEADERBOARD:
        raise invalid(f"first runs from 0 to {LONGEST_LEADERBOARD}, not {first}")
    columns = ratings.c
    query = select(columns.player_id, columns.rating, columns.matches, columns.wins).where(
        columns.game == game
    )
    with transaction() as connection:
        best = connection.execute(query.order_by(columns.rating.desc(), columns.player_id).limit(first))
        return [Rating(*row) for row in best]
