"""Feeding the log to one projection, exactly once however many followers run.

The library's projection runner is not used. It needs a subscription, which SQLite lacks, and commits one event at
a time. This commits a batch and the position together, and lets any process take the next batch.
"""

from typing import Any
from uuid import UUID

from sqlalchemy import (
    Connection,
    delete,
    insert,
    inspect,
    select,
    update,
)

from application.store.errors import Damaged, Unavailable
from application.store.event_log import EventLog
from projections.engine.positions import Progress, damaged_aggregates, positions, printable
from projections.engine.projection import Batch, Projection, Transaction


class Stopped(Unavailable):
    """A projection failed on a batch. It goes no further until that batch succeeds."""


class Superseded(Unavailable):
    """Another process has replaced the tables with those of another revision."""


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
        self._own_row = positions.c.name == projection.name
        self._own_progress = select(positions).where(self._own_row)
        self._own_set_aside = damaged_aggregates.c.name == projection.name

    def is_installed(self) -> bool:
        with self._transaction() as connection:
            return all(map(inspect(connection).has_table, positions.metadata.tables)) and self._is_current(
                connection
            )

    def install(self, connection: Connection) -> None:
        """Create the tables, or replace those of an older revision. The caller holds the migration lock."""
        positions.metadata.create_all(connection)
        if not self._is_current(connection):
            self.reinstall(connection)

    def reinstall(self, connection: Connection) -> None:
        """Replace the tables, whatever their revision. The caller holds the migration lock."""
        connection.execute(
            delete(positions).where(self._own_row)
        )  # First, as in a batch, or they could deadlock.
        self.projection.drop(connection)
        self.projection.tables.create_all(connection)
        connection.execute(delete(damaged_aggregates).where(self._own_set_aside))
        start = Progress(self.projection.name, self.projection.revision, 0, self.log.last_position(), None)
        connection.execute(insert(positions), start._asdict())

    def reset(self) -> int:
        """Empty the tables, to be built again. Returns the position at which they will be whole."""
        end = self.log.last_position()
        with self._transaction() as connection:
            connection.execute(
                update(positions).where(self._own_row).values(position=0, complete_at=end, error=None)
            )
            for table in reversed(self.projection.tables.sorted_tables):
                connection.execute(delete(table))
            connection.execute(delete(damaged_aggregates).where(self._own_set_aside))
        return end

    def progress(self) -> Progress:
        with self._transaction() as connection:
            return Progress(*connection.execute(self._own_progress).one())

    def step(self) -> tuple[int, bool]:
        """Apply one batch. Returns the position reached, and whether that was the end of the log.

        A batch that fails is rolled back whole, and its error is kept for `progress` until one succeeds.
        """
        projection, start, end = self.projection, self.progress(), self.log.last_position()
        if start.position > end and self.progress().position > self.log.last_position():
            self.reset()  # The tables hold events that the log has lost.
            return 0, False
        if start.position >= end and not start.error:
            return end, True
        if start.revision != projection.revision:
            raise Superseded(f"a newer Ludolog has taken over the {projection.name} read model")
        digest = self.log.digest_at(end)

        def require_the_same_log() -> None:
            if (end and digest is None) or self.log.digest_at(end) != digest:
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
            cause = " ".join([repr(error)[:500], *getattr(error, "__notes__", ())[-1:]])
            problem = f"after position {start.position}: {cause}"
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
                map(
                    UUID,
                    connection.scalars(select(damaged_aggregates.c.aggregate_id).where(self._own_set_aside)),
                )
            )

    def _put_aside(self, connection: Connection, damaged: dict[UUID, Damaged]) -> None:
        for aggregate_id, damage in damaged.items():
            reason = printable(str(damage))
            row = {"name": self.projection.name, "aggregate_id": str(aggregate_id), "reason": reason}
            connection.execute(insert(damaged_aggregates), row)
            self.projection.forget(connection, aggregate_id)

    def _is_current(self, connection: Connection) -> bool:
        revision = connection.scalar(select(positions.c.revision).where(self._own_row))
        return revision is not None and revision >= self.projection.revision

    def _compare_and_set(self, connection: Connection, expected: Progress, **values: object) -> bool:
        """This comes first in its transaction, so it also locks out every other follower."""
        unchanged = (positions.c.position == expected.position) & (positions.c.revision == expected.revision)
        return (
            connection.execute(update(positions).where(self._own_row, unchanged).values(values)).rowcount == 1
        )
