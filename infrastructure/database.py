"""What the two kinds of database have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

import sqlalchemy.exc
from eventsourcing import persistence
from sqlalchemy import Connection, Engine

from application.store.errors import Unavailable

_OUT_OF_REACH = (
    persistence.OperationalError,
    persistence.InterfaceError,
    persistence.ConnectionUnavailableError,
    sqlalchemy.exc.OperationalError,
    sqlalchemy.exc.InterfaceError,
    sqlalchemy.exc.TimeoutError,
)


class Database(ABC):
    name: str
    """Where it is, fit to print: no password."""
    engine: Engine
    """For every table but the events."""
    recorder: persistence.ApplicationRecorder
    events_table: str
    position_column: str
    poll_seconds: float
    """How often to look for other processes' events, in case `listen` misses them."""

    @abstractmethod
    def exclusively(self) -> AbstractContextManager[Connection]:
        """A transaction that no other process's migration runs beside."""

    @abstractmethod
    async def listen(self, wake: Callable[[], None]) -> None:
        """Call `wake` whenever another process commits events, for as long as this is awaited."""

    @abstractmethod
    def close(self) -> None: ...

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        """Turn each library's way of saying that the database is out of reach into ours."""
        try:
            yield
        except _OUT_OF_REACH as error:
            raise Unavailable(f"{self.name}: {first_line(error)}") from error

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.translating_errors(), self.engine.begin() as connection:
            yield connection


def first_line(error: Exception) -> str:
    cause = getattr(error, "orig", None) or error
    return str(cause).strip().partition("\n")[0] or type(cause).__name__
