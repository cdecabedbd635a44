"""One server on each store, for any test to use. Even an idle one polls, so it is stopped once tests move on."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack

from tests.support.server import Server

_SECONDS_TO_FORGET = 8


class SharedServers:
    def __init__(self, fresh_store: Callable[[str], AbstractContextManager[str]]) -> None:
        self._fresh_store = fresh_store
        self._running: dict[str, tuple[Server, ExitStack]] = {}
        self._last_wanted: dict[str, float] = {}

    def on(self, store: str) -> Server:
        if store not in self._running:
            with ExitStack() as stack:
                server = stack.enter_context(Server(stack.enter_context(self._fresh_store(store))))
                self._running[store] = server, stack.pop_all()
        self._last_wanted[store] = time.monotonic()
        return self._running[store][0]

    def stop_the_forgotten(self) -> None:
        for store in list(self._running):
            if time.monotonic() - self._last_wanted[store] > _SECONDS_TO_FORGET:
                self._running.pop(store)[1].close()

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1][1].close()
