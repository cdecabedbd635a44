"""What a tournament does by itself: count a sealed match, open the next round, and finish."""

from uuid import UUID, uuid5

from domain.match.match import Match
from domain.tournament import events
from domain.tournament.commands import Format
from domain.tournament.pairing.field import Pairing
from domain.tournament.pairing.round_robin import round_robin_round
from domain.tournament.tournament import Status, Tournament


def counted(match: Match) -> events.TableCounted:
    if match.outcome is None:
        raise ValueError(f"match {match.id} has no outcome to count")
    return events.TableCounted(match.id, match.outcome, match.state.receipt.hex(), match.is_void)


def is_between_rounds(tournament: Tournament) -> bool:
    return tournament.status is Status.RUNNING and tournament.rounds[-1].is_over


def needs_a_swiss_round(tournament: Tournament) -> bool:
    has_players = len(tournament.playing) >= tournament.terms.fewest_seats
    has_rounds_left = len(tournament.rounds) < (tournament.planned_rounds or 0)
    return tournament.terms.format is Format.SWISS and has_players and has_rounds_left


def after_a_round(
    tournament: Tournament, swiss: Pairing | None, now: int
) -> events.RoundOpened | events.Finished:
    """`swiss` is given if it `needs_a_swiss_round`. A round robin passes over a round in which no table is left."""
    done = tournament.rounds[-1].number if tournament.rounds else 0
    if swiss is not None:
        return _opened(tournament, done + 1, swiss, now)
    if tournament.terms.format is Format.ROUND_ROBIN:
        for number in range(done + 1, (tournament.planned_rounds or 0) + 1):
            pairing = round_robin_round(tournament.order, tournament.playing, number)
            if pairing.tables:
                return _opened(tournament, number, pairing, now)
    return events.Finished()


def new_match_id(tournament: Tournament, table: int) -> UUID:
    """For a match that the tournament's next event creates."""
    return uuid5(tournament.id, f"{tournament.version + 1}:{table}")


def end_of_a_round(tournament: Tournament, now: int) -> int | None:
    seconds = tournament.terms.seconds_per_round
    return None if seconds is None else now + 1000 * seconds


def _opened(tournament: Tournament, number: int, pairing: Pairing, now: int) -> events.RoundOpened:
    tables = (
        events.Seating(new_match_id(tournament, n), players) for n, players in enumerate(pairing.tables, 1)
    )
    return events.RoundOpened(number, tuple(tables), pairing.byes, end_of_a_round(tournament, now))
