"""One row for each match that the server must come back to: for a bot's turn, or for a deadline."""

from uuid import UUID

from sqlalchemy import BigInteger, Column, Connection, MetaData, Table, Text, delete, select

from application.matches.repository import MatchCache
from application.scheduling.scheduler import due_at
from domain.match.events import TOPICS, MatchEvent
from projections.engine.projection import Batch, Projection, Transaction, upsert
from projections.folding.latest import LatestMatches

_MOST_DUE_AT_ONCE = 500

deadlines = Table(
    "deadlines",
    MetaData(),
    Column("match_id", Text, primary_key=True),
    Column("due_at", BigInteger, nullable=False, index=True, comment="Milliseconds since 1970"),
)

_DueTimes = dict[str, int | None]


class Deadlines(Projection[MatchEvent, _DueTimes]):
    name = "deadlines"
    tables = deadlines.metadata
    topics = tuple(TOPICS.values())

    def __init__(self, cache: MatchCache) -> None:
        self._latest = LatestMatches(cache)

    def prepare(self, batch: Batch[MatchEvent]) -> _DueTimes:
        return {str(match.id): due_at(match) for match in self._latest.after(batch)}

    def write(self, connection: Connection, prepared: _DueTimes) -> None:
        rows = [{"match_id": match_id, "due_at": at} for match_id, at in prepared.items() if at is not None]
        upsert(connection, deadlines, rows, replacing=("due_at",))
        if over := [match_id for match_id, at in prepared.items() if at is None]:
            connection.execute(delete(deadlines).where(deadlines.c.match_id.in_(over)))

    def forget(self, connection: Connection, match_id: UUID) -> None:
        self.write(connection, {str(match_id): None})


def due_by(transaction: Transaction, time: int) -> list[UUID]:
    """The longest overdue first. This blocks."""
    query = select(deadlines.c.match_id).where(deadlines.c.due_at <= time).order_by(deadlines.c.due_at)
    with transaction() as connection:
        return [UUID(match_id) for match_id in connection.scalars(query.limit(_MOST_DUE_AT_ONCE))]
