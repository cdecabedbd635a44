"""What happens when a match's time runs out."""

from domain.match.commands import Command, Expire
from domain.match.commands.calling_time import record_call
from domain.match.commands.context import CommandContext
from domain.match.commands.disputing import not_agreed
from domain.match.commands.officiating import void
from domain.match.commands.playing import concede
from domain.match.commands.seating import forfeit_absent
from domain.match.entries import Kind, Status
from domain.match.notes import LEFT_UNFINISHED, NEVER_FILLED, NOT_ANSWERED
from domain.shared.refusal import Code, Refusal


def expire(context: CommandContext, command: Expire) -> None:
    match = context.match
    if context.actor is not None or not match.expired(context.at):
        raise Refusal("no deadline has passed", Code.WRONG_STATUS)
    if match.time_up_at is not None and match.time_up_at <= context.at:
        record_call(context, command)
    elif match.status is Status.OPEN and match.terms.tournament is not None:
        forfeit_absent(context, command, [seat.number for seat in match.seats if not seat.taken])
    elif match.status is Status.OPEN:
        void(context, command, NEVER_FILLED)
    elif match.status is Status.FINISHED:
        context.record(Kind.SEALED, command, status=Status.SEALED)
    elif match.open_dispute is not None:
        not_agreed(context, command, match.open_dispute, note=NOT_ANSWERED)
    elif match.scribe is not None:
        void(context, command, LEFT_UNFINISHED)
    else:
        first: Command | None = command
        for seat in match.humans_to_act:
            if context.match.status is Status.PLAYING:
                concede(context, Kind.TIMED_OUT, first, seat, "timeout")
                first = None
