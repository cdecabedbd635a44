"""How long the server waits for people."""

from application import clock
from domain.match.commands import ABANDON_AFTER, DISPUTE_WINDOW
from domain.match.match import Match

RESTART_GRACE = 30


class Patience:
    """All in seconds. A match keeps the first two as they were when it was created, so its record can be checked."""

    def __init__(
        self,
        dispute_window: int = DISPUTE_WINDOW,
        abandon_after: int = ABANDON_AFTER,
        restart_grace: float = RESTART_GRACE,
    ) -> None:
        self.dispute_window = dispute_window
        self.abandon_after = abandon_after
        self._grace_ms = round(1000 * restart_grace)
        self.begin_grace()

    def begin_grace(self) -> None:
        """Fire no deadline for a while, so that an outage makes nobody lose on time."""
        self._not_before = clock.now() + self._grace_ms

    def has_run_out(self, match: Match) -> bool:
        now = clock.now()
        return now >= self._not_before and match.expired(now)
