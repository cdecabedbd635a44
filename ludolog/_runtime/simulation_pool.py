"""Playing an experiment's matches in worker processes, which never touch the store."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager

from application.matches.simulation import Experiment, Played
from ludolog._runtime.games import installed_games

_AHEAD_PER_JOB = 8
"""Matches in hand for each worker: enough to stay busy behind one long match, and a bound on memory."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def played_in_order(
    experiment: Experiment, indexes: Iterable[int], jobs: int
) -> Generator[Played, None, None]:
    """Close this to stop the workers. A single job plays in the calling process."""
    if jobs == 1:
        yield from (_play(experiment, index) for index in indexes)
        return
    # A forked worker would inherit the parent's database connections.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    waiting: deque[Future[Played]] = deque()
    try:
        for index in indexes:
            with _interrupts_held():
                waiting.append(pool.submit(_play, experiment, index))
            if len(waiting) >= jobs * _AHEAD_PER_JOB:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        with _interrupts_held():
            pool.shutdown(cancel_futures=True)


def _play(experiment: Experiment, index: int) -> Played:
    games = installed_games()
    return Played.of(experiment.play(games, index), games)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started in this block inherits the mask, so Ctrl-C cannot catch it while it imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """A terminal sends Ctrl-C to every process, but stopping is the parent's decision."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
