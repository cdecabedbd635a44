"""What the two kinds of database have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from enum import Enum, auto

import sqlalchemy.exc
from eventsourcing import persistence
from sqlalchemy import Connection, Engine

from application import threads
from application.store.errors import Conflict, Unavailable

MOST_CONNECTIONS = sum(pool.count for pool in threads.USING_THE_STORE) + 1
"""In each of the two pools: one for every thread and for the writer, so that none waits for a connection."""

_NO_CONNECTION = (persistence.ConnectionUnavailableError, sqlalchemy.exc.TimeoutError)


class Failure(Enum):
    """What a driver's error means."""

    OUTAGE = auto()
    """The database is out of reach, busy, full, read-only or broken."""
    DUPLICATE = auto()
    REFUSED = auto()
    """It turned this statement down, say for a missing table or by a trigger."""
    BAD_VALUE = auto()
    """We sent what no database could take, which is our own bug."""


class Database(ABC):
    name: str
    """Where it is, fit to print: no password."""
    engine: Engine
    """For every table but the events."""
    recorder: persistence.ApplicationRecorder
    """Its `insert_events` also takes `on_top_of`, a list of tips, and `trial`, which rolls the append back."""
    events_table: str
    position_column: str
    poll_seconds: float
    """How often to look for other processes' events, in case `listen` misses them."""
    driver_error: type[Exception]

    @abstractmethod
    def exclusively(self) -> AbstractContextManager[Connection]:
        """A transaction that no other process's migration runs beside."""

    @abstractmethod
    async def listen(self, wake: Callable[[], None], reconnected: Callable[[], None]) -> None:
        """Call `wake` whenever another process commits events, for as long as this is awaited.

        After `reconnected`, the database may be another one: a promoted standby, or a restored copy.
        """

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def meaning_of(self, error: Exception) -> Failure:
        """`error` is the driver's own."""

    def recover_from(self, error: Exception) -> None:  # noqa: B027 - by default there is nothing to do
        """After an outage, put right whatever would make the next call fail in the same way."""

    @contextmanager
    def translating_errors(self, *, strict: bool = True) -> Iterator[None]:
        """Turn the libraries' errors into `Conflict` and `Unavailable`.

        Unless `strict`, only an outage is translated: a read model's other errors are its own, and stop it.
        """
        try:
            yield
        except _NO_CONNECTION as error:
            raise Unavailable(f"{self.name}: {first_line(error)}") from error
        except (self.driver_error, persistence.PersistenceError, sqlalchemy.exc.DBAPIError) as error:
            cause = self._driver_error_behind(error)
            failure = Failure.OUTAGE if cause is None else self.meaning_of(cause)
            if failure is Failure.DUPLICATE and strict:
                raise Conflict from error
            if failure is Failure.OUTAGE and cause is not None:
                self.recover_from(cause)
            if failure is Failure.OUTAGE or (failure is Failure.REFUSED and strict):
                raise Unavailable(f"{self.name}: {first_line(error)}") from error
            raise

    @contextmanager
    def transaction(self, *, strict: bool = False) -> Iterator[Connection]:
        with self.translating_errors(strict=strict), self.engine.begin() as connection:
            yield connection

    def background_write(self) -> AbstractContextManager[Connection]:
        """A transaction that nobody is waiting for. Where writers share one lock, it lets events go first."""
        return self.transaction()

    @contextmanager
    def autocommitting(self) -> Iterator[Connection]:
        """Each statement commits by itself, so a process that is frozen between two of them holds no lock."""
        with self.translating_errors(), self.engine.connect() as connection:
            yield connection.execution_options(isolation_level="AUTOCOMMIT")

    def _driver_error_behind(self, error: BaseException | None) -> Exception | None:
        while error is not None and not isinstance(error, self.driver_error):
            error = error.__cause__
        return error


def first_line(error: Exception) -> str:
    cause = getattr(error, "orig", None) or error
    return str(cause).strip().partition("\n")[0] or type(cause).__name__
