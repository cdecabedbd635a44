"""A match at a physical table: its scribe acts for every seat, and needs nobody's consent."""

from msgspec.structs import replace

from domain.match.commands import AcceptResult, CloseMatch, Play, RaiseDispute, Resign, Undo
from domain.match.commands.context import CommandContext
from domain.match.commands.disputing import MOST_DISPUTES, uphold
from domain.match.commands.officiating import void
from domain.match.commands.playing import concede, record_play
from domain.match.commands.rewinding import rewind
from domain.match.dispute import ChanceAfterRewind, Dispute, DisputeStatus
from domain.match.entries import Again, Kind, Status
from domain.match.history import check_target
from domain.shared.messages import SeatName, say
from domain.shared.refusal import Code, Refusal, invalid
from domain.shared.text import LONGEST_MOVE, check_note, check_text

MOST_REWINDS = 1000
"""Undos and corrections included. Verifying applies it again, so lowering it would make sound records fail."""


def play(context: CommandContext, command: Play) -> None:
    context.require(Status.PLAYING, say("make a move"))
    to_act = context.match.to_act
    if command.seat is None and len(to_act) > 1:
        raise invalid("several seats are to act; say with `seat` whose move this is")
    enter(context, command, to_act[0] if command.seat is None else command.seat, command.move)


def enter(
    context: CommandContext, command: Play | None, seat: int, move: str, instead_of: int | None = None
) -> None:
    match = context.match
    match.check_seat(seat)
    result = match.referee.play(
        match.table, b"", seat, check_text(" ".join(move.split()), say("a move"), LONGEST_MOVE)
    )
    record_play(
        context,
        Kind.MOVED,
        command and replace(command, move=result.move),
        result,
        seat=seat,
        is_answer=match.table.flow.asking is not None,
        again=None if instead_of is None else Again(instead_of, result.move),
    )


def resign(context: CommandContext, command: Resign) -> None:
    context.require(Status.PLAYING, say("resign"))
    if command.seat is None:
        raise invalid("say with `seat` who resigns")
    enter_resignation(context, command, command.seat)


def enter_resignation(
    context: CommandContext, command: Resign | None, seat: int, instead_of: int | None = None
) -> None:
    context.match.check_seat(seat)
    if seat in context.match.conceded:
        raise invalid(say("{seat} has conceded already", seat=SeatName(seat)))
    concede(
        context,
        Kind.RESIGNED,
        command,
        seat,
        "resignation",
        again=None if instead_of is None else Again(instead_of),
    )


def accept_result(context: CommandContext, command: AcceptResult) -> None:
    context.require(Status.FINISHED, say("accept the result"))
    context.record(Kind.RESULT_ACCEPTED, command)
    context.record(Kind.SEALED, status=Status.SEALED)


def undo(context: CommandContext, command: Undo) -> None:
    """Takes back the last move, answer or resignation that stands."""
    match = context.match
    require_room_to_go_back(context)
    version = match.version
    while version > (match.state.started or 0):
        (entry,) = context.history.entries(version - 1, version)
        require_own(entry.kind)
        if entry.kind in (Kind.MOVED, Kind.RESIGNED):
            rewind(context, context.history.match(version - 1), ChanceAfterRewind.SAME, command=command)
            return
        version = entry.to or version - 1
    raise Refusal("you have no move to take back")


def go_back(context: CommandContext, command: RaiseDispute) -> None:
    match = context.match
    require_room_to_go_back(context)
    if len(match.state.disputes) >= MOST_DISPUTES:
        raise Refusal(say("a match has room for {count} disputes", count=MOST_DISPUTES), Code.FORBIDDEN)
    command = replace(command, reason=check_note(command.reason, say("the reason")))
    check_target(match, command.rewind_to)
    dispute = Dispute(
        id=f"{match.id}:{match.version + 1}",
        status=DisputeStatus.OPEN,
        raiser=context.actor or "",
        raised_by=None,
        rewind_to=command.rewind_to,
        reason=command.reason,
        chance=command.chance,
        asked=(),
        time_left=0,
    )
    uphold(context, command, dispute)


def close(context: CommandContext, command: CloseMatch) -> None:
    if context.match.status is Status.SEALED:
        context.require(Status.PLAYING, say("close it"))
    if command.forfeit_seat is not None:
        raise invalid("a scribe enters a forfeit as that seat's resignation")
    command = replace(command, note=check_note(command.note, say("the note")))
    void(context, command, command.note)


def require_room_to_go_back(context: CommandContext) -> None:
    if context.match.status is not Status.FINISHED:
        context.require(Status.PLAYING, say("go back"))
    if len(context.match.state.rewinds) >= MOST_REWINDS:
        raise Refusal(say("a match can go back at most {count} times", count=MOST_REWINDS), Code.FORBIDDEN)


def require_own(kind: Kind) -> None:
    if kind is Kind.CLOSED:
        raise Refusal("the operator has ruled since; go back with a reason instead", Code.FORBIDDEN)
