"""Interrupting pure code that has used too much processor time, on whichever thread it runs.

A thread of the watchdog's own looks at the calls under way every few milliseconds, and raises an exception inside
one that is over its budget. So a call that ends in time pays for no clock and no timer. Python delivers such an
exception between two instructions: a single call into C, such as `time.sleep`, is not cut short.

The garbage collector may run inside any call. It runs others' finalizers, and its time depends on the whole process,
so it is left alone and its time is not counted.
"""

import _thread
import ctypes
import gc
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import TypeVar, TypeVarTuple

from domain.table.faults import GameFault, Interrupted

LONGEST_RUN_SECONDS = 4
"""Of processor time, for one call of a game's code."""

_LONGEST_COLLECTION_SECONDS = 2
"""A collection that takes longer is stuck in a finalizer, which may be the game's."""

_TICK_SECONDS = 0.01
_TICKS_BEFORE_RESTING = 100

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Overrun(GameFault):
    """A call used up its processor time, and was stopped."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds

    def __str__(self) -> str:
        return f"the game's code was stopped after {self.seconds:g} seconds of processor time"


class _Thread:
    """Where a thread's own processor time cannot be read, as on macOS, the process's stands in for it."""

    def __init__(self) -> None:
        self.id = threading.get_ident()
        self.processor_time: Callable[[], float] = time.process_time
        if hasattr(time, "pthread_getcpuclockid"):
            self.processor_time = partial(time.clock_gettime, time.pthread_getcpuclockid(self.id))
        self.collecting_since: float | None = None
        self.spent_collecting = 0.0

    def counted_time(self) -> float | None:
        """Its processor time outside the collector, or None while a collection must not be disturbed."""
        now, since = self.processor_time(), self.collecting_since
        if since is not None and now - since < _LONGEST_COLLECTION_SECONDS:
            return None
        return now - self.spent_collecting


class _Current(threading.local):
    def __init__(self) -> None:
        self.thread = _Thread()
        self.latest: _Watch | None = None


class _Watch:
    """One call under way."""

    thread: _Thread
    seconds: float
    first_seen: float | None = None
    """The thread's counted time when the watchdog first saw this call."""
    is_over = False
    has_ended = False


_current = _Current()
_watches: set[_Watch] = set()
_interrupting = threading.Lock()
_awake = threading.Event()
_started = threading.Lock()


def within(seconds: float, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """The call's result, or `Overrun`. It may be stopped at any point, so it must do no I/O and hold no lock.

    Calls may nest, each with its own budget. One that catches the interruption and carries on still fails.
    """
    watch = _Watch()
    watch.thread, watch.seconds = _current.thread, seconds
    try:
        try:
            _watches.add(watch)
            _current.latest = watch
            if not _awake.is_set():
                _wake()
            result = call(*arguments)
        finally:
            watch.has_ended = True
            _watches.discard(watch)
            if watch.is_over:
                with _interrupting:
                    _raise_in(watch.thread.id, None)
    except (Interrupted, Exception) as error:
        watch.has_ended = True
        _watches.discard(watch)
        if not watch.is_over:
            raise
        raise Overrun(seconds).with_traceback(error.__traceback__) from None
    if watch.is_over:
        raise Overrun(seconds)
    return result


def watched(call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Call a game's code, with all the time that it may ever have, unless it is under a stricter watch already."""
    latest = _current.latest
    if latest is not None and not latest.has_ended and latest.seconds < LONGEST_RUN_SECONDS:
        return call(*arguments)
    return within(LONGEST_RUN_SECONDS, call, *arguments)


def _wake() -> None:
    if _started.acquire(blocking=False):
        sys.unraisablehook = partial(_keep_ctrl_c, sys.unraisablehook)
        gc.callbacks.append(_note_collection)
        threading.Thread(target=_keep_watch, name="watchdog", daemon=True).start()
    _awake.set()


def _note_collection(phase: str, _: object) -> None:
    thread = _current.thread
    with suppress(OSError):  # A forked process cannot read the clock that it inherited.
        if phase == "start":
            thread.collecting_since = thread.processor_time()
        elif thread.collecting_since is not None:
            thread.spent_collecting += thread.processor_time() - thread.collecting_since
            thread.collecting_since = None


def _keep_ctrl_c(usual: Callable[["sys.UnraisableHookArgs"], object], lost: "sys.UnraisableHookArgs") -> None:
    """Python drops whatever is raised during a collection, and Ctrl-C often lands in `_note_collection`."""
    if lost.exc_type is KeyboardInterrupt:
        _thread.start_new_thread(_interrupt_soon, ())
    else:
        usual(lost)


def _interrupt_soon() -> None:
    time.sleep(5 * _TICK_SECONDS)  # Any sooner, and it might land in the hook that reports it.
    _thread.interrupt_main()


def _keep_watch() -> None:
    for tick in count(1):
        time.sleep(_TICK_SECONDS)
        for watch in _watches.copy():
            with suppress(OSError):  # Its thread has just ended.
                _check(watch)
        if tick % _TICKS_BEFORE_RESTING == 0:
            _awake.clear()
            if _watches:
                _awake.set()
            _awake.wait()


def _check(watch: _Watch) -> None:
    used = watch.thread.counted_time()
    if used is None:
        return
    if watch.first_seen is None:
        watch.first_seen = used
    elif used - watch.first_seen > watch.seconds:
        # A call that ends now either is seen to have ended, or sees `is_over` and withdraws the interruption.
        with _interrupting:
            watch.is_over = True
            if not watch.has_ended:
                _raise_in(watch.thread.id, Interrupted)


def _raise_in(thread: int, exception: type[BaseException] | None) -> None:
    """None withdraws an exception that has not been delivered yet."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread), None if exception is None else ctypes.py_object(exception)
    )
