"""Worker processes, which leave Ctrl-C to their parent and end with it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
R = TypeVar("R")
Arguments = TypeVarTuple("Arguments")

_NICENESS = 10
_AHEAD_PER_JOB = 8
"""Matches in hand for each worker: enough to stay busy behind one long match, and a bound on memory."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def new_pool(workers: int) -> ProcessPoolExecutor:
    # A forked worker would inherit the parent's database connections.
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)


def start_process(work: Callable[[*Arguments], None], *arguments: *Arguments) -> BaseProcess:
    process = multiprocessing.get_context("spawn").Process(target=_work_alone, args=(work, *arguments))
    with interrupts_held():
        process.start()
    return process


def give_way() -> None:
    """Let every other process have the processor before this one."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


def in_order(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """Close this to stop the workers. A single job works in the calling process."""
    if jobs == 1:
        yield from map(work, items)
        return
    pool = new_pool(jobs)
    waiting: deque[Future[R]] = deque()
    try:
        for item in items:
            with interrupts_held():
                waiting.append(pool.submit(work, item))
            if len(waiting) >= jobs * _AHEAD_PER_JOB:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        with interrupts_held():
            pool.shutdown(cancel_futures=True)


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A worker started in this block inherits the mask, so Ctrl-C cannot catch it while it imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work_alone(work: Callable[..., None], *arguments: object) -> None:
    _start_worker()
    work(*arguments)


def _start_worker() -> None:
    """A terminal sends Ctrl-C to every process, but stopping is the parent's decision."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
