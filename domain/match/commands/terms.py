"""Checking the terms on which a match is opened."""

from msgspec.structs import replace
from pydantic import BaseModel

from domain.match.commands import LATEST_PROCEDURE, Create, TabletopSeat
from domain.match.commands.forking import check_fork
from domain.match.registry import GameRegistry
from domain.match.watched_referee import referee_for
from domain.shared.canonical import Json, flaw_in
from domain.shared.messages import Words, say
from domain.shared.refusal import Code, Refusal, invalid
from domain.shared.text import LONGEST_LABEL, LONGEST_NAME, check_json, check_text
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
        "secondsToSit": terms.seconds_to_sit,
        "secondsToAnswer": terms.tournament.seconds_to_answer if terms.tournament else None,
        say("the dispute window"): terms.dispute_window,
        say("the time to abandon"): terms.abandon_after,
    }
    for noun, seconds in waits.items():
        check_wait(seconds, noun)
    players = tuple(dict.fromkeys(terms.players))
    if len(players) > MOST_INVITED:
        raise invalid(
            say("at most {most} players may be invited, not {given}", most=MOST_INVITED, given=len(players))
        )
    if terms.arbiter in players:
        raise invalid("the arbiter holds no seat, and so cannot be among the invited players")
    _check_reservations(terms, players)
    return replace(
        terms,
        game=referee.game.id,
        options=stored_options(referee.options, "options"),
        position=position,
        players=players,
        tabletop=tabletop,
        rules_version=None,
        label=check_text((terms.label or "").strip(), say("the label"), LONGEST_LABEL) or None,
    )


def check_wait(seconds: int | None, noun: Words) -> None:
    if seconds is not None and not 1 <= seconds <= LONGEST_WAIT:
        raise invalid(
            say(
                "{noun} runs from 1 to {most} seconds, not {given}",
                noun=noun,
                most=LONGEST_WAIT,
                given=seconds,
            )
        )


def _check_reservations(terms: Create, invited: tuple[str, ...]) -> None:
    """The server sets these terms, so only a forged record can fail."""
    holders = tuple(player for player in terms.reserved if player is not None)
    fit = len(terms.reserved) == terms.seats and holders == invited if terms.reserved else True
    if (
        not fit
        or (terms.tournament and len(holders) != terms.seats)
        or terms.first_seat not in (None, *range(terms.seats))
    ):
        raise invalid("the reserved seats or the first seat do not fit the match")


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
        seats.append(TabletopSeat(name, stored_options(options, say("seat options"))))
    return tuple(seats)


def stored_options(options: BaseModel, noun: Words) -> Json:
    stored = options.model_dump(mode="json", by_alias=True, exclude_none=True)
    if flaw := flaw_in(stored):
        raise invalid(say("{noun} may not hold {flaw}", noun=noun, flaw=flaw))
    return stored
