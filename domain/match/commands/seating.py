"""Opening a match and filling its seats."""

from collections.abc import Iterable

from msgspec.structs import replace

from domain.match.commands import AddBot, Command, Create, Join, Leave
from domain.match.commands.context import CommandContext
from domain.match.commands.forking import table_of
from domain.match.commands.playing import concede, record_play
from domain.match.commands.terms import stored_options
from domain.match.entries import Kind, Status
from domain.match.match import Match
from domain.shared.canonical import Json
from domain.shared.jws import PublicKey
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal, invalid
from domain.shared.text import LONGEST_ENTROPY, check_json, check_text


def create(context: CommandContext, terms: Create) -> None:
    match = context.match
    if match.version:
        raise Refusal("the match exists already", Code.WRONG_STATUS)
    if context.actor is not None and (terms.reserved or terms.first_seat is not None):
        raise Refusal("only the server reserves seats and says who begins", Code.FORBIDDEN)
    context.record(
        Kind.CREATED,
        terms,
        due=context.deadline_for(Status.OPEN),
        match=str(match.id),
        game=terms.game,
        rules_version=match.setup.rules_version,
        options=terms.options,
        position=terms.position,
    )
    if terms.tabletop:
        _start(context)


def join(context: CommandContext, command: Join) -> None:
    match = context.match
    if context.actor is None:
        raise Refusal("only a player can join", Code.UNAUTHENTICATED)
    if (seat := match.seat_of(context.actor)) is not None:
        if match.seats[seat].absent:
            raise Refusal("your seat has been forfeited", Code.FORBIDDEN)
        raise Refusal(say("you already hold seat {number}", number=seat), Code.FORBIDDEN)
    if match.is_official(context.actor):
        raise Refusal("the arbiter and the operator cannot hold a seat", Code.FORBIDDEN)
    if match.terms.players and context.actor not in match.terms.players:
        raise Refusal("only invited players may join this match", Code.FORBIDDEN)
    if context.actor in match.state.declined:
        raise Refusal("you have declined this match", Code.FORBIDDEN)
    if command.key is not None:
        PublicKey.checked(command.key)
    _seat(context, command, entropy=check_text(command.entropy, "entropy", LONGEST_ENTROPY))


def add_bot(context: CommandContext, command: AddBot) -> None:
    match = context.match
    if context.actor != match.setup.creator and match.seat_of(context.actor) is None:
        raise Refusal("only the match's creator or a seated player may add a bot", Code.FORBIDDEN)
    _seat(context, command, entropy=None)


def leave(context: CommandContext, command: Leave) -> None:
    seat = context.own_seat()
    context.require(Status.OPEN, say("leave"))
    context.record(Kind.LEFT, command, seat=seat.number)


def _seat(context: CommandContext, command: Join | AddBot, entropy: str | None) -> None:
    match = context.match
    empty = [seat for seat in match.seats if not seat.taken]
    if not empty:
        raise Refusal(say("all {count} seats are taken", count=len(match.seats)), Code.MATCH_FULL)
    context.require(Status.OPEN, say("take a seat"))
    holder = context.actor if match.terms.reserved and isinstance(command, Join) else None
    seat = next((each.number for each in empty if each.reserved_for == holder), None)
    if seat is None:
        raise Refusal("the empty seats are reserved for other players", Code.FORBIDDEN)
    options = _seat_options(match, command.options)
    context.record(
        Kind.JOINED, replace(command, options=options), seat=seat, entropy=entropy, options=options
    )
    if len(empty) == 1:
        _start(context)


def forfeit_absent(
    context: CommandContext, command: Command | None, seats: Iterable[int], note: str | None = None
) -> None:
    """At a tournament's table that has not started: these seats are lost, and play need not wait for them."""
    for seat in seats:
        context.record(Kind.ABSENT, command, seat=seat, options=_seat_options(context.match, None), note=note)
        command = None
    if all(seat.taken for seat in context.match.seats):
        _start(context)


def _seat_options(match: Match, given: Json | None) -> Json:
    check_json(given, say("seat options"))
    if match.terms.fork is None:
        others = [seat.options for seat in match.seats if seat.taken]
        return stored_options(match.referee.read_seat(given, others), say("seat options"))
    if given:
        raise invalid("a seat of a fork takes the table as it lies, and has no options")
    return {}


def _start(context: CommandContext) -> None:
    match = context.match
    referee, terms, key = match.referee, match.terms, match.state.chance_key(match.setup.seed)
    if terms.fork is None:
        options = [seat.options for seat in match.seats]
        result = referee.beginning_with(terms.first_seat).start(key, options, terms.position)
    else:
        result = referee.reshuffle(table_of(terms.fork, referee), key, epoch=0)
    record_play(context, Kind.STARTED, None, result)
    absent = match.conceded
    if absent and len(match.seats) - len(absent) <= 1 and context.match.status is Status.PLAYING:
        _walk_over(context, absent[-1])


def _walk_over(context: CommandContext, last_absent: int) -> None:
    """Nothing was played, so there is no result to accept or to dispute."""
    concede(context, Kind.CLOSED, None, last_absent, "forfeit")
    if context.match.status is not Status.SEALED:
        context.record(Kind.SEALED, status=Status.SEALED)
