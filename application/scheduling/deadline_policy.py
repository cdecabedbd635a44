"""How long the server waits for people, and when a deadline may fire."""

from collections.abc import Sequence

from application import clock
from application.scheduling.beat import Beat
from domain.match.match import Match

DISPUTE_WINDOW = 3600
ABANDON_AFTER = 30 * 24 * 3600
RESTART_GRACE = 30
"""The defaults of the flags of the same names, in seconds."""

STALL_MS = 1200
"""A longer gap between two of a process's heartbeats means that it could not have stored a move meanwhile."""
LONGEST_WAIT_FOR_ANOTHER_PROCESS = 8
"""In seconds. It lets that process's clients turn to this one, and bounds how far its trouble delays a clock."""
_LOOK_BACK_MS = 10_000
"""Every command is answered within this time, so trouble that ended earlier has not cost anyone a move."""


class DeadlinePolicy:
    """All in seconds. A new match copies `dispute_window` and `abandon_after` into its terms.

    Changing a flag therefore affects no existing match, and every record can still be checked.
    """

    def __init__(
        self,
        dispute_window: int = DISPUTE_WINDOW,
        abandon_after: int = ABANDON_AFTER,
        restart_grace: float = RESTART_GRACE,
    ) -> None:
        self.dispute_window = dispute_window
        self.abandon_after = abandon_after
        self._grace_ms = round(1000 * restart_grace)
        self._not_before = self._steady_since = 0
        self._beat_at: int | None = None
        self._others: Sequence[Beat] = ()
        self.begin_grace()

    def begin_grace(self) -> None:
        """Fire no deadline for a while, so that an outage makes nobody lose on time."""
        self._hold(self._grace_ms)

    def beat(self) -> Beat:
        """What to tell the other processes now."""
        now = clock.now()
        return Beat(now, now if self._stalled_ms(now) else self._steady_since)

    def note_heartbeat(self, others: Sequence[Beat]) -> None:
        """This process has just written to the store. After a stall, players get as long again to move."""
        now = clock.now()
        if stalled := self._stalled_ms(now):
            self._hold(min(stalled, self._grace_ms))
        self._beat_at, self._others = now, others

    def has_run_out(self, match: Match) -> bool:
        now = clock.now()
        if not match.expired(now) or (due := match.expires_at) is None:
            return False
        if not self._grace_ms:
            return True
        return now >= self._not_before and not self._stalled_ms(now) and not self._waits_for_another(due, now)

    def _hold(self, milliseconds: int) -> None:
        self._steady_since = now = clock.now()
        self._not_before = max(self._not_before, now + milliseconds)

    def _stalled_ms(self, now: int) -> int:
        gap = 0 if self._beat_at is None else now - self._beat_at
        return gap if gap > STALL_MS else 0

    def _waits_for_another(self, due: int, now: int) -> bool:
        """Whether a timely move may have gone to a process that could not store it."""
        if now >= due + min(self._grace_ms, 1000 * LONGEST_WAIT_FOR_ANOTHER_PROCESS):
            return False
        return any(beat.at < due or beat.steady_since > due - _LOOK_BACK_MS for beat in self._others)
