"""Each player's rating in each game: openskill's Plackett-Luce model, over rated matches in sealing order."""

from typing import Any, NamedTuple

from openskill.models import PlackettLuce
from sqlalchemy import Column, Connection, Double, Index, Integer, MetaData, Table, Text, select

from application.matches.repository import MatchRepository
from domain.match.entries import Kind
from domain.match.events import TOPICS, MatchEvent
from domain.table.state import Outcome
from projections.engine.projection import Batch, Projection, upsert

_MODEL = PlackettLuce()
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
)


class _Result(NamedTuple):
    game: str
    players: list[str]
    outcome: Outcome


class Ratings(Projection[MatchEvent, list[_Result]]):
    name = "ratings"
    tables = _tables
    topics = (TOPICS[Kind.SEALED],)
    batch_size = 25

    def __init__(self, matches: MatchRepository) -> None:
        self._matches = matches

    def prepare(self, batch: Batch[MatchEvent]) -> list[_Result]:
        # From the first event and not from a snapshot, which could hide damage that came before it.
        matches = (self._matches.fold(None, self._matches.events(seal.aggregate_id)) for seal in batch)
        return [
            _Result(match.terms.game, [seat.player or "" for seat in match.seats], match.outcome)
            for match in matches
            if match.rated
            and match.outcome
            and not match.is_void
            and len(match.outcome.ranks) == len(match.seats) > 1
        ]

    def write(self, connection: Connection, prepared: list[_Result]) -> None:
        players = {player for result in prepared for player in result.players}
        games = {result.game for result in prepared}
        known = connection.execute(
            select(ratings).where(ratings.c.game.in_(games), ratings.c.player_id.in_(players))
        )
        rows = {(row.game, row.player_id): row._asdict() for row in known}
        for game, seated, outcome in prepared:
            before = [rows.setdefault((game, player), _newcomer(game, player)) for player in seated]
            teams = [[_MODEL.rating(row["mu"], row["sigma"])] for row in before]
            after = _MODEL.rate(teams, ranks=list(outcome.ranks))
            for seat, (row, (new,)) in enumerate(zip(before, after, strict=True)):
                row.update(mu=new.mu, sigma=new.sigma, rating=new.ordinal())
                row.update(matches=row["matches"] + 1, wins=row["wins"] + (seat in outcome.winners))
        upsert(connection, ratings, list(rows.values()), replacing=_FIGURES)


def _newcomer(game: str, player: str) -> dict[str, Any]:
    return {
        "game": game,
        "player_id": player,
        "mu": _MODEL.mu,
        "sigma": _MODEL.sigma,
        "matches": 0,
        "wins": 0,
    }
