"""Turning an invitation down."""

from domain.match.commands import Decline
from domain.match.commands.context import CommandContext
from domain.match.commands.officiating import void
from domain.match.commands.seating import forfeit_absent
from domain.match.entries import Kind, Status
from domain.match.notes import DECLINED
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal


def decline(context: CommandContext, command: Decline) -> None:
    """In a tournament this forfeits the seat. Any other match is voided if it has nobody else to wait for."""
    match, player = context.match, context.actor
    if player in match.state.declined:
        raise Refusal("you have declined this match", Code.FORBIDDEN)
    if player not in match.invited:
        raise Refusal("you have no invitation to this match", Code.FORBIDDEN)
    context.require(Status.OPEN, say("decline"))
    if (seat := match.seat_of(player)) is not None:
        if match.seats[seat].absent:
            raise Refusal("your seat has been forfeited", Code.FORBIDDEN)
        raise Refusal(say("you already hold seat {number}", number=seat), Code.FORBIDDEN)
    if match.terms.tournament is not None:
        forfeit_absent(context, command, [match.terms.reserved.index(player)])
        return
    context.record(Kind.DECLINED, command)
    if match.terms.reserved or set(context.match.invited) <= {match.setup.creator}:
        void(context, None, DECLINED)
