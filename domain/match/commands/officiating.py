"""What an arbiter or the operator can do: rule on a dispute, make a seat forfeit, or void a match."""

from msgspec.structs import replace

from domain.match.commands import CloseMatch, Command, RuleOnDispute
from domain.match.commands.context import CommandContext
from domain.match.commands.disputing import resume, undecided, uphold
from domain.match.commands.playing import concede, ended
from domain.match.commands.scoring import scores_and_note
from domain.match.commands.seating import forfeit_absent
from domain.match.dispute import OPERATOR, Dispute, DisputeStatus, Verdict
from domain.match.entries import Kind, Status
from domain.match.history import check_target
from domain.match.match import VOID, Match
from domain.shared.messages import SeatName, say
from domain.shared.refusal import Code, Refusal, invalid
from domain.shared.text import check_note
from domain.table.referee import Result
from domain.table.state import Outcome


def rule(context: CommandContext, command: RuleOnDispute) -> None:
    match = context.match
    if not match.is_official(context.actor):
        raise Refusal("only the match's arbiter or the operator may rule on a dispute", Code.FORBIDDEN)
    dispute = undecided(context, command.dispute)
    if dispute.status is DisputeStatus.OPEN and context.actor != OPERATOR:
        raise Refusal("the dispute has not been referred: the seats are still answering", Code.WRONG_STATUS)
    command = replace(command, dispute=dispute.id, note=check_note(command.note, say("the note")))
    _check_ruling(match, command)
    dispute = replace(dispute, verdict=command.verdict, note=command.note, ruled_by=context.actor)
    if command.verdict is Verdict.REWIND:
        rewind_to, chance = command.rewind_to or dispute.rewind_to, command.chance or dispute.chance
        uphold(context, command, replace(dispute, rewind_to=rewind_to, chance=chance))
    elif command.verdict is Verdict.DISMISS:
        resume(context, command, replace(dispute, status=DisputeStatus.DISMISSED))
    else:
        _close(context, command, command.note, command.seat, dispute)


def close(context: CommandContext, command: CloseMatch) -> None:
    match = context.match
    is_host = (
        match.status is Status.OPEN and context.actor is not None and context.actor == match.setup.creator
    )
    if not (is_host or match.is_official(context.actor)):
        raise Refusal(
            "a match can be closed only by the arbiter, the operator, or the creator while it is open",
            Code.FORBIDDEN,
        )
    if match.status is Status.OPEN and match.terms.tournament and command.forfeit_seat is not None:
        _forfeit_before_the_start(context, command, command.forfeit_seat)
        return
    if match.status is Status.SEALED or (match.status is Status.OPEN and command.forfeit_seat is not None):
        context.require(
            Status.PLAYING, say("close it") if command.forfeit_seat is None else say("make a seat forfeit")
        )
    command = replace(command, note=check_note(command.note, say("the note")))
    if command.forfeit_seat is not None:
        _check_forfeit(match, command.forfeit_seat)
    _close(context, command, command.note, command.forfeit_seat, match.open_dispute)


def void(context: CommandContext, command: Command | None, note: str | None) -> None:
    """Seal the match with no winners. It is never counted."""
    match = context.match
    seats = len(match.seats)
    scores = (0,) * seats
    if match.state.started is not None:
        scores, note = scores_and_note(match, context.scoring, note)
    table = ended(match.table, Outcome((), (1,) * seats, scores, VOID))
    context.record(Kind.CLOSED, command, Result(table), Status.FINISHED, note=note)
    context.record(Kind.SEALED, status=Status.SEALED)


def _forfeit_before_the_start(context: CommandContext, command: CloseMatch, seat: int) -> None:
    _check_forfeit(context.match, seat)
    if context.match.seats[seat].taken:
        raise invalid(
            say("{seat} is taken, and can be made to forfeit once play starts", seat=SeatName(seat))
        )
    note = check_note(command.note, say("the note"))
    forfeit_absent(context, replace(command, note=note), [seat], note)


def _close(
    context: CommandContext, command: Command, note: str, forfeit: int | None, dispute: Dispute | None
) -> None:
    if dispute is not None:
        against_raiser = forfeit is not None and forfeit == dispute.raised_by
        status = DisputeStatus.DISMISSED if against_raiser else DisputeStatus.UPHELD
        verdict = Verdict.VOID if forfeit is None else Verdict.FORFEIT
        resume(
            context,
            command,
            replace(dispute, status=status, verdict=verdict, note=note, ruled_by=context.actor),
        )
    first = command if dispute is None else None
    if forfeit is None:
        void(context, first, note)
    else:
        concede(context, Kind.CLOSED, first, forfeit, "forfeit", note=note)


def _check_ruling(match: Match, ruling: RuleOnDispute) -> None:
    if ruling.verdict is not Verdict.REWIND and (ruling.rewind_to is not None or ruling.chance is not None):
        raise invalid("rewindTo and chance go only with the verdict REWIND")
    if (ruling.verdict is Verdict.FORFEIT) != (ruling.seat is not None):
        raise invalid("the verdict FORFEIT names a seat, and no other verdict does")
    if ruling.rewind_to is not None:
        check_target(match, ruling.rewind_to)
    if ruling.seat is not None:
        _check_forfeit(match, ruling.seat)


def _check_forfeit(match: Match, seat: int) -> None:
    match.check_seat(seat)
    if seat in match.conceded:
        raise invalid(say("{seat} has conceded already", seat=SeatName(seat)))
