"""One row for each match that the server must come back to: for a bot's turn, or for a deadline."""

from uuid import UUID

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    MetaData,
    Table,
    Text,
    bindparam,
    delete,
    select,
    tuple_,
)

from application.matches.repository import MatchCache
from application.scheduling.scheduler import DUE_IN_A_PAGE, Due, due_at
from domain.match.events import TOPICS, MatchEvent
from projections.engine.projection import Batch, Projection, Transaction, upsert
from projections.folding.latest import LatestMatches

deadlines = Table(
    "deadlines",
    MetaData(),
    Column("match_id", Text, primary_key=True),
    Column("due_at", BigInteger, nullable=False, index=True, comment="Milliseconds since 1970"),
)

_ORDER = deadlines.c.due_at, deadlines.c.match_id
_DUE = select(*_ORDER).where(deadlines.c.due_at <= bindparam("time")).order_by(*_ORDER).limit(DUE_IN_A_PAGE)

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


def due_by(transaction: Transaction, time: int, after: Due | None) -> list[Due]:
    """One page, the longest overdue first. This blocks."""
    query = _DUE if after is None else _DUE.where(tuple_(*_ORDER) > (after.at, str(after.match_id)))
    with transaction() as connection:
        return [Due(at, UUID(match_id)) for at, match_id in connection.execute(query, {"time": time})]
