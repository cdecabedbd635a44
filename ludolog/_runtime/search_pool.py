"""The processes in which a server's strong bots think. They start when first needed, and give way to all else."""

import asyncio
import signal
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache

from application.bots.trail import Question, Retracer
from domain.match.watchdog import within
from domain.table.bots.levels import strong
from domain.table.containment import contained
from ludolog._runtime.games import installed_games
from ludolog._runtime.worker_pool import give_way, interrupts_held, new_pool, usable_cores

LONGEST_SEARCH_SECONDS = 20
"""Of processor time, for one decision. After a restart that includes playing the whole match again."""

_MOST_WORKERS = 4
_SECONDS_TO_HANG = 6 * LONGEST_SEARCH_SECONDS


class SearchPool:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def search(self, question: Question) -> str:
        """If a worker dies, as one that the system killed would, the question is put once more to new ones."""
        try:
            return await self._ask(question)
        except BrokenExecutor:
            return await self._ask(question)

    async def aclose(self) -> None:
        if pool := self._pool:
            self._pool = None
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)

    async def _ask(self, question: Question) -> str:
        pool = self._pool = self._pool or new_pool(min(max(usable_cores() - 1, 1), _MOST_WORKERS))
        try:
            with interrupts_held():
                answer = pool.submit(_search, question)
            return await asyncio.wrap_future(answer)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise


@cache
def _retracer() -> Retracer:
    """Once in each worker."""
    give_way()
    return Retracer(installed_games())


def _search(question: Question) -> str:
    """The alarm ends a worker that waits in a call which the watchdog cannot cut short."""
    alarm = getattr(signal, "alarm", lambda _: 0)
    alarm(_SECONDS_TO_HANG)
    try:
        return within(LONGEST_SEARCH_SECONDS, contained, _retracer().answer, question, strong)
    except Exception as error:
        # A game's own exception might not survive pickling. The pool sends the traceback as text.
        raise RuntimeError(f"{type(error).__name__}: {error}") from error
    finally:
        alarm(0)
