"""Whole Swiss tournaments with no server, whose results are drawn from a seed."""

from collections.abc import Iterator
from random import Random
from uuid import UUID

from domain.table.state import Outcome
from domain.tournament import events
from domain.tournament.commands import Format, Terms
from domain.tournament.events import TournamentEvent
from domain.tournament.pairing.field import Field, Pairing, field_of
from domain.tournament.pairing.swiss import swiss_round
from domain.tournament.rounds import after_a_round, needs_a_swiss_round
from domain.tournament.tournament import Tournament


def swiss_rounds(
    players: int, rounds: int, seats: int = 2, fewest: int = 2, *, churn: bool = False, seed: int = 0
) -> Iterator[tuple[Field, Pairing]]:
    """With `churn`, somebody enters or drops out after each round. One table in five is a tie."""
    random = Random(f"{players}:{seed}")
    terms = Terms("Simulated", "none", Format.SWISS, seats, fewest_seats=fewest)
    tournament = Tournament(UUID(int=random.getrandbits(128)), terms, "organiser", 0)
    for number in range(players):
        tournament = _after(tournament, events.Entered(f"p{number}"))
    tournament = _after(tournament, events.Started(rounds, tuple(tournament.playing)))
    while needs_a_swiss_round(tournament):
        field = field_of(tournament)
        yield field, (pairing := swiss_round(field))
        tournament = _after(tournament, after_a_round(tournament, pairing, now=0))
        for table in tournament.current_tables:
            winners = random.sample(range(len(table.players)), 2 if random.random() < 0.2 else 1)
            outcome = Outcome(tuple(winners), (), (), "simulated")
            tournament = _after(tournament, events.TableCounted(table.match, outcome, "", is_void=False))
        if churn:
            late, leaving = (
                events.Entered(f"late{tournament.version}"),
                events.DroppedOut(random.choice(tournament.playing)),
            )
            tournament = _after(tournament, late if random.random() < 0.5 else leaving)


def _after(tournament: Tournament, change: events.Change) -> Tournament:
    version = tournament.version + 1
    return tournament.apply(
        TournamentEvent(
            originator_id=tournament.id, originator_version=version, id="", at=0, actor=None, change=change
        )
    )
