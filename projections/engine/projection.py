"""What every read model is: tables, and a way to bring them up to date from a batch of events."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from typing import Any, Generic, TypeVar
from uuid import UUID

from sqlalchemy import Connection, MetaData, Table
from sqlalchemy.dialects import postgresql, sqlite

from application.store.event_log import Logged
from domain.shared.aggregates import E

Transaction = Callable[[], AbstractContextManager[Connection]]
Batch = Sequence[Logged[E]]
"""In the order of the log."""

Prepared = TypeVar("Prepared")


class Projection(ABC, Generic[E, Prepared]):
    name: str
    revision: int = 1
    """Raise this when the tables or their meaning change: they are then dropped and rebuilt."""
    tables: MetaData
    topics: Collection[str]
    """The events that it reads. Its follower passes over all others."""
    batch_size: int = 1000

    @abstractmethod
    def prepare(self, batch: Batch[E]) -> Prepared:
        """Do the slow part, outside any transaction. A batch may be prepared and then thrown away.

        If this raises `Damaged`, that aggregate is set aside, and the batch is prepared again without it.
        """

    @abstractmethod
    def write(self, connection: Connection, prepared: Prepared) -> None:
        """Write in the transaction that also moves the projection's position."""

    def drop(self, connection: Connection) -> None:
        """Drop its tables, of whichever revision."""
        self.tables.drop_all(connection)

    def forget(self, connection: Connection, aggregate_id: UUID) -> None:
        """Remove the rows of an aggregate that has turned out to be damaged, if it has rows of its own."""


def upsert(
    connection: Connection,
    table: Table,
    rows: Sequence[dict[str, Any]],
    *,
    replacing: Collection[str] = (),
    adding: Collection[str] = (),
) -> None:
    """Insert rows. Where the primary key exists, overwrite the columns in `replacing` and add to those in `adding`."""
    if rows:
        statement = (postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert)(table)
        changes: dict[str, Any] = {name: statement.excluded[name] for name in replacing}
        changes |= {name: table.c[name] + statement.excluded[name] for name in adding}
        connection.execute(
            statement.on_conflict_do_update(index_elements=table.primary_key, set_=changes), rows
        )
