"""What happens when a match's time runs out."""

from domain.match.commands import Command, Expire
from domain.match.disputing import not_agreed
from domain.match.entries import Kind, Status
from domain.match.officiating import void
from domain.match.playing import concede
from domain.match.sitting import Sitting
from domain.table.refusal import Code, Refusal


def expire(sitting: Sitting, command: Expire) -> None:
    match = sitting.match
    if sitting.actor is not None or not match.expired(sitting.at):
        raise Refusal("no deadline has passed", Code.WRONG_STATUS)
    if match.status is Status.OPEN:
        void(sitting, command, "The match never filled.")
    elif match.status is Status.FINISHED:
        sitting.record(Kind.SEALED, command, status=Status.SEALED)
    elif match.open_dispute is not None:
        not_agreed(sitting, command, match.open_dispute, note="The time to answer ran out.")
    else:
        first: Command | None = command
        for seat in match.humans_to_act:
            if sitting.match.status is Status.PLAYING:
                concede(sitting, Kind.TIMED_OUT, first, seat, "timeout")
                first = None
