"""Feeding the log to one projection, exactly once however many followers run.

The library's projection runner is not used. It needs a subscription, which SQLite lacks, and commits one event at
a time. This commits a batch and the position together, and lets any process take the next batch.
"""

from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Integer,
    MetaData,
    Table,
    Text,
    delete,
    func,
    insert,
    inspect,
    select,
    update,
)

from application.store.errors import Damaged, Unavailable
from application.store.event_log import EventLog
from projections.engine.projection import Batch, Projection, Transaction

_positions = Table(
    "projection_positions",
    MetaData(),
    Column("name", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("position", BigInteger, nullable=False),
    Column("complete_at", BigInteger, nullable=False),
    Column("error", Text),
)
_set_aside = Table(
    "projection_set_aside",
    _positions.metadata,
    Column("name", Text, primary_key=True),
    Column("aggregate_id", Text, primary_key=True),
    Column("reason", Text, nullable=False),
)


def set_aside(transaction: Transaction) -> list[str]:
    """Why each damaged aggregate that a projection has met is left out of the read models. This blocks."""
    reasons = select(func.min(_set_aside.c.reason)).group_by(_set_aside.c.aggregate_id)
    with transaction() as connection:
        return sorted(connection.scalars(reasons))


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

    def __init__(
        self,
        projection: Projection[Any, Any],
        log: EventLog,
        transaction: Transaction,
        writing: Transaction | None = None,
    ) -> None:
        """Batches are written in a `writing` transaction, if that differs from any other."""
        self.projection = projection
        self._transaction, self._writing = transaction, writing or transaction
        self.log = log
        self._own_row = _positions.c.name == projection.name
        self._own_set_aside = _set_aside.c.name == projection.name

    def is_installed(self) -> bool:
        with self._transaction() as connection:
            return all(map(inspect(connection).has_table, _positions.metadata.tables)) and self._is_current(
                connection
            )

    def install(self, connection: Connection) -> None:
        """Create the tables, or replace those of an older revision. The caller holds the migration lock."""
        _positions.metadata.create_all(connection)
        if self._is_current(connection):
            return
        self.projection.tables.drop_all(connection)
        self.projection.tables.create_all(connection)
        connection.execute(delete(_positions).where(self._own_row))
        connection.execute(delete(_set_aside).where(self._own_set_aside))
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
            connection.execute(delete(_set_aside).where(self._own_set_aside))
        return end

    def progress(self) -> Progress:
        with self._transaction() as connection:
            return Progress(*connection.execute(select(_positions).where(self._own_row)).one())

    def step(self) -> tuple[int, bool]:
        """Apply one batch. Returns the position reached, and whether that was the end of the log.

        A batch that fails is rolled back whole, and its error is kept for `progress` until one succeeds.
        """
        projection, start, end = self.projection, self.progress(), self.log.last_position()
        if start.position > end and self.progress().position > self.log.last_position():
            self.reset()  # The tables hold events that the log has lost.
            return 0, False
        if start.position >= end:
            return end, True
        if start.revision != projection.revision:
            raise Unavailable(f"a newer Ludolog has taken over the {projection.name} read model")
        digest = self.log.digest_at(end)

        def require_the_same_log() -> None:
            if digest is None or self.log.digest_at(end) != digest:
                raise Unavailable("the log went back while a batch was being prepared")

        try:
            batch = self.log.following(start.position, projection.batch_size, projection.topics, end)
            reached = batch[-1].position if len(batch) == projection.batch_size else end
            prepared, damaged = self._prepare(batch)
            with self._writing() as connection:
                if not self._compare_and_set(connection, start, position=reached, error=None):
                    return start.position, False
                require_the_same_log()
                projection.write(connection, prepared)
                self._put_aside(connection, damaged)
        except Unavailable:
            raise
        except Exception as error:
            require_the_same_log()
            problem = f"after position {start.position}: {repr(error)[:500]}"
            with self._transaction() as connection:
                self._compare_and_set(connection, start, error=problem)
            raise Stopped(f"the {projection.name} read model has stopped {problem}") from error
        return reached, reached == end

    def catch_up(self) -> None:
        while not self.step()[1]:
            pass

    def _prepare(self, batch: Batch[Any]) -> tuple[Any, dict[UUID, Damaged]]:
        """Prepare all but the events of damaged aggregates. Also returns the damage that is new."""
        left_out, damaged = self._already_set_aside() if batch else set(), dict[UUID, Damaged]()
        while True:
            try:
                return self.projection.prepare(
                    [each for each in batch if each.aggregate_id not in left_out]
                ), damaged
            except Damaged as damage:
                if damage.aggregate_id in left_out:
                    raise
                left_out.add(damage.aggregate_id)
                damaged[damage.aggregate_id] = damage

    def _already_set_aside(self) -> set[UUID]:
        with self._transaction() as connection:
            return set(
                map(UUID, connection.scalars(select(_set_aside.c.aggregate_id).where(self._own_set_aside)))
            )

    def _put_aside(self, connection: Connection, damaged: dict[UUID, Damaged]) -> None:
        for aggregate_id, damage in damaged.items():
            # The cause may quote the damaged bytes, which no column or terminal should have to take.
            reason = str(damage).encode("unicode_escape").decode()
            row = {"name": self.projection.name, "aggregate_id": str(aggregate_id), "reason": reason}
            connection.execute(insert(_set_aside), row)
            self.projection.forget(connection, aggregate_id)

    def _is_current(self, connection: Connection) -> bool:
        revision = connection.scalar(select(_positions.c.revision).where(self._own_row))
        return revision is not None and revision >= self.projection.revision

    def _compare_and_set(self, connection: Connection, expected: Progress, **values: object) -> bool:
        """This comes first in its transaction, so it also locks out every other follower."""
        unchanged = (_positions.c.position == expected.position) & (
            _positions.c.revision == expected.revision
        )
        return (
            connection.execute(update(_positions).where(self._own_row, unchanged).values(values)).rowcount
            == 1
        )
