"""What a run writes down for the audit. Times are seconds since the epoch, as the servers' deadlines are."""

from dataclasses import dataclass, field
from typing import NamedTuple

PROCESSES = (0, 1)

ACCEPTED = "ACCEPTED"
REFUSED = "REFUSED"
UNAVAILABLE = "UNAVAILABLE"
NO_ANSWER = "NO_ANSWER"


class Problem(NamedTuple):
    text: str
    at: float | None = None
    """When it arose, if that is known. It is laid to the last fault before then."""


@dataclass
class Attempt:
    """One sending of a command to one process."""

    process: int
    mutation: str
    sent: float
    first_sent: float
    """When the command's first attempt was sent."""
    ended: float = float("inf")
    outcome: str = NO_ANSWER
    """`ACCEPTED`, `REFUSED`, `NO_ANSWER`, or an error's code."""
    version: int = 0
    receipt: str = ""


@dataclass
class Command:
    id: str
    expected_version: int | None = None
    attempts: list[Attempt] = field(default_factory=list)

    def answers(self, outcome: str) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.outcome == outcome]


class Delivery(NamedTuple):
    """An entry, as a subscriber got it."""

    version: int
    receipt: str
    decided: float
    heard: float


@dataclass
class Feed:
    held: list[Delivery] = field(default_factory=list)
    dropped: list[Delivery] = field(default_factory=list)
    """Entries that the subscriber gave up, because the match no longer had them."""
    resumptions: int = 0


@dataclass
class Witness:
    """All that the clients of one match did and were told."""

    match: str = ""
    idle: bool = False
    """Its players never move, so they ought to lose on time."""
    commands: list[Command] = field(default_factory=list)
    feeds: list[Feed] = field(default_factory=list)


class Probe(NamedTuple):
    """One request for `/readyz`."""

    process: int
    sent: float
    ended: float
    ready: bool


class Loss(NamedTuple):
    """What a lagging standby never received."""

    since: float
    """It had all that was committed before this."""
    until: float
    """The servers could reach it from this time on."""
    versions: dict[str, int]
    """The last version of each match in its log, when it was promoted."""

    def covers(self, match: str, version: int, decided_by: float, heard: float) -> bool:
        return version > self.versions.get(match, 0) and decided_by <= self.until and heard >= self.since


@dataclass
class Strike:
    """One fault."""

    kind: str
    began: float
    ended: float
    detail: str = ""
    confirmed: bool = True
    """The fault's own check, if it has one, saw it take hold."""
    cut_off: tuple[int, ...] = ()
    """The processes that ran, but could not write."""
    patchy: bool = False
    """Some writes may still have succeeded."""
    killed: int | None = None
    frozen: int | None = None
    loss: Loss | None = None

    @property
    def victims(self) -> set[int]:
        return {process for process in (*self.cut_off, self.killed, self.frozen) if process is not None}

    @property
    def harmless(self) -> bool:
        """Maintenance, which play must not notice."""
        return not self.victims and self.loss is None


@dataclass
class Observations:
    witnesses: list[Witness] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    """Those of every witness, in the order of sending."""
    probes: list[Probe] = field(default_factory=list)
    strikes: list[Strike] = field(default_factory=list)
    surprises: list[Problem] = field(default_factory=list)
    """Answers that no fault excuses, such as `INTERNAL`."""

    @property
    def losses(self) -> list[Loss]:
        return [strike.loss for strike in self.strikes if strike.loss]
