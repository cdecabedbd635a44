"""The threads that blocking calls run on. Each kind of work has its own, so play never waits behind another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import TypeVar, TypeVarTuple

from application.store.errors import Unavailable

LONGEST_QUEUE_SECONDS = 3
"""A call that has waited this long for a thread fails. Otherwise a slow store would build a queue with no end."""

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Threads:
    def __init__(self, name: str, count: int, longest_wait: float | None = None) -> None:
        """After `longest_wait` seconds the caller is told that the store is unavailable, though the call runs on."""
        self._longest_wait = longest_wait
        self.count = count
        self._name = name
        self._pool = ThreadPoolExecutor(count, name)

    async def run(self, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Cancelling drops a call that has not begun. One that has begun runs to its end."""
        too_late = monotonic() + LONGEST_QUEUE_SECONDS

        def unless_too_late() -> T:
            if monotonic() > too_late:
                raise Unavailable(f"no thread for {self._name} came free in {LONGEST_QUEUE_SECONDS} seconds")
            return call(*arguments)

        try:
            async with asyncio.timeout(self._longest_wait) as limit:
                return await asyncio.get_running_loop().run_in_executor(self._pool, unless_too_late)
        except TimeoutError:
            if not limit.expired():
                raise
            raise Unavailable(f"a call for {self._name} took over {self._longest_wait} seconds") from None

    def finish(self) -> None:
        """Wait for the calls under way. Later ones get new threads."""
        pool, self._pool = self._pool, ThreadPoolExecutor(self.count, self._name)
        pool.shutdown(cancel_futures=True)


PLAY = Threads("play", 4, longest_wait=7)
"""What a command waits for: checking a token, loading its aggregate and looking into its history."""
READING = Threads("reading", 3)
"""What a query waits for: replays, logs, records and read models."""
ACCOUNTS = Threads("accounts", 2, longest_wait=7)
"""Changes to accounts, which take turns at one row's lock."""
BACKGROUND = Threads("background work", 12)
"""The server's own loops. Each makes one call at a time, and there are no more of them than threads."""
SLOW = Threads("slow work", 1)
SLOWEST = Threads("the slowest work", 1)
"""Pure code that took too long for the event loop. More threads would only contend for the interpreter's lock."""

USING_THE_STORE = (PLAY, READING, ACCOUNTS, BACKGROUND)
ALL = (*USING_THE_STORE, SLOW, SLOWEST)
