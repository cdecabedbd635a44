"""Each player's rating in each game, over rated matches in sealing order, and how it got there."""

from collections.abc import Iterator
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    insert,
    select,
)

from application.matches.repository import MatchRepository
from domain.match.entries import Kind
from domain.match.events import TOPICS, MatchEvent
from domain.match.match import Match
from domain.table.state import AGREEMENT, Outcome
from projections.engine.projection import Batch, Projection, upsert
from projections.ratings.model import Meetings, Skill, skills_after

_FIGURES = ("mu", "sigma", "rating", "matches", "wins")

_tables = MetaData()
ratings = Table(
    "ratings",
    _tables,
    Column("game", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rating", Double, nullable=False, comment="mu - 3 sigma"),
    Column("matches", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Index("ratings_best_first", "game", "rating"),
    Index("ratings_by_player", "player_id"),
)
rating_changes = Table(
    "rating_changes",
    _tables,
    Column("game", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, comment="Among that player's rated matches, from 1"),
    Column("match_id", Text, comment="Null for a private match"),
    Column("sealed_at", BigInteger, nullable=False, comment="Milliseconds since 1970"),
    Column("rating", Double, nullable=False, comment="Afterwards"),
    Column("change", Double, nullable=False),
    Column("weight", Double, nullable=False),
)
rating_meetings = Table(
    "rating_meetings",
    _tables,
    Column("game", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("opponent_id", Text, primary_key=True, comment="The greater of the two ids"),
    Column("since", BigInteger, nullable=False),
    Column("matches", Integer, nullable=False),
)


class _Result(NamedTuple):
    game: str
    players: list[str]
    outcome: Outcome
    conceded: tuple[int, ...]
    match_id: str | None
    sealed_at: int

    @classmethod
    def of(cls, match: Match, outcome: Outcome) -> "_Result":
        players, shown = (
            [seat.player or "" for seat in match.seats],
            None if match.terms.private else str(match.id),
        )
        return cls(match.terms.game, players, outcome, match.conceded, shown, match.state.at)


class Ratings(Projection[MatchEvent, list[_Result]]):
    name = "ratings"
    revision = 2
    tables = _tables
    topics = (TOPICS[Kind.SEALED],)
    batch_size = 25

    def __init__(self, matches: MatchRepository) -> None:
        self._matches = matches

    def prepare(self, batch: Batch[MatchEvent]) -> list[_Result]:
        # From the first event and not from a snapshot, which could hide damage that came before it.
        matches = (self._matches.fold(None, self._matches.events(seal.aggregate_id)) for seal in batch)
        return [_Result.of(match, match.outcome) for match in matches if match.outcome and match.rated]

    def write(self, connection: Connection, prepared: list[_Result]) -> None:
        if prepared:
            ledger = _Ledger(connection, prepared)
            connection.execute(
                insert(rating_changes), [row for each in prepared for row in ledger.rate(each)]
            )
            upsert(connection, ratings, list(ledger.ratings.values()), replacing=_FIGURES)
            met = [
                dict(zip(rating_meetings.c.keys(), (*k, *v), strict=True)) for k, v in ledger.meetings.items()
            ]
            upsert(connection, rating_meetings, met, replacing=Meetings._fields)


class _Ledger:
    """The stored rows of one batch's players, as its results change them."""

    def __init__(self, connection: Connection, results: list[_Result]) -> None:
        players, games = (
            {player for each in results for player in each.players},
            {each.game for each in results},
        )
        known = connection.execute(
            select(ratings).where(ratings.c.game.in_(games), ratings.c.player_id.in_(players))
        )
        self.ratings: dict[tuple[str, str], dict[str, Any]] = {
            (row.game, row.player_id): row._asdict() for row in known
        }
        pair = rating_meetings.c
        met = select(rating_meetings).where(
            pair.game.in_(games), pair.player_id.in_(players), pair.opponent_id.in_(players)
        )
        self._stored_meetings = {tuple(row[:3]): Meetings(*row[3:]) for row in connection.execute(met)}
        self.meetings: dict[tuple[str, ...], Meetings] = {}

    def rate(self, result: _Result) -> Iterator[dict[str, Any]]:
        """Gives the rows of `rating_changes`."""
        game, outcome, weights = result.game, result.outcome, self._weights(result)
        rows = [self.ratings.setdefault((game, player), _newcomer(game, player)) for player in result.players]
        before = [Skill(row["mu"], row["sigma"]) for row in rows]
        for seat, skill in enumerate(skills_after(before, outcome.ranks, weights, result.conceded)):
            row, has_won = rows[seat], seat in outcome.winners and outcome.reason != AGREEMENT
            row.update(
                skill._asdict(), rating=skill.rating, matches=row["matches"] + 1, wins=row["wins"] + has_won
            )
            yield {
                "game": game,
                "player_id": row["player_id"],
                "number": row["matches"],
                "match_id": result.match_id,
                "sealed_at": result.sealed_at,
                "rating": skill.rating,
                "change": skill.rating - before[seat].rating,
                "weight": weights[seat],
            }

    def _weights(self, result: _Result) -> list[float]:
        """By seat: the mean, over its opponents, of what this meeting counts for."""
        counts: dict[tuple[str, str], int] = {}
        for pair in combinations(sorted(result.players), 2):
            key = result.game, *pair
            earlier = self.meetings.get(key) or self._stored_meetings.get(key, Meetings())
            self.meetings[key] = earlier.with_one_at(result.sealed_at)
            counts[pair] = self.meetings[key].matches
        return [
            fmean(1 / count for pair, count in counts.items() if player in pair) for player in result.players
        ]


def _newcomer(game: str, player: str) -> dict[str, Any]:
    return {"game": game, "player_id": player, **Skill()._asdict(), "matches": 0, "wins": 0}
