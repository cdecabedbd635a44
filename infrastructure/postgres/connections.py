"""Connections on which no wait is endless, even if the network falls silent and leaves them open."""

from time import monotonic
from typing import Any, NamedTuple, Self, TypeVar

import psycopg
from psycopg.abc import PQGen

T = TypeVar("T")

IDLE_IN_TRANSACTION_SECONDS = 2.5
"""PostgreSQL then ends the session. It is less than a wait for a lock, which therefore outlasts a frozen holder."""

_POLL_SECONDS = 0.1
_SESSION = """
    SET search_path = public;
    SET lock_timeout = {lock_ms}; SET statement_timeout = {statement_ms};
    SET idle_in_transaction_session_timeout = {idle_ms}; SET tcp_user_timeout = 10000"""


class Waits(NamedTuple):
    """In seconds. PostgreSQL enforces the first two, so the last is reached only when it says nothing at all."""

    lock: int
    statement: int
    silence: int


IN_A_SERVER = Waits(lock=3, statement=4, silence=5)
IN_A_COMMAND = Waits(lock=30, statement=600, silence=610)
"""Migrating, rebuilding or importing may take one long statement."""


class Silence(psycopg.OperationalError):
    pass


class TimedConnection(psycopg.Connection[Any]):
    _waits = IN_A_SERVER

    @classmethod
    def connect(cls, conninfo: str = "", *, waits: Waits = IN_A_SERVER, **settings: Any) -> Self:  # type: ignore[override]
        """The session is set up by statements and not by startup options, which a pooler would refuse."""
        connection = super().connect(conninfo, **settings, autocommit=True)
        idle_ms = round(1000 * IDLE_IN_TRANSACTION_SECONDS)
        try:
            connection.execute(
                _SESSION.format(
                    lock_ms=1000 * waits.lock, statement_ms=1000 * waits.statement, idle_ms=idle_ms
                )
            )
        except BaseException:
            connection.close()
            raise
        connection.autocommit, connection._waits = False, waits
        return connection

    def wait(self, gen: PQGen[T], interval: float = _POLL_SECONDS, timeout: float | None = None) -> T:
        """It closes a silent connection, and never cancels the statement.

        Cancelling a commit that waits for a synchronous standby would make it visible though the standby lacks it.
        """
        seconds, began = self._waits.silence, monotonic()
        try:
            return super().wait(gen, interval, seconds if timeout is None else timeout)
        except psycopg.OperationalError as error:
            if error.sqlstate is not None or monotonic() - began < seconds:
                raise
            self.pgconn.finish()
            raise Silence(f"no answer in {seconds} seconds") from None


class TimedAsyncConnection(psycopg.AsyncConnection[Any]):
    async def wait(self, gen: PQGen[T], interval: float = _POLL_SECONDS, timeout: float | None = None) -> T:
        return await super().wait(gen, interval, IN_A_SERVER.silence if timeout is None else timeout)
