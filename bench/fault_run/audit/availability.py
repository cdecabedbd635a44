"""How the processes answered during one fault, and how soon they came back."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bench.fault_run.audit.log import never_received
from bench.fault_run.observations import (
    ACCEPTED,
    NO_ANSWER,
    PROCESSES,
    REFUSED,
    Attempt,
    Observations,
    Probe,
    Strike,
)

LIMIT_SECONDS = 10
"""For an answer, and for play to resume."""

_UNREADY_WITHIN_SECONDS = 3
_UNNOTICED_SECONDS = 2
"""The longest answer during maintenance."""
_NEVER = float("inf")


class Aftermath:
    """What clients saw from `since`, which is before a fault began, until `now`."""

    def __init__(self, strike: Strike, seen: Observations, since: float, now: float) -> None:
        self._strike = strike
        self._seen = seen
        self.now = now
        self._attempts = [a for a in seen.attempts if a.ended >= since and a.sent <= now]
        self._probes = [probe for probe in seen.probes if probe.sent >= strike.began]

    @property
    def bit(self) -> bool:
        """Whether the fault can be shown to have met play."""
        strike = self._strike
        met = [a for a in self._attempts if a.sent < strike.ended and a.ended > strike.began]
        if strike.loss:
            shown = any(
                never_received(witness.match, answer, [strike.loss])
                for witness in self._seen.witnesses
                for command in witness.commands
                for answer in command.answers(ACCEPTED)
            )
        elif strike.harmless:
            shown = any(attempt.sent > strike.began for attempt in met)
        else:
            shown = any(a.process in strike.victims and self._was_held_up(a) for a in met)
        return strike.confirmed and shown

    @property
    def longest_answer(self) -> float:
        return max(map(self._wait, self._attempts), default=0)

    @property
    def time_to_resume(self) -> float:
        """Until every process had accepted a move that was first sent after the fault."""
        return max(self._resumed(process) for process in PROCESSES) - self._strike.ended

    @property
    def over(self) -> bool:
        """Every process plays and is ready, and has dealt with all that it was sent during the fault."""
        waiting = any(a.sent < self._strike.ended and a.ended > self.now for a in self._attempts)
        return (
            not waiting and self.time_to_resume < _NEVER and max(map(self._ready_again, PROCESSES)) < _NEVER
        )

    def problems(self) -> Iterator[str]:
        for process in PROCESSES:
            attempts = [attempt for attempt in self._attempts if attempt.process == process]
            probes = [probe for probe in self._probes if probe.process == process]
            for text in (
                *self._answers(attempts),
                *self._play(process, attempts),
                *self._readiness(process, attempts, probes),
                *(self._unnoticed(attempts, probes) if self._strike.harmless else ()),
            ):
                yield f"process {process} {text}"

    def _answers(self, attempts: Sequence[Attempt]) -> Iterator[str]:
        if slow := [wait for wait in map(self._wait, attempts) if wait > LIMIT_SECONDS]:
            yield f"kept {len(slow)} commands waiting for over {LIMIT_SECONDS} s, one for {max(slow):.1f} s"
        unanswered = [a for a in attempts if a.outcome == NO_ANSWER and a.ended <= self.now]
        if dropped := [attempt for attempt in unanswered if not self._died_with_its_process(attempt)]:
            yield f"never answered {len(dropped)} commands"

    def _play(self, process: int, attempts: Sequence[Attempt]) -> Iterator[str]:
        strike = self._strike
        if (delay := self._resumed(process) - strike.ended) > LIMIT_SECONDS:
            yield "did not resume play" if delay == _NEVER else f"resumed play only after {delay:.1f} s"
        if process not in strike.victims:
            taken = sorted(
                a.ended for a in attempts if a.outcome == ACCEPTED and strike.began < a.ended < strike.ended
            )
            gap = max(later - earlier for earlier, later in pairwise([strike.began, *taken, strike.ended]))
            if gap > LIMIT_SECONDS:
                yield f"was spared, yet accepted nothing for {gap:.1f} s"

    def _readiness(self, process: int, attempts: Sequence[Attempt], probes: Sequence[Probe]) -> Iterator[str]:
        strike = self._strike
        for probe in probes if process in strike.cut_off else ():
            if probe.ready and probe.ended < strike.ended:
                outage = probe.sent - self._outage_began(attempts, probe)
                if outage > _UNREADY_WITHIN_SECONDS:
                    yield f"said that it was ready, {outage:.1f} s into a write outage"
                    break
        if self._ready_again(process) - strike.ended > LIMIT_SECONDS:
            yield f"was not ready again within {LIMIT_SECONDS} s"

    def _unnoticed(self, attempts: Sequence[Attempt], probes: Sequence[Probe]) -> Iterator[str]:
        met = [attempt for attempt in attempts if attempt.sent >= self._strike.began]
        failed = [a for a in met if a.ended <= self.now and a.outcome not in (ACCEPTED, REFUSED)]
        longest = max(map(self._wait, met), default=0)
        if failed or longest > _UNNOTICED_SECONDS:
            yield f"noticed maintenance: {len(failed)} commands failed, and one took {longest:.1f} s"
        if not all(probe.ready for probe in probes):
            yield "was not ready during maintenance"

    def _outage_began(self, attempts: Sequence[Attempt], probe: Probe) -> float:
        """Where some writes succeed, an outage runs from the first failure after the last success."""
        began = self._strike.began
        if not self._strike.patchy:
            return began
        success = max([began, *(a.ended for a in attempts if a.outcome == ACCEPTED and a.sent < probe.ended)])
        failures = (a.ended for a in attempts if a.outcome not in (ACCEPTED, REFUSED) and a.ended > success)
        return min(failures, default=_NEVER)

    def _wait(self, attempt: Attempt) -> float:
        """Seconds for which the process ran and did not answer."""
        strike, ended = self._strike, min(attempt.ended, self.now)
        frozen = min(ended, strike.ended) - max(attempt.sent, strike.began)
        return ended - attempt.sent - (max(0, frozen) if attempt.process == strike.frozen else 0)

    def _was_held_up(self, attempt: Attempt) -> bool:
        waited = min(attempt.ended, self._strike.ended) - attempt.sent
        return attempt.outcome not in (ACCEPTED, REFUSED) or (
            waited > 0.5 and attempt.ended >= self._strike.ended
        )

    def _died_with_its_process(self, attempt: Attempt) -> bool:
        strike = self._strike
        return (
            attempt.process == strike.killed and attempt.sent < strike.ended and attempt.ended >= strike.began
        )

    def _resumed(self, process: int) -> float:
        moves = (a for a in self._attempts if a.process == process and a.mutation == "play")
        fresh = (a.ended for a in moves if a.outcome == ACCEPTED and a.first_sent >= self._strike.ended)
        return min(fresh, default=_NEVER)

    def _ready_again(self, process: int) -> float:
        later = (p for p in self._probes if p.process == process and p.sent >= self._strike.ended)
        return min((probe.ended for probe in later if probe.ready), default=_NEVER)
