"""An agreed draw: offered, and then agreed to by every seat that is still playing, or declined."""

from domain.match.commands import AnswerDraw, OfferDraw
from domain.match.commands.context import CommandContext
from domain.match.commands.playing import ended, record_play
from domain.match.commands.scoring import scores_and_note
from domain.match.entries import Kind, Status
from domain.match.state import Seat
from domain.shared.messages import Words, say
from domain.shared.refusal import Code, Refusal
from domain.table.referee import Result
from domain.table.state import AGREEMENT, Outcome

MOST_DRAW_OFFERS = 5
"""For each seat. Verifying applies it again, so lowering it would make sound records fail."""


def offer(context: CommandContext, command: OfferDraw) -> None:
    """While another seat's offer stands, this agrees to it."""
    match, seat = context.match, _playing_seat(context, say("offer a draw"))
    if any(each.is_bot for each in match.seats):
        raise Refusal("a bot never agrees to a draw", Code.FORBIDDEN)
    if not match.for_a_draw and seat.draw_offers >= MOST_DRAW_OFFERS:
        raise Refusal(
            say("you have used your {count} offers of a draw", count=MOST_DRAW_OFFERS), Code.FORBIDDEN
        )
    _agree(context, command, seat)


def answer(context: CommandContext, command: AnswerDraw) -> None:
    """A seat that has offered or agreed can take that back by declining."""
    seat = _playing_seat(context, say("answer an offer of a draw"))
    if not context.match.for_a_draw:
        raise Refusal("no draw is on offer", Code.WRONG_STATUS)
    if command.agree:
        _agree(context, command, seat)
    else:
        context.record(Kind.DRAW, command, seat=seat.number)


def _playing_seat(context: CommandContext, doing: Words) -> Seat:
    seat = context.own_seat()
    context.require(Status.PLAYING, doing)
    if seat.conceded:
        raise Refusal("you have conceded, and a bot plays your seat", Code.FORBIDDEN)
    return seat


def _agree(context: CommandContext, command: OfferDraw | AnswerDraw, seat: Seat) -> None:
    match = context.match
    if seat.number in match.for_a_draw:
        raise Refusal("you have agreed already", Code.WRONG_STATUS)
    if len({seat.number, *match.for_a_draw, *match.conceded}) < len(match.seats):
        context.record(Kind.DRAW, command, seat=seat.number)
        return
    scores, note = scores_and_note(match, context.scoring, None)
    seats = tuple(range(len(match.seats)))
    table = ended(match.table, Outcome(seats, (1,) * len(seats), scores, AGREEMENT))
    record_play(context, Kind.DRAW, command, Result(table), seat=seat.number, note=note)
