"""Checking the terms of a tournament, and working out those of its matches."""

from contextlib import suppress

from msgspec.structs import replace

from domain.match.commands import Create, Fixture
from domain.match.commands.terms import check_wait, checked_terms
from domain.match.registry import GameRegistry
from domain.shared.messages import say
from domain.shared.refusal import Refusal, invalid
from domain.shared.text import LONGEST_LABEL, check_note, check_text
from domain.shared.words import out_of_range
from domain.tournament.commands import Format, Terms
from domain.tournament.tournament import Table, Tournament

MOST_ROUNDS = 64


def checked(terms: Terms, games: GameRegistry) -> Terms:
    """Raises a refusal if no tournament could be played on them."""
    name = check_text(check_note(terms.name, say("a name")), say("a name"), LONGEST_LABEL)
    if terms.seats_per_table < 2:
        raise invalid("a tournament's table has at least 2 seats")
    if terms.format is Format.ROUND_ROBIN and terms.seats_per_table != 2:
        raise invalid("a round robin is played at tables of 2; for larger ones, choose SWISS")
    if terms.rounds is not None and not 1 <= terms.rounds <= MOST_ROUNDS:
        raise invalid(out_of_range("rounds", 1, MOST_ROUNDS, terms.rounds))
    check_wait(terms.seconds_per_round, "secondsPerRound")
    check_wait(terms.seconds_to_answer, "secondsToAnswer")
    game, fewest = games.game(terms.game), terms.seats_per_table
    checked_terms(_at_a_table_of(fewest, terms), games)
    with suppress(Refusal):
        while fewest > 2:
            checked_terms(_at_a_table_of(fewest - 1, terms), games)
            fewest -= 1
    return replace(terms, name=name, game=game.id, rules_version=game.rules_version, fewest_seats=fewest)


def match_terms(tournament: Tournament, table: Table) -> Create:
    """For a table of the latest round. An arbiter who plays is not the arbiter of their own table."""
    terms, latest = tournament.terms, tournament.rounds[-1]
    fixture = Fixture(
        id=str(tournament.id),
        format=terms.format.value,
        round=latest.number,
        table=table.number,
        tables=len(latest.tables),
        seconds_to_answer=terms.seconds_to_answer,
        byes=latest.byes,
        ends_at=table.ends_at,
        arbiter_plays=terms.arbiter in tournament.order,
    )
    return replace(
        _at_a_table_of(len(table.players), terms),
        rules_version=terms.rules_version,
        arbiter=None if terms.arbiter in table.players else terms.arbiter,
        label=tournament.label,
        players=table.players,
        reserved=table.players,
        first_seat=0,
        tournament=fixture,
    )


def _at_a_table_of(seats: int, terms: Terms) -> Create:
    return Create(
        terms.game,
        seats,
        terms.options,
        seconds_per_move=terms.seconds_per_move,
        seconds_to_sit=terms.seconds_to_sit,
    )
