"""What a client does while the store is out: it waits ten seconds at most, and then tries again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from tests.support.client import QueryFailed
from tests.support.server import Server
from tests.support.waiting import eventually

T = TypeVar("T")

PROMISED_SECONDS = 10


@contextmanager
def unavailable(server: Server) -> Iterator[None]:
    """The block must fail as UNAVAILABLE. A request that hangs meets the client's own time-out, and raises that."""
    before, server.http.timeout = server.http.timeout, PROMISED_SECONDS
    try:
        yield
    except QueryFailed as failure:
        if failure.code != "UNAVAILABLE":
            raise
    else:
        raise AssertionError("expected UNAVAILABLE, but the request succeeded")
    finally:
        server.http.timeout = before


def retried(request: Callable[[], T]) -> T:
    def attempt() -> list[T]:
        try:
            return [request()]
        except QueryFailed as failure:
            if failure.code != "UNAVAILABLE":
                raise
            return []

    return eventually(attempt, "the store to answer")[0]


def await_readiness(server: Server, status: int = 200) -> None:
    eventually(lambda: server.http.get("/readyz").status_code == status, f"/readyz to answer {status}")
