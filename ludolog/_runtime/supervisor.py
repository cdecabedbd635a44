"""Several workers on the same listening sockets, and the parent that keeps up their number."""

import logging
import multiprocessing
import os
import shutil
import signal
import socket
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path

import click

from application.store.errors import Unavailable
from ludolog._runtime.logs import start_logging
from ludolog._runtime.settings import Settings

_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""prometheus_client reads this as it is imported, so workers are spawned with it already set."""
_SECONDS_BEFORE_REPLACING = 1
"""So that a worker that cannot start, as when the database is down, is not tried in a tight loop."""
_SECONDS_TO_STOP = 30

logger = logging.getLogger(__name__)


def supervise(settings: Settings, listeners: list[socket.socket], on_ready: Callable[[], None]) -> None:
    """Run until a signal's handler raises. `on_ready` is called once, when every worker serves."""
    workers: list[_Worker] = []
    with tempfile.TemporaryDirectory(prefix="ludolog-metrics-") as folder:
        os.environ[_METRICS_FOLDER] = folder
        try:
            workers.extend(_Worker(settings, listeners) for _ in range(settings.workers))
            if not all(worker.comes_up() for worker in workers):
                raise click.ClickException("a worker could not start; the log says why")
            on_ready()
            while True:
                wait([worker.process.sentinel for worker in workers])
                time.sleep(_SECONDS_BEFORE_REPLACING)
                for index, worker in enumerate(workers):
                    if not worker.process.is_alive():
                        _report_ended(worker, Path(folder))
                        workers[index] = _Worker(settings, listeners)
        finally:
            for listener in listeners:
                listener.close()
            _stop(workers)


class _Worker:
    def __init__(self, settings: Settings, listeners: list[socket.socket]) -> None:
        spawning = multiprocessing.get_context("spawn")
        self._readiness, ready = spawning.Pipe(duplex=False)
        self.process = spawning.Process(target=_run_worker, args=(settings, listeners, ready))
        with ready:
            self.process.start()

    def comes_up(self) -> bool:
        """Waits until it serves, or ends."""
        try:
            self._readiness.recv_bytes()
        except EOFError:
            return False
        return True


def _report_ended(worker: _Worker, metrics_folder: Path) -> None:
    """Its counters stay in the totals. Its gauges go, as its connections have."""
    from prometheus_client.multiprocess import mark_process_dead

    process = worker.process
    logger.warning("worker %s ended with status %s, and is being replaced", process.pid, process.exitcode)
    mark_process_dead(process.pid, str(metrics_folder))  # type: ignore[no-untyped-call]


def _stop(workers: list[_Worker]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    for worker in workers:
        worker.process.terminate()
    deadline = time.monotonic() + _SECONDS_TO_STOP
    for process in (worker.process for worker in workers):
        process.join(max(0, deadline - time.monotonic()))
        if process.is_alive():
            logger.error("worker %s did not stop in %d seconds, and is killed", process.pid, _SECONDS_TO_STOP)
            process.kill()
            process.join()


def _run_worker(settings: Settings, listeners: list[socket.socket], ready: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Until it serves, Ctrl-C is for the parent to pass on.
    start_logging(settings)
    from ludolog._runtime.server_process import serve_on

    def tell_parent() -> None:
        with suppress(BrokenPipeError):
            ready.send_bytes(b"ready")

    try:
        serve_on(settings, listeners, tell_parent, _parent_lives)
    except Exception as error:
        logger.error("the worker cannot serve: %s", error, exc_info=not isinstance(error, Unavailable))
        sys.exit(1)
    finally:
        if not _parent_lives():
            shutil.rmtree(os.environ[_METRICS_FOLDER], ignore_errors=True)


def _parent_lives() -> bool:
    parent = multiprocessing.parent_process()
    return parent is not None and parent.is_alive()
