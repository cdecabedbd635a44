"""How long the server waits for people, and when a deadline may fire."""

from application import clock
from domain.match.match import Match

DISPUTE_WINDOW = 3600
ABANDON_AFTER = 30 * 24 * 3600
RESTART_GRACE = 30
"""The defaults of the flags of the same names, in seconds."""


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
        self.begin_grace()

    def begin_grace(self) -> None:
        """Fire no deadline for a while, so that an outage makes nobody lose on time."""
        self._not_before = clock.now() + self._grace_ms

    def has_run_out(self, match: Match) -> bool:
        now = clock.now()
        return now >= self._not_before and match.expired(now)
