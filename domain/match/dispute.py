"""A dispute, as it stands after some entry."""

from enum import StrEnum

from msgspec import Struct

from domain.shared.messages import say

OPERATOR = "operator"
"""The id under which whoever runs the server acts."""


class ChanceAfterRewind(StrEnum):
    SAME = "SAME"
    FRESH = "FRESH"


class DisputeStatus(StrEnum):
    OPEN = "OPEN"
    REFERRED = "REFERRED"
    UPHELD = "UPHELD"
    DISMISSED = "DISMISSED"
    WITHDRAWN = "WITHDRAWN"


STATUS_IN_WORDS = {
    DisputeStatus.OPEN: say("open"),
    DisputeStatus.REFERRED: say("referred"),
    DisputeStatus.UPHELD: say("upheld"),
    DisputeStatus.DISMISSED: say("dismissed"),
    DisputeStatus.WITHDRAWN: say("withdrawn"),
}


class Verdict(StrEnum):
    REWIND = "REWIND"
    DISMISS = "DISMISS"
    FORFEIT = "FORFEIT"
    VOID = "VOID"


class Dispute(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    status: DisputeStatus
    raiser: str
    raised_by: int | None
    """The raiser's seat, unless it was the arbiter or the operator."""
    rewind_to: int
    reason: str
    chance: ChanceAfterRewind
    asked: tuple[int, ...]
    """The seats whose consent it needs."""
    time_left: int
    """Milliseconds left on the clock that it froze."""
    agreed: tuple[int, ...] = ()
    objected: tuple[int, ...] = ()
    verdict: Verdict | None = None
    note: str | None = None
    ruled_by: str | None = None

    @property
    def unanswered(self) -> list[int]:
        waiting = self.asked if self.status is DisputeStatus.OPEN else ()
        return [seat for seat in waiting if seat not in self.agreed]
