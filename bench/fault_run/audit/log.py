"""Comparing what one match's clients were told with its events."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bench.fault_run.observations import ACCEPTED, REFUSED, Attempt, Loss, Problem, Witness
from domain.match.entries import Kind
from domain.match.events import MatchEvent


def commands(witness: Witness, events: Sequence[MatchEvent], losses: Sequence[Loss]) -> Iterator[Problem]:
    chain = set(_chain(events))
    firsts = [event for event in events if event.entry.command is not None]
    stored = Counter(event.command_id for event in firsts)
    decided = {event.command_id: event.entry.at / 1000 for event in firsts}
    for command in witness.commands:
        name = f"command {command.id} of {witness.match}"
        if stored[command.id] > 1:
            yield Problem(f"{name} is stored {stored[command.id]} times", decided[command.id])
        for answer in command.answers(ACCEPTED):
            kept = stored[command.id] and (answer.version, answer.receipt) in chain
            if not kept and not never_received(witness.match, answer, losses):
                yield Problem(
                    f"{name} was acknowledged as version {answer.version}, and is lost", answer.ended
                )
        for answer in command.answers(REFUSED) if stored[command.id] else ():
            # A refusal does not use up an id, so another attempt that was still on its way may be taken later.
            if len(command.attempts) == 1 or decided[command.id] <= answer.ended:
                yield Problem(f"{name} was refused, yet is stored", answer.ended)


def feeds(witness: Witness, events: Sequence[MatchEvent], losses: Sequence[Loss]) -> Iterator[Problem]:
    chain = _chain(events)
    for feed in witness.feeds:
        held = [(delivery.version, delivery.receipt) for delivery in feed.held]
        if held != chain:
            wrong = next((d for n, d in enumerate(feed.held) if held[n : n + 1] != chain[n : n + 1]), None)
            how = f"strays at version {wrong.version}" if wrong else f"stops after {len(held)}"
            last = wrong or (feed.held[-1] if held else None)
            text = f"a feed of {witness.match} {how}, of the log's {len(chain)} entries"
            yield Problem(text, last.heard if last else None)
        for version, _, decided, heard in feed.dropped:
            if not any(loss.covers(witness.match, version, decided, heard) for loss in losses):
                yield Problem(
                    f"a feed of {witness.match} was sent version {version}, which then vanished", heard
                )


def ending(witness: Witness, events: Sequence[MatchEvent]) -> Iterator[Problem]:
    if not events or events[-1].entry.kind is not Kind.SEALED:
        at = events[-1].entry.at / 1000 if events else None
        yield Problem(f"match {witness.match} could not be played to its end", at)


def never_received(match: str, answer: Attempt, losses: Sequence[Loss]) -> bool:
    """Whether a lagging standby was promoted without this acknowledged command."""
    return any(loss.covers(match, answer.version, answer.ended, answer.ended) for loss in losses)


def _chain(events: Sequence[MatchEvent]) -> list[tuple[int, str]]:
    return [(event.originator_version, event.receipt.hex()) for event in events]
