"""The order in which one process's threads write to SQLite: events first.

SQLite has one write lock and no queue. Whoever finds it taken sleeps for up to a tenth of a second and tries again,
so a move could lose it to each read model in turn.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

_LONGEST_WAIT_SECONDS = 0.5
"""Turns only set an order. Whoever has waited this long goes ahead, and meets SQLite's own lock and time limit."""


class WriteTurns:
    def __init__(self) -> None:
        self._writing = Lock()
        self._next_in_the_background = Lock()

    @contextmanager
    def urgent(self) -> Iterator[None]:
        """It waits for one background write at most."""
        with _holding(self._writing):
            yield

    @contextmanager
    def background(self) -> Iterator[None]:
        with _holding(self._next_in_the_background), _holding(self._writing):
            yield


@contextmanager
def _holding(lock: Lock) -> Iterator[None]:
    is_held = lock.acquire(timeout=_LONGEST_WAIT_SECONDS)
    try:
        yield
    finally:
        if is_held:
            lock.release()
