"""Questions to the ratings. They block.

A ban and an erasure are not in the log, so who is listed is looked up in `players` each time.
"""

from typing import NamedTuple

from sqlalchemy import Boolean, ColumnElement, Connection, Text, column, exists, false, func, select, table

from domain.shared.messages import say
from domain.shared.refusal import invalid
from domain.shared.words import out_of_range, quoted
from projections.engine.projection import Transaction
from projections.ratings.projection import rating_changes, ratings

LONGEST_LEADERBOARD = 1000

_players = table("players", column("id", Text), column("name_key", Text), column("banned", Boolean))
_c = ratings.c
_IS_LISTED = ~exists().where(_players.c.id == _c.player_id, _players.c.banned | _players.c.name_key.is_(None))
_FIGURES = _c.game, _c.player_id, _c.rating, _c.matches, _c.wins


class Rating(NamedTuple):
    game: str
    player: str
    rating: float
    matches: int
    wins: int
    place: int


class RatingChange(NamedTuple):
    number: int
    match_id: str | None
    sealed_at: int
    rating: float
    change: float
    weight: float


def leaderboard(transaction: Transaction, game: str, first: int, after: str | None = None) -> list[Rating]:
    """`after` is the last player of the page before."""
    _check_page(first)
    with transaction() as connection:
        ahead: ColumnElement[bool] = false() if after is None else _up_to(connection, game, after)
        query = select(*_FIGURES).where(_c.game == game, _IS_LISTED, ~ahead)
        rows = connection.execute(query.order_by(_c.rating.desc(), _c.player_id).limit(first)).all()
        skipped = 0 if after is None else _count(connection, game, ahead)
        places = {rows[0].rating: 1 + _count(connection, game, _c.rating > rows[0].rating)} if rows else {}
    return [Rating(*row, places.setdefault(row.rating, n)) for n, row in enumerate(rows, skipped + 1)]


def ratings_of(transaction: Transaction, player: str, game: str | None = None) -> list[Rating]:
    """In every game, or in one. A player who is not listed has none."""
    query = select(*_FIGURES).where(_c.player_id == player, _IS_LISTED).order_by(_c.game)
    with transaction() as connection:
        rows = connection.execute(query if game is None else query.where(_c.game == game)).all()
        return [Rating(*row, 1 + _count(connection, row.game, _c.rating > row.rating)) for row in rows]


def bare_rating(transaction: Transaction, game: str, player: str) -> float:
    """0 for a newcomer."""
    with transaction() as connection:
        return connection.scalar(select(_c.rating).where(_c.game == game, _c.player_id == player)) or 0.0


def history_of(
    transaction: Transaction, rating: Rating, first: int, before: int | None
) -> list[RatingChange]:
    """Newest first."""
    _check_page(first)
    own = rating_changes.c
    last = rating.matches if before is None else min(before - 1, rating.matches)
    query = select(*own[RatingChange._fields]).where(
        own.game == rating.game, own.player_id == rating.player, own.number <= last
    )
    with transaction() as connection:
        return [
            RatingChange(*row) for row in connection.execute(query.order_by(own.number.desc()).limit(first))
        ]


def _check_page(first: int) -> None:
    if not 0 <= first <= LONGEST_LEADERBOARD:
        raise invalid(out_of_range("first", 0, LONGEST_LEADERBOARD, first))


def _up_to(connection: Connection, game: str, player: str) -> ColumnElement[bool]:
    rating = connection.scalar(select(_c.rating).where(_c.game == game, _c.player_id == player))
    if rating is None:
        raise invalid(
            say("`after` must be the id of a player on this leaderboard, not {text}", text=quoted(player))
        )
    is_ahead: ColumnElement[bool] = (_c.rating > rating) | ((_c.rating == rating) & (_c.player_id <= player))
    return is_ahead


def _count(connection: Connection, game: str, condition: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).where(_c.game == game, _IS_LISTED, condition)).scalar_one()
