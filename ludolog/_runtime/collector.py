"""When the garbage collector runs, and over what. It stops the whole process, for as long as it has objects to walk."""

import ctypes
import gc
import sys
from time import monotonic, thread_time

_SECONDS_BETWEEN_SWEEPS = 1
_MOST_NEW_OBJECTS = 10_000
"""A sweep comes early when there are this many more than after the last, as when a crowd arrives."""
_SECONDS_BETWEEN_TRIMS = 30
_LONG_SWEEP_SECONDS = 0.003
"""Of processor time."""
_MOST_GROWTH = 2
_LOAD_OF_THE_PROGRAM = 1000
"""The program itself takes about as much memory as this many connections or matches."""


def collect_garbage_less_often() -> None:
    """An event leaves almost no cycles, yet by default its allocations trigger pauses that walk every cached match."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


class Sweeper:
    """Keeps a server's pauses short, however many matches it holds.

    Each second it sweeps. If that was slow, what survived is frozen: no later sweep walks it, though it is still freed
    when its last reference goes. Only a cycle among frozen objects stays. Matches and closed sockets leave none. If
    others pile up until the memory has doubled for the load, one sweep walks everything.
    """

    def __init__(self) -> None:
        collect_garbage_less_often()
        self._swept_at = self._trimmed_at = monotonic()
        self._usual = _blocks_for(load=0)
        self._has_frozen = False

    def sweep_if_due(self, load: int) -> None:
        """`load` is the number of connections and of aggregates in memory."""
        now = monotonic()
        if now < self._swept_at + _SECONDS_BETWEEN_SWEEPS and gc.get_count()[0] < _MOST_NEW_OBJECTS:
            return
        self._swept_at, began = now, thread_time()
        gc.collect()
        if thread_time() - began > _LONG_SWEEP_SECONDS:
            gc.freeze()
            self._has_frozen = True
        if now >= self._trimmed_at + _SECONDS_BETWEEN_TRIMS:
            self._trimmed_at = now
            if self._has_frozen and _blocks_for(load) > _MOST_GROWTH * self._usual:
                self._sweep_everything(load)
            _return_free_memory()

    def _sweep_everything(self, load: int) -> None:
        gc.unfreeze()
        collect_garbage_less_often()
        self._usual, self._has_frozen = _blocks_for(load), False


def _blocks_for(load: int) -> float:
    return sys.getallocatedblocks() / (_LOAD_OF_THE_PROGRAM + load)


def _return_free_memory() -> None:
    """glibc would keep for good the room that large answers once took."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
