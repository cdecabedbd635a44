"""Counting work that is under way, so that a server which is stopping can wait for it."""

from application.wakeups import Signal


class InFlight:
    """Each `with` block counts as one, for as long as it lasts."""

    def __init__(self) -> None:
        self._count = 0
        self._one_ended = Signal()

    def __enter__(self) -> None:
        self._count += 1

    def __exit__(self, *_: object) -> None:
        self._count -= 1
        self._one_ended.fire()

    async def drained(self) -> None:
        while self._count:
            await self._one_ended.wait()
