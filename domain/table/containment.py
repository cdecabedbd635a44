"""Running a game's code so that whatever it raises is an ordinary failure, and cannot end the process."""

import signal
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from domain.table.faults import GameFault, Interrupted

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


def contained(code: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Call `code`. What `except Exception` would miss, such as `SystemExit`, becomes a `GameFault`.

    So does `StopIteration`, which would quietly end a caller's loop, and which no future can carry.
    """
    try:
        return code(*arguments)
    except BaseException as error:
        is_ordinary = isinstance(error, Exception) and not isinstance(
            error, StopIteration | StopAsyncIteration
        )
        if is_ordinary or _comes_from_outside(error):
            raise
        raise GameFault(f"the game raised {error!r}") from error


def _comes_from_outside(error: BaseException) -> bool:
    if isinstance(error, KeyboardInterrupt):
        return signal.getsignal(signal.SIGINT) is signal.default_int_handler
    return isinstance(error, Interrupted)
