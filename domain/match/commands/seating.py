"""Opening a match and filling its seats."""

from msgspec.structs import replace
from pydantic import BaseModel

from domain.match.commands import LATEST_PROCEDURE, AddBot, Create, Join, Leave, TabletopSeat
from domain.match.commands.context import CommandContext
from domain.match.commands.forking import check_fork, table_of
from domain.match.commands.playing import record_play
from domain.match.entries import Kind, Status
from domain.match.match import Match
from domain.match.registry import GameRegistry
from domain.match.watched_referee import referee_for
from domain.shared.canonical import Json, flaw_in
from domain.shared.jws import PublicKey
from domain.shared.messages import Words, say
from domain.shared.refusal import Code, Refusal, invalid
from domain.shared.text import LONGEST_ENTROPY, LONGEST_LABEL, LONGEST_NAME, check_json, check_text
from domain.shared.words import quoted
from domain.table.containment import contained
from domain.table.referee import Referee

MOST_INVITED = 100
LONGEST_WAIT = 10 * 365 * 24 * 3600
"""In seconds, for a move, a dispute or a match to fill."""


def checked_terms(terms: Create, games: GameRegistry, rules_version: int | None = None) -> Create:
    """The terms in their one stored spelling. Raises a refusal if no match could be played on them."""
    return contained(_checked_terms, terms, games, rules_version)


def _checked_terms(terms: Create, games: GameRegistry, rules_version: int | None) -> Create:
    if not 1 <= terms.procedure <= LATEST_PROCEDURE:
        problem = say("this Ludolog has no version {version} of the procedure", version=terms.procedure)
        raise Refusal(problem, Code.NOT_FOUND)
    check_json(terms.options, "options")
    check_json(terms.position, "position")
    referee = referee_for(games.game(terms.game, rules_version), terms)
    if terms.fork is not None:
        check_fork(terms, terms.fork, referee)
    tabletop = None if terms.tabletop is None else _checked_tabletop(terms, terms.tabletop, referee)
    position = None
    if terms.position is not None:
        referee.start(b"a trial", position=terms.position)
        position = referee.read_position(terms.position).model_dump(by_alias=True, exclude_defaults=True)
    waits: dict[Words, int | None] = {
        "secondsPerMove": terms.seconds_per_move,
        say("the dispute window"): terms.dispute_window,
        say("the time to abandon"): terms.abandon_after,
    }
    for noun, seconds in waits.items():
        if seconds is not None and not 1 <= seconds <= LONGEST_WAIT:
            raise invalid(
                say(
                    "{noun} runs from 1 to {most} seconds, not {given}",
                    noun=noun,
                    most=LONGEST_WAIT,
                    given=seconds,
                )
            )
    players = tuple(dict.fromkeys(terms.players))
    if len(players) > MOST_INVITED:
        raise invalid(
            say("at most {most} players may be invited, not {given}", most=MOST_INVITED, given=len(players))
        )
    if terms.arbiter in players:
        raise invalid("the arbiter holds no seat, and so cannot be among the invited players")
    return replace(
        terms,
        game=referee.game.id,
        options=_stored(referee.options, "options"),
        position=position,
        players=players,
        tabletop=tabletop,
        rules_version=None,
        label=check_text((terms.label or "").strip(), say("the label"), LONGEST_LABEL) or None,
    )


def _checked_tabletop(
    terms: Create, given: tuple[TabletopSeat, ...], referee: Referee
) -> tuple[TabletopSeat, ...]:
    if len(given) != terms.seats:
        raise invalid(
            say(
                "tabletop names {given} seats, and the match has {count}", given=len(given), count=terms.seats
            )
        )
    if (
        terms.simulated
        or terms.players
        or (terms.position, terms.arbiter, terms.seconds_per_move) != (None,) * 3
    ):
        raise invalid("a match at a physical table has no position, arbiter, invited players or clock")
    seats: list[TabletopSeat] = []
    for seat in given:
        if not (name := " ".join(check_text(seat.name.strip(), say("a name"), LONGEST_NAME).split())):
            raise invalid("a name may not be empty")
        if name.casefold() in (other.name.casefold() for other in seats):
            raise invalid(say("two seats are called {name}", name=quoted(name)))
        check_json(seat.options, say("seat options"))
        options = referee.read_seat(seat.options, [other.options or {} for other in seats])
        seats.append(TabletopSeat(name, _stored(options, say("seat options"))))
    return tuple(seats)


def create(context: CommandContext, terms: Create) -> None:
    match = context.match
    if match.version:
        raise Refusal("the match exists already", Code.WRONG_STATUS)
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
        raise Refusal(say("you already hold seat {number}", number=seat), Code.FORBIDDEN)
    if match.is_official(context.actor):
        raise Refusal("the arbiter and the operator cannot hold a seat", Code.FORBIDDEN)
    if match.terms.players and context.actor not in match.terms.players:
        raise Refusal("only invited players may join this match", Code.FORBIDDEN)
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
    empty = [seat.number for seat in match.seats if not seat.taken]
    if not empty:
        raise Refusal(say("all {count} seats are taken", count=len(match.seats)), Code.MATCH_FULL)
    context.require(Status.OPEN, say("take a seat"))
    options = _seat_options(match, command.options)
    context.record(
        Kind.JOINED, replace(command, options=options), seat=empty[0], entropy=entropy, options=options
    )
    if len(empty) == 1:
        _start(context)


def _seat_options(match: Match, given: Json | None) -> Json:
    check_json(given, say("seat options"))
    if match.terms.fork is None:
        others = [seat.options for seat in match.seats if seat.taken]
        return _stored(match.referee.read_seat(given, others), say("seat options"))
    if given:
        raise invalid("a seat of a fork takes the table as it lies, and has no options")
    return {}


def _start(context: CommandContext) -> None:
    match = context.match
    referee, terms, key = match.referee, match.terms, match.state.chance_key(match.setup.seed)
    if terms.fork is None:
        result = referee.start(key, [seat.options for seat in match.seats], terms.position)
    else:
        result = referee.reshuffle(table_of(terms.fork, referee), key, epoch=0)
    record_play(context, Kind.STARTED, None, result)


def _stored(options: BaseModel, noun: Words) -> Json:
    stored = options.model_dump(mode="json", by_alias=True, exclude_none=True)
    if flaw := flaw_in(stored):
        raise invalid(say("{noun} may not hold {flaw}", noun=noun, flaw=flaw))
    return stored
