"""Questions to the ratings. They block."""

from typing import NamedTuple

from sqlalchemy import select

from domain.shared.refusal import invalid
from domain.shared.words import out_of_range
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
        raise invalid(out_of_range("first", 0, LONGEST_LEADERBOARD, first))
    columns = ratings.c
    query = select(columns.player_id, columns.rating, columns.matches, columns.wins).where(
        columns.game == game
    )
    with transaction() as connection:
        best = connection.execute(query.order_by(columns.rating.desc(), columns.player_id).limit(first))
        return [Rating(*row) for row in best]
