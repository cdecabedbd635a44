"""Feeding the log to one projection, exactly once however many followers run.

The library's projection runner is not used. It needs a subscription, which SQLite lacks, and commits one event at
a time. This commits a batch and the position together, and lets any process take the next batch.
"""

from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Integer,
    MetaData,
    Table,
    Text,
    delete,
    insert,
    select,
    update,
)

from application.store.errors import Unavailable
from application.store.event_log import EventLog
from projections.engine.projection import Projection, Transaction

_positions = Table(
    "projection_positions",
    MetaData(),
    Column("name", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("position", BigInteger, nullable=False),
    Column("complete_at", BigInteger, nullable=False),
    Column("error", Text),
)


class Stopped(Unavailable):
    """A projection failed on a batch. It goes no further until that batch succeeds."""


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


class Follower:
    """Every method blocks."""

    def __init__(self, projection: Projection[Any, Any], log: EventLog, transaction: Transaction) -> None:
        self.projection = projection
        self._transaction = transaction
        self.log = log
        self._own_row = _positions.c.name == projection.name

    def install(self, connection: Connection) -> None:
        """Create the tables, or replace those of an older revision. The caller holds the migration lock."""
        _positions.create(connection, checkfirst=True)
        revision = connection.scalar(select(_positions.c.revision).where(self._own_row))
        if revision is not None and revision >= self.projection.revision:
            return
        self.projection.tables.drop_all(connection)
        self.projection.tables.create_all(connection)
        connection.execute(delete(_positions).where(self._own_row))
        start = Progress(self.projection.name, self.projection.revision, 0, self.log.last_position(), None)
        connection.execute(insert(_positions), start._asdict())

    def reset(self) -> int:
        """Empty the tables, to be built again. Returns the position at which they will be whole."""
        end = self.log.last_position()
        with self._transaction() as connection:
            connection.execute(
                update(_positions).where(self._own_row).values(position=0, complete_at=end, error=None)
            )
            for table in reversed(self.projection.tables.sorted_tables):
                connection.execute(delete(table))
        return end

    def progress(self) -> Progress:
        with self._transaction() as connection:
            return Progress(*connection.execute(select(_positions).where(self._own_row)).one())

    def step(self) -> tuple[int, bool]:
        """Apply one batch. Returns the position reached, and whether that was the end of the log.

        A batch that fails is rolled back whole, and its error is kept for `progress` until one succeeds.
        """
        projection, start, end = self.projection, self.progress(), self.log.last_position()
        if start.position >= end:
            return start.position, True
        if start.revision != projection.revision:
            raise Unavailable(f"a newer Ludolog has taken over the {projection.name} read model")
        try:
            batch = self.log.following(start.position, projection.batch_size, projection.topics, end)
            reached = batch[-1][0] if len(batch) == projection.batch_size else end
            prepared = projection.prepare(batch)
            with self._transaction() as connection:
                if not self._compare_and_set(connection, start, position=reached, error=None):
                    return start.position, False
                projection.write(connection, prepared)
        except Unavailable:
            raise
        except Exception as error:
            problem = f"after position {start.position}: {repr(error)[:500]}"
            with self._transaction() as connection:
                self._compare_and_set(connection, start, error=problem)
            raise Stopped(f"the {projection.name} read model has stopped {problem}") from error
        return reached, reached == end

    def catch_up(self) -> None:
        while not self.step()[1]:
            pass

    def _compare_and_set(self, connection: Connection, expected: Progress, **values: object) -> bool:
        """This comes first in its transaction, so it also locks out every other follower."""
        unchanged = (_positions.c.position == expected.position) & (
            _positions.c.revision == expected.revision
        )
        return (
            connection.execute(update(_positions).where(self._own_row, unchanged).values(values)).rowcount
            == 1
        )
