"""A dispute's life: raised, answered, referred, and then upheld, dismissed or withdrawn."""

from typing import Any

from msgspec.structs import replace

from domain.match.commands import AnswerDispute, Command, RaiseDispute, WithdrawDispute
from domain.match.commands.context import CommandContext
from domain.match.commands.rewinding import rewind
from domain.match.dispute import STATUS_IN_WORDS, Dispute, DisputeStatus, Verdict
from domain.match.entries import Kind, Status
from domain.match.history import check_target
from domain.match.match import Match
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal
from domain.shared.text import check_note
from domain.shared.words import quoted

MOST_FAILED_DISPUTES = 3
MOST_DISPUTES = 100
"""For the seats of one match together. Against bots every dispute is upheld, so the first limit is not enough."""

_FAILED = (DisputeStatus.DISMISSED, DisputeStatus.WITHDRAWN)


def raise_dispute(context: CommandContext, command: RaiseDispute) -> None:
    match = context.match
    seat = None if match.is_official(context.actor) else context.own_seat().number
    if match.status is not Status.FINISHED:
        context.require(Status.PLAYING, say("raise a dispute"))
    if seat is not None and match.seats[seat].absent:
        raise Refusal("your seat has been forfeited", Code.FORBIDDEN)
    if seat is not None:
        _check_may_raise(match.state.disputes, seat)
    command = replace(command, reason=check_note(command.reason, say("the reason")))
    check_target(match, command.rewind_to)
    dispute = Dispute(
        id=f"{match.id}:{match.version + 1}",
        status=DisputeStatus.OPEN,
        raiser=context.actor or "",
        raised_by=seat,
        rewind_to=command.rewind_to,
        reason=command.reason,
        chance=command.chance,
        asked=_whom_to_ask(match, seat, context.history.match(command.rewind_to)),
        time_left=max((match.state.due or 0) - context.at, 0),
    )
    _await_answers(context, command, dispute, due=context.deadline_for(Status.DISPUTED))


def answer(context: CommandContext, command: AnswerDispute) -> None:
    seat = context.own_seat().number
    dispute = undecided(context, command.dispute)
    command = replace(command, dispute=dispute.id)
    if dispute.status is DisputeStatus.REFERRED:
        raise Refusal("the dispute has been referred to the arbiter", Code.WRONG_STATUS)
    if seat not in dispute.asked:
        why = (
            say("you raised it")
            if seat == dispute.raised_by
            else say("the rewind would not restore your seat")
        )
        raise Refusal(say("this dispute does not need your answer: {why}", why=why), Code.FORBIDDEN)
    if seat in dispute.agreed:
        raise Refusal("you have agreed already", Code.WRONG_STATUS)
    if command.agree:
        _await_answers(context, command, replace(dispute, agreed=tuple(sorted((*dispute.agreed, seat)))))
    else:
        not_agreed(context, command, replace(dispute, objected=(seat,)))


def withdraw(context: CommandContext, command: WithdrawDispute) -> None:
    dispute = undecided(context, command.dispute)
    if context.actor != dispute.raiser:
        raise Refusal("only whoever raised a dispute may withdraw it", Code.FORBIDDEN)
    resume(context, replace(command, dispute=dispute.id), replace(dispute, status=DisputeStatus.WITHDRAWN))


def undecided(context: CommandContext, dispute_id: str) -> Dispute:
    """The open dispute, if it is the one named: an answer to an old one never decides a newer."""
    wanted = dispute_id.strip().lower()
    dispute = next((each for each in context.match.state.disputes if each.id == wanted), None)
    if dispute is None:
        raise Refusal(say("this match has no dispute {id}", id=quoted(dispute_id)), Code.NOT_FOUND)
    if dispute != context.match.open_dispute:
        raise Refusal(
            say("that dispute is over: it was {status}", status=STATUS_IN_WORDS[dispute.status]),
            Code.WRONG_STATUS,
        )
    return dispute


def not_agreed(context: CommandContext, command: Command, dispute: Dispute, note: str | None = None) -> None:
    """After an objection or a silence: refer it if there is an arbiter still to ask, else dismiss it."""
    if context.match.terms.arbiter is not None and dispute.status is DisputeStatus.OPEN:
        referred = replace(dispute, status=DisputeStatus.REFERRED)
        _record_dispute(
            context, command, referred, Status.DISPUTED, due=context.deadline_for(Status.DISPUTED), note=note
        )
    else:
        resume(
            context,
            command,
            replace(dispute, status=DisputeStatus.DISMISSED, verdict=Verdict.DISMISS, note=note),
        )


def resume(context: CommandContext, command: Command, dispute: Dispute) -> None:
    """End a dispute with the table as it is. The clock goes on from where it was frozen."""
    status = Status.PLAYING if context.match.outcome is None else Status.FINISHED
    _record_dispute(context, command, dispute, status, due=context.at + dispute.time_left, note=dispute.note)


def uphold(context: CommandContext, command: Command, dispute: Dispute) -> None:
    target = context.history.match(dispute.rewind_to)
    dispute = replace(dispute, status=DisputeStatus.UPHELD, verdict=Verdict.REWIND)
    _record_dispute(context, command, dispute, Status.DISPUTED, note=dispute.note)
    rewind(context, target, dispute.chance, dispute=dispute)


def _whom_to_ask(match: Match, raiser: int | None, target: Match) -> tuple[int, ...]:
    """A seat that stays conceded has no say, unless the last one left could then put off the seal at will."""
    others = tuple(s.number for s in match.seats if not (s.is_bot or s.absent) and s.number != raiser)
    concerned = tuple(seat for seat in others if seat not in target.conceded)
    reopens_alone = not concerned and raiser is not None and match.status is Status.FINISHED
    return others if reopens_alone and match.terms.procedure >= 2 else concerned


def _await_answers(
    context: CommandContext, command: Command, dispute: Dispute, due: int | None = None
) -> None:
    if dispute.unanswered:
        _record_dispute(context, command, dispute, Status.DISPUTED, due=due)
    else:
        uphold(context, command, dispute)


def _record_dispute(
    context: CommandContext, command: Command, dispute: Dispute, status: Status, **details: Any
) -> None:
    seat = context.match.seat_of(context.actor)
    context.record(Kind.DISPUTE, command, None, status, seat=seat, dispute=dispute, **details)


def _check_may_raise(disputes: tuple[Dispute, ...], seat: int) -> None:
    if sum(each.raised_by == seat and each.status in _FAILED for each in disputes) >= MOST_FAILED_DISPUTES:
        problem = say(
            "you can raise no more disputes: {count} of yours were dismissed or withdrawn",
            count=MOST_FAILED_DISPUTES,
        )
        raise Refusal(problem, Code.FORBIDDEN)
    if len(disputes) >= MOST_DISPUTES:
        raise Refusal(say("a match has room for {count} disputes", count=MOST_DISPUTES), Code.FORBIDDEN)
