"""Work that keeps a thread busy: it shares the interpreter's lock fairly, and its processor time is metered.

A move gives that lock up at every read, write and query, and each time waits for a busy thread's turn to end.
At Python's usual 5 ms a turn, that adds up to tenths of a second. Shorter turns cost speed, so they are not the rule.
"""

import sys
from collections.abc import Callable
from contextvars import ContextVar
from time import thread_time
from typing import TypeVar, TypeVarTuple

from application.threads import Threads

_SHORT_TURN_SECONDS = 0.0003

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Meter:
    seconds = 0.0


meter: ContextVar[Meter | None] = ContextVar("meter", default=None)
"""That of the request on whose behalf the current task works."""


class _ShortTurns:
    """Turns are short for as long as any `with` block lasts. Enter it from the event loop only."""

    def __init__(self) -> None:
        self._blocks = 0
        self._usual = sys.getswitchinterval()

    def __enter__(self) -> None:
        self.begin()

    def __exit__(self, *_: object) -> None:
        self.end()

    def begin(self) -> None:
        self._blocks += 1
        sys.setswitchinterval(_SHORT_TURN_SECONDS)

    def end(self) -> None:
        self._blocks -= 1
        if not self._blocks:
            sys.setswitchinterval(self._usual)


short_turns = _ShortTurns()


async def compute(threads: Threads, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    charged = meter.get() or Meter()

    def metered() -> T:
        began = thread_time()
        try:
            return call(*arguments)
        finally:
            charged.seconds += thread_time() - began

    with short_turns:
        return await threads.run(metered)
