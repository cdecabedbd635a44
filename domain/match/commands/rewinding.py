"""Taking a table back: by a free undo, or by a dispute that is upheld. A rewind appends, and deletes nothing."""

from collections.abc import Iterator

from domain.match.commands import Command, Undo
from domain.match.commands.context import CommandContext
from domain.match.commands.playing import seal_if_accepted
from domain.match.dispute import ChanceAfterRewind, Dispute
from domain.match.entries import Entry, Kind, Restored, Status
from domain.match.match import Match
from domain.shared.messages import Words, say
from domain.shared.refusal import Code, Refusal
from domain.table.changes import takes_from_a_pile
from domain.table.facts import DieRolled
from domain.table.referee import Result

MOST_UNDOS = 50
"""For each seat. Verifying applies it again, so lowering it would make sound records fail."""


def undo(context: CommandContext, command: Undo) -> None:
    match, seat = context.match, context.own_seat()
    if match.status is not Status.FINISHED:
        context.require(Status.PLAYING, say("undo"))
    if seat.conceded:
        raise _needs_consent(say("you have conceded"))
    move = _last_move(context, seat.number)
    if reason := _why_it_needs_consent(move, seat.number):
        raise _needs_consent(reason)
    if seat.undos >= MOST_UNDOS:
        raise _needs_consent(f"you have used your {MOST_UNDOS} free undos")
    before = context.history.match(move.version - 1)
    due = before.state.due if match.seconds_per_move else None
    if due is not None and due <= context.at:
        raise _needs_consent(say("the time for that move has run out, and an undo gives none back"))
    rewind(context, before, ChanceAfterRewind.SAME, command=command, seat=seat.number, due=due)


def rewind(
    context: CommandContext,
    target: Match,
    chance: ChanceAfterRewind,
    *,
    command: Command | None = None,
    seat: int | None = None,
    dispute: Dispute | None = None,
    due: int | None = None,
) -> None:
    """Restore a table, and the concessions and outcome that went with it. By default the clock starts anew."""
    match = context.match
    result = Result(target.table)
    if chance is ChanceAfterRewind.FRESH:
        result = match.referee.reshuffle(target.table, match.state.key, epoch=match.version + 1)
    status = Status.PLAYING if target.outcome is None else Status.FINISHED
    context.record(
        Kind.REWOUND,
        command,
        result,
        status,
        due=due or context.deadline_for(status),
        seat=seat,
        to=target.version,
        chance=chance,
        restored=Restored(target.conceded, target.state.moves),
        dispute=dispute,
    )
    if status is Status.FINISHED:
        seal_if_accepted(context)


def _last_move(context: CommandContext, seat: int) -> Entry:
    for entry in _line_backwards(context):
        if entry.kind is Kind.DISPUTE or (entry.kind is Kind.DRAW and entry.status is Status.PLAYING):
            continue
        if entry.kind in (Kind.DRAW, Kind.TIME_CALLED):
            raise _needs_consent(say("a draw was agreed or time was called since"))
        if entry.kind is Kind.CLOSED or entry.dispute is not None:
            raise _needs_consent(say("a ruling or a dispute has settled the table since"))
        if entry.seat != seat:
            raise _needs_consent(say("another seat has acted since"))
        if entry.kind is Kind.MOVED:
            return entry
    raise Refusal("you have no move to take back")


def _line_backwards(context: CommandContext) -> Iterator[Entry]:
    version, started = context.match.version, context.match.state.started or 0
    while version > started:
        (entry,) = context.history.entries(version - 1, version)
        yield entry
        version = entry.to or version - 1


def _why_it_needs_consent(move: Entry, seat: int) -> Words | None:
    if any(fact.name == DieRolled.fact_name for fact in move.facts):
        return say("a die was rolled")
    if takes_from_a_pile(move.changes):
        return say("a card was drawn from a face-down pile, or the pile was shuffled")
    if move.seen and move.seen[seat]:
        return say("hidden cards were shown to you")
    return say("chance was drawn") if move.draws else None


def _needs_consent(reason: Words) -> Refusal:
    return Refusal(
        say("this cannot be undone freely: {reason}; raise a dispute instead", reason=reason),
        Code.NEEDS_CONSENT,
    )
