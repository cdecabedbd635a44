"""Calling time: the turn order is completed, and the match then ends on its scores. `playing` does the ending."""

from domain.match.commands import CallTime, Command
from domain.match.commands.context import CommandContext
from domain.match.commands.playing import ended, record_play
from domain.match.commands.scoring import scores_and_note
from domain.match.entries import Kind, Status
from domain.match.match import SECONDS_PER_LAST_MOVE
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal
from domain.table.referee import Result
from domain.table.state import TIME_CALLED, Outcome, ranked


def call(context: CommandContext, command: CallTime) -> None:
    """The server passes on a call for a whole round."""
    match = context.match
    is_for_the_round = context.actor is None and match.terms.tournament is not None
    if not (is_for_the_round or match.is_official(context.actor)):
        raise Refusal("only the match's arbiter or the operator may call time", Code.FORBIDDEN)
    if match.scribe is not None:
        raise Refusal("only its scribe enters anything in a match at a physical table", Code.FORBIDDEN)
    context.require(Status.PLAYING, say("call time"))
    if match.state.time_called:
        raise Refusal("time has been called already", Code.WRONG_STATUS)
    record_call(context, command)


def record_call(context: CommandContext, command: Command) -> None:
    """A game that has no turns has no order to complete, and ends at once."""
    match = context.match
    if match.table.flow.turn:
        gets_a_clock = match.terms.tournament is not None and match.terms.seconds_per_move is None
        due = context.at + 1000 * SECONDS_PER_LAST_MOVE if gets_a_clock else None
        context.record(Kind.TIME_CALLED, command, due=due)
        return
    scores, note = scores_and_note(match, context.scoring, None)
    ranks = ranked(scores)
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
    table = ended(match.table, Outcome(winners, ranks, scores, TIME_CALLED))
    record_play(context, Kind.TIME_CALLED, command, Result(table), note=note)
