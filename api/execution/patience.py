"""One limit on all that a command waits for: its token, its commit, and the fields of its answer.

Each of those waits has a limit of its own, but during a fault two slow ones would add up.
"""

import asyncio
from collections.abc import Awaitable
from math import inf
from typing import TypeVar

from api import limits
from application.store.errors import Unavailable
from application.write.dispatcher import LONGEST_COMMAND_SECONDS

_A_MOMENT = 0.1
"""In seconds. Whatever is at hand is still given."""

T = TypeVar("T")


class Patience:
    """It is endless until a command begins."""

    def __init__(self, waited: float) -> None:
        """`waited` is the seconds that the request took before it ran. They count against its first command."""
        self._waited_before = waited
        self._left = inf

    def begin_command(self) -> None:
        self._left, self._waited_before = limits.LONGEST_WAIT_OF_A_COMMAND - self._waited_before, 0

    def spend(self, seconds: float) -> None:
        self._left -= seconds

    def limiting(self, wait: Awaitable[T]) -> Awaitable[T]:
        """Usually there is time for the longest single wait, and so no need for a timer."""
        return wait if self._left > LONGEST_COMMAND_SECONDS else self._timed(wait)

    async def _timed(self, wait: Awaitable[T]) -> T:
        try:
            return await asyncio.wait_for(wait, max(self._left, _A_MOMENT))
        except TimeoutError:
            raise Unavailable(
                f"a command waited for {limits.LONGEST_WAIT_OF_A_COMMAND} seconds in all"
            ) from None
