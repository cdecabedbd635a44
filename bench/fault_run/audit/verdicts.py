"""Running the checks that need the store, and laying what they find to the faults."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from uuid import UUID

from bench.fault_run.audit import clocks, log, store
from bench.fault_run.observations import ACCEPTED, REFUSED, Observations, Problem, Witness
from bench.fault_run.report import Report, Verdict
from domain.match.entries import Kind
from domain.match.events import MatchEvent
from ludolog._runtime.store import open_store


class FinalAudit:
    """It adds to a report that has a verdict for each strike."""

    def __init__(self, seen: Observations, report: Report) -> None:
        self._seen = seen
        self._report = report

    def run(self, database: str, server_logs: Sequence[str]) -> None:
        self._file(self._surprises())
        with open_store(database, create=False) as opened:
            for witness in self._seen.witnesses:
                self._file(self._match(witness, opened.log.events_of(UUID(witness.match))))
            self._file(store.equals_its_rebuild(opened, database))
        self._file(store.verifies(database, len(self._seen.witnesses) + 2))  # Two more were left open.
        for process, text in enumerate(server_logs):
            self._file(store.tracebacks(process, text))
            self._file(store.exhausted_connections(process, text))

    def _surprises(self) -> Iterator[Problem]:
        """Those that repeat during one fault are told once."""
        alike = defaultdict(list)
        for surprise in self._seen.surprises:
            alike[surprise.text, self._begun(surprise.at or 0)].append(surprise)
        for first, *others in alike.values():
            yield first._replace(text=first.text + f", and {len(others)} times more" * bool(others))

    def _match(self, witness: Witness, events: Sequence[MatchEvent]) -> Iterator[Problem]:
        turns = clocks.turns(witness, events)
        self._count(witness, events, turns)
        yield from log.commands(witness, events, self._seen.losses)
        yield from log.feeds(witness, events, self._seen.losses)
        yield from log.ending(witness, events)
        yield from clocks.check(witness, turns, self._seen.strikes)

    def _count(self, witness: Witness, events: Sequence[MatchEvent], turns: Sequence[clocks.Turn]) -> None:
        for turn in turns:
            if turn.saved and (verdict := self._verdict_at(turn.due)):
                verdict.moves_saved += 1
        accepted = [answers[0] for command in witness.commands if (answers := command.answers(ACCEPTED))]
        fired = [turn.ended for turn in turns if turn.timed_out and witness.idle]
        freezes = [strike for strike in self._seen.strikes if strike.frozen is not None]
        self._report.figures.update(
            {
                "matches": 1,
                "commands acknowledged": len(accepted),
                "of those, never received by a lagging standby": sum(
                    log.never_received(witness.match, answer, self._seen.losses) for answer in accepted
                ),
                "commands refused": sum(bool(command.answers(REFUSED)) for command in witness.commands),
                "retries": sum(len(command.attempts[1:]) for command in witness.commands),
                "disputes": sum(answer.mutation == "raiseDispute" for answer in accepted),
                "undos": sum(answer.mutation == "undo" for answer in accepted),
                "bots' moves": sum(e.entry.kind is Kind.MOVED and e.entry.actor is None for e in events),
                "idle players timed out": len(fired),
                "of those, while a process was frozen": sum(
                    s.began < at < s.ended for at in fired for s in freezes
                ),
                "entries delivered": sum(len(feed.held) for feed in witness.feeds),
                "entries taken back": sum(len(feed.dropped) for feed in witness.feeds),
                "attempts to resume a feed": sum(feed.resumptions for feed in witness.feeds),
            }
        )

    def _file(self, problems: Iterable[Problem]) -> None:
        for text, at in problems:
            if at is not None and (verdict := self._verdict_at(at)):
                verdict.problems.append(f"at {at - verdict.began:+.1f} s, {text}")
            else:
                self._report.other_problems.append(text)

    def _verdict_at(self, at: float) -> Verdict | None:
        begun = self._begun(at)
        return self._report.verdicts[begun - 1] if begun else None

    def _begun(self, at: float) -> int:
        """How many faults had begun by then. A lagging standby's begins when it starts to fall behind."""
        return bisect_right([s.loss.since if s.loss else s.began for s in self._seen.strikes], at)
