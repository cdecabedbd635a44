"""How far each projection has come, why it has stopped, and what it has set aside. Every function blocks."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Integer, MetaData, Table, Text, func, select

from projections.engine.projection import Transaction, upsert

positions = Table(
    "projection_positions",
    MetaData(),
    Column("name", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("position", BigInteger, nullable=False),
    Column("complete_at", BigInteger, nullable=False),
    Column("error", Text),
)
damaged_aggregates = Table(
    "projection_set_aside",
    positions.metadata,
    Column("name", Text, primary_key=True),
    Column("aggregate_id", Text, primary_key=True),
    Column("reason", Text, nullable=False),
)


def set_aside(transaction: Transaction) -> list[str]:
    """Why each damaged aggregate that a projection has met is left out of the read models. This blocks."""
    reasons = select(func.min(damaged_aggregates.c.reason)).group_by(damaged_aggregates.c.aggregate_id)
    with transaction() as connection:
        return sorted(connection.scalars(reasons))


class Progress(NamedTuple):
    name: str
    revision: int
    position: int
    complete_at: int
    """Where the log ended when the tables were last emptied."""
    error: str | None

    @property
    def rebuilding(self) -> bool:
        return self.position < self.complete_at

    @property
    def percent_built(self) -> int:
        return 100 * self.position // self.complete_at if self.rebuilding else 100


def progress_of(transaction: Transaction, names: Collection[str]) -> list[Progress]:
    """One that has never run is at revision 0."""
    with transaction() as connection:
        found = {row.name: Progress(*row) for row in connection.execute(select(positions))}
    return [found.get(name) or Progress(name, 0, 0, 0, None) for name in names]


def note_failure(transaction: Transaction, name: str, problem: str) -> None:
    """For a projection that cannot say so itself. It is cleared when that next succeeds."""
    with transaction() as connection:
        row = Progress(name, 0, 0, 0, printable(problem))._asdict()
        upsert(connection, positions, [row], replacing=("error",))


def printable(text: str) -> str:
    """A cause may quote damaged bytes, which no column or terminal should have to take."""
    return text.encode("unicode_escape").decode()
