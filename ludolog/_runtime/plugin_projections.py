"""Running each installed projection in a process of its own. Only that process imports it, or can be held up by it."""

import asyncio
import faulthandler
import logging
import os
import re
import sys
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from importlib.metadata import EntryPoint, entry_points
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from application import threads
from application.store.errors import Unavailable
from ludolog._runtime.store import Store, connect
from ludolog._runtime.worker_pool import give_way, start_process
from projections.engine.follower import Follower, Stopped, Superseded
from projections.engine.positions import note_failure
from projections.engine.projection import Transaction
from projections.engine.running import SECONDS_AFTER_A_FAULT
from projections.plugins.adapting import Adapted
from projections.plugins.definitions import EventProjection, MatchProjection, ProjectionFault, checked

GROUP = "ludolog.projections"
SECONDS_TO_LOAD = 60

_POLL_SECONDS = 0.5
_HUNG, _DONE, _STOPPED = 1, 80, 81
"""Exit statuses. The first is `faulthandler`'s, and no plug-in is likely to exit with the others."""

logger = logging.getLogger(__name__)


class Task(Enum):
    FOLLOW = auto()
    UPDATE = auto()
    REBUILD = auto()


class Plugin(NamedTuple):
    name: str
    source: str
    """`module:Class`."""

    def run(self, task: Task, database: str, transaction: Transaction) -> bool:
        """To the end of the log, for a command. False if it stopped."""
        with self._process(task, database, logging.basicConfig) as process:
            process.join()
        self._note_its_end(process.exitcode, transaction)
        return process.exitcode == _DONE

    async def keep_following(
        self, database: str, transaction: Transaction, start_logging: Callable[[], None]
    ) -> None:
        """Each try imports it anew, so a mended package needs no restart of the server."""
        while True:
            with self._process(Task.FOLLOW, database, start_logging) as process:
                while process.is_alive():  # noqa: ASYNC110 - not every event loop can wait for a process
                    await asyncio.sleep(_POLL_SECONDS)
            with suppress(Unavailable):
                await threads.READING.run(self._note_its_end, process.exitcode, transaction)
            await asyncio.sleep(SECONDS_AFTER_A_FAULT)

    @contextmanager
    def _process(self, task: Task, database: str, start_logging: Callable[[], None]) -> Iterator[BaseProcess]:
        process = start_process(_work, self, task, database, start_logging)
        try:
            yield process
        finally:
            process.kill()
            process.join()

    def _note_its_end(self, status: int | None, transaction: Transaction) -> None:
        if status not in (_DONE, _STOPPED):
            problem = (
                "because it hung" if status == _HUNG else f"because its process ended with status {status}"
            )
            logger.error("the %s read model has stopped %s", self.name, problem)
            note_failure(transaction, self.name, problem)


def installed_plugins(taken: Collection[str]) -> dict[str, Plugin]:
    """By name. This imports none of them. `taken` are the names of the server's own read models."""
    plugins: dict[str, Plugin] = {}
    for each in sorted(entry_points(group=GROUP), key=lambda each: (each.name, each.value)):
        name = re.sub(r"[^a-z0-9]+", "_", each.name.lower())
        if name in taken or name in plugins:
            logger.warning("the projection %s (%s) is left out: another has its name", name, each.value)
        else:
            plugins[name] = Plugin(name, each.value)
    return plugins


def _work(plugin: Plugin, task: Task, database: str, start_logging: Callable[[], None]) -> None:
    start_logging()
    give_way()
    status = _STOPPED
    try:
        with closing(connect(database, create=False, serving=task is Task.FOLLOW)) as opened:
            _load_and_follow(plugin, task, Store(opened))
        status = _DONE
    except Exception:
        logger.exception("the %s read model has stopped", plugin.name)
    sys.stdout.flush()
    os._exit(status)  # A thread that the plug-in started might never end.


def _load_and_follow(plugin: Plugin, task: Task, store: Store) -> None:
    database = store.database
    try:
        with _ending_after(SECONDS_TO_LOAD):
            loaded = _loaded(plugin)
        follower = Follower(
            Adapted(plugin.name, loaded, store.matches, database.transaction), store.log, database.transaction
        )
        if task is Task.REBUILD or not follower.is_installed():
            with database.exclusively() as connection:
                (follower.reinstall if task is Task.REBUILD else follower.install)(connection)
        if (stored := follower.progress().revision) > loaded.revision:
            raise ProjectionFault(
                f"its tables are of revision {stored}, which is later than its own; rebuild it"
            )
        _follow(follower, task, loaded.seconds_per_batch)
    except Unavailable:
        raise
    except Exception as error:
        note_failure(database.transaction, plugin.name, f"because it cannot be run: {str(error)[:500]}")
        raise


def _loaded(plugin: Plugin) -> EventProjection | MatchProjection:
    try:
        return checked(plugin.name, EntryPoint(plugin.name, plugin.source, GROUP).load())
    except ProjectionFault:
        raise
    except BaseException as error:
        raise ProjectionFault(f"loading {plugin.source} raised {error!r}") from error


def _follow(follower: Follower, task: Task, seconds_per_batch: float) -> None:
    while True:
        try:
            with _ending_after(seconds_per_batch):
                _, is_at_the_end = follower.step()
        except Unavailable as error:
            if isinstance(error, Stopped | Superseded) or task is not Task.FOLLOW:
                raise
            is_at_the_end = True
        if is_at_the_end:
            if task is not Task.FOLLOW:
                return
            time.sleep(_POLL_SECONDS)


@contextmanager
def _ending_after(seconds: float) -> Iterator[None]:
    """It prints where every thread is, and needs no help from the interpreter, so it ends a call into C too."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
