"""How long the scheduler leaves work alone after it has failed. Times are in milliseconds since 1970."""

from typing import NamedTuple
from uuid import UUID

from application import clock

_FIRST_PAUSE_MS = 1000
_LONGEST_PAUSE_MS = 60_000


class _Pause(NamedTuple):
    length: int
    until: int


class Backoff:
    """Each failure in a row doubles a match's pause."""

    def __init__(self) -> None:
        self._pauses: dict[UUID, _Pause] = {}

    def holds(self, match_id: UUID) -> bool:
        pause = self._pauses.get(match_id)
        return pause is not None and clock.now() < pause.until

    def note_failure(self, match_id: UUID, deadline: int | None) -> None:
        """The pause is cut short by a deadline that is still to come."""
        now, last = clock.now(), self._pauses.get(match_id)
        length = _FIRST_PAUSE_MS if last is None else min(2 * last.length, _LONGEST_PAUSE_MS)
        until = now + length if deadline is None or deadline <= now else min(now + length, deadline)
        self._pauses[match_id] = _Pause(length, until)

    def forget(self, match_id: UUID) -> None:
        self._pauses.pop(match_id, None)

    def forget_stale(self) -> None:
        """A match that another process has moved on never comes up again."""
        horizon = clock.now() - _LONGEST_PAUSE_MS
        self._pauses = {match_id: pause for match_id, pause in self._pauses.items() if pause.until > horizon}
