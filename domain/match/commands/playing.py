"""Moves, conceding, and the way from a finished game to a sealed match."""

from collections.abc import Collection
from random import Random
from typing import Any

from msgspec.structs import replace

from domain.match.commands import AcceptResult, BotPlay, Command, Play, Resign
from domain.match.commands.context import CommandContext
from domain.match.commands.scoring import scores_and_note
from domain.match.entries import Kind, Status
from domain.match.match import Match
from domain.match.state import Seat
from domain.match.turns import turn_order
from domain.shared.messages import SeatName, say
from domain.shared.refusal import Code, Refusal
from domain.shared.text import LONGEST_MOVE, check_text
from domain.table.bots.levels import BotLevel
from domain.table.chance import hmac_sha256
from domain.table.containment import contained
from domain.table.referee import Result
from domain.table.state import FINISHED, Outcome, Table, ranked


def play(context: CommandContext, command: Play) -> None:
    seat = _own_seat(context, command.seat)
    context.require(Status.PLAYING, say("make a move"))
    if seat.conceded:
        raise Refusal("you have conceded, and a bot plays your seat", Code.FORBIDDEN)
    _move(context, command, seat.number)


def bot_play(context: CommandContext, command: BotPlay) -> None:
    context.require(Status.PLAYING, say("make a move"))
    if context.actor is not None or command.seat != context.match.bot_to_act:
        raise Refusal(
            say("it is not the turn of a bot in {seat}", seat=SeatName(command.seat)), Code.NOT_YOUR_TURN
        )
    _move(context, command, command.seat)


def bot_command(match: Match) -> BotPlay | None:
    """The move of the bot whose turn it is. A strong one needs the match's past, so here the basic one stands in."""
    seat = match.bot_to_act
    if seat is None:
        return None
    random = Random(bot_seed(match))
    if match.seats[seat].bot_level is BotLevel.RANDOM:
        return BotPlay(seat, random.choice(contained(match.referee.legal_moves, match.table, seat)).notation)
    return BotPlay(seat, contained(match.referee.bot_move, match.table, seat, random))


def bot_seed(match: Match) -> bytes:
    """A bot's chance is a stream of its own, which is in no record."""
    return hmac_sha256(match.setup.seed, b"bot:%d" % match.version)


def resign(context: CommandContext, command: Resign) -> None:
    seat = _own_seat(context, command.seat)
    context.require(Status.PLAYING, say("resign"))
    if seat.conceded:
        raise Refusal("you have conceded already", Code.FORBIDDEN)
    concede(context, Kind.RESIGNED, command, seat.number, "resignation")


def accept_result(context: CommandContext, command: AcceptResult) -> None:
    seat = context.own_seat()
    context.require(Status.FINISHED, say("accept the result"))
    if seat.accepted:
        raise Refusal("you have accepted the result already", Code.WRONG_STATUS)
    context.record(Kind.RESULT_ACCEPTED, command, seat=seat.number)
    seal_if_accepted(context)


def concede(
    context: CommandContext,
    kind: Kind,
    command: Command | None,
    seat: int,
    reason: str,
    note: str | None = None,
    **details: Any,
) -> None:
    """The seat has lost. If one other remains it wins; otherwise a bot plays the seat out."""
    match = context.match
    conceded, table = {seat, *match.conceded}, match.table
    if len(match.seats) - len(conceded) <= 1:
        scores, note = scores_and_note(match, context.scoring, note)
        table = ended(table, Outcome((), (1,) * len(match.seats), scores, reason))
    record_play(
        context, kind, command, Result(table), conceded, clock_runs_on=True, seat=seat, note=note, **details
    )


def record_play(
    context: CommandContext,
    kind: Kind,
    command: Command | None,
    result: Result,
    conceded: Collection[int] = (),
    *,
    clock_runs_on: bool = False,
    **details: Any,
) -> None:
    """Record a change of the table, and the end of the match if it brings that."""
    outcome = result.table.flow.outcome
    if outcome is None:
        due = None if clock_runs_on else context.deadline_for(Status.PLAYING)
        context.record(kind, command, result, Status.PLAYING, due, **details)
        return
    result = result._replace(
        table=ended(result.table, _ranking_last(conceded or context.match.conceded, outcome))
    )
    context.record(kind, command, result, Status.FINISHED, context.deadline_for(Status.FINISHED), **details)
    seal_if_accepted(context)


def seal_if_accepted(context: CommandContext) -> None:
    if all(seat.is_bot or seat.absent or seat.accepted for seat in context.match.seats):
        context.record(Kind.SEALED, status=Status.SEALED)


def ended(table: Table, outcome: Outcome) -> Table:
    flow = replace(
        table.flow, steps=(), shown=(), phase=FINISHED, to_act=(), pending=None, outcome=outcome, asking=None
    )
    return table._replace(flow=flow)


def _own_seat(context: CommandContext, named: int | None) -> Seat:
    seat = context.own_seat()
    if named not in (None, seat.number):
        raise Refusal("only the scribe of a physical table acts for another seat", Code.FORBIDDEN)
    return seat


def _move(context: CommandContext, command: Play | BotPlay, seat: int) -> None:
    match = context.match
    move = check_text(" ".join(command.move.split()), say("a move"), LONGEST_MOVE)
    referee = (
        match.referee.completing(turn_order(match.state.turns)) if match.state.time_called else match.referee
    )
    result = referee.play(match.table, match.state.key, seat, move)
    # Seats that decide at the same time share one clock: one's move gives the others no more time.
    before, after = match.table.flow, result.table.flow
    shared = after.phase == before.phase and set(after.to_act) == set(before.to_act) - {seat}
    record_play(
        context, Kind.MOVED, replace(command, move=result.move), result, clock_runs_on=shared, seat=seat
    )


def _ranking_last(conceded: Collection[int], outcome: Outcome) -> Outcome:
    if not conceded:
        return outcome
    ranks = ranked([(0, 0) if seat in conceded else (1, -rank) for seat, rank in enumerate(outcome.ranks)])
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 1 and seat not in conceded)
    return replace(outcome, winners=winners, ranks=ranks)
