"""Whole Swiss tournaments with no server and no matches, whose results are drawn from a seed."""

from collections.abc import Iterator, Sequence
from random import Random
from uuid import UUID

from domain.shared.aggregates import AppliedEvent
from domain.table.state import Outcome
from domain.tournament import events
from domain.tournament.commands import Format, Terms
from domain.tournament.events import TournamentEvent
from domain.tournament.pairing.field import Field, Pairing, field_of
from domain.tournament.pairing.swiss import swiss_round
from domain.tournament.rounds import after_a_round, needs_a_swiss_round
from domain.tournament.tournament import Tournament


class Simulation:
    """A tournament that these players have entered."""

    def __init__(
        self, players: Sequence[str], terms: Terms, organiser: str = "organiser", seed: object = 0
    ) -> None:
        self._random = Random(f"{len(players)}:{seed}")
        self.tournament = Tournament(UUID(int=self._random.getrandbits(128)), terms, organiser, 0)
        self.applied: list[AppliedEvent[Tournament, TournamentEvent]] = []
        self._apply(events.Created(terms))
        for player in players:
            self._apply(events.Entered(player))

    def play(self, rounds: int, *, churn: bool = False) -> Iterator[tuple[Field, Pairing]]:
        """With `churn`, somebody enters or drops out after each round. One table in five is a tie."""
        random = self._random
        self._apply(events.Started(rounds, tuple(self.tournament.playing)))
        while needs_a_swiss_round(self.tournament):
            field = field_of(self.tournament)
            self._apply(after_a_round(self.tournament, pairing := swiss_round(field), now=0))
            yield field, pairing
            for table in self.tournament.current_tables:
                winners = random.sample(range(len(table.players)), 2 if random.random() < 0.2 else 1)
                outcome = Outcome(tuple(winners), (), (), "simulated")
                self._apply(events.TableCounted(table.match, outcome, "", is_void=False))
            if churn and random.random() < 0.5:
                self._apply(events.Entered(f"late{self.tournament.version}"))
            elif churn:
                self._apply(events.DroppedOut(random.choice(self.tournament.playing)))
        self._apply(events.Finished())

    def _apply(self, change: events.Change) -> None:
        before, version = self.tournament, self.tournament.version + 1
        event = TournamentEvent(
            originator_id=before.id,
            originator_version=version,
            id=str(version),
            at=0,
            actor=before.organiser,
            change=change,
        )
        self.applied.append(AppliedEvent(before, event))
        self.tournament = self.applied[-1].after


def simulation(players: int, seats: int = 2, fewest: int = 2, seed: int = 0) -> Simulation:
    terms = Terms("Simulated", "none", Format.SWISS, seats, fewest_seats=fewest)
    return Simulation([f"p{number}" for number in range(players)], terms, seed=seed)


def swiss_rounds(
    players: int, rounds: int, seats: int = 2, fewest: int = 2, *, churn: bool = False, seed: int = 0
) -> Iterator[tuple[Field, Pairing]]:
    return simulation(players, seats, fewest, seed).play(rounds, churn=churn)
