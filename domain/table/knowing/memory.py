"""All that one seat knows at some point of a game. It holds nothing that the seat has not seen."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from domain.shared.canonical import Json
from domain.table.knowing import witnessing
from domain.table.knowing.journal import NotingReferee
from domain.table.knowing.ledger import Ledger
from domain.table.knowing.retelling import Picture, Sighting, Steps, Story
from domain.table.referee import Result
from domain.table.state import Table
from domain.table.visibility import masked

_PROBES = 16
"""When so many retellings end in the same steps, those are taken to be beyond doubt."""


class Memory(NamedTuple):
    referee: NotingReferee
    seat: int
    picture: Picture
    steps: Steps
    """With a `story`, these are only one of the possibilities."""
    story: Story | None = None

    @classmethod
    def of_the_deal(
        cls, referee: NotingReferee, seat: int, deal: Result, seat_options: Sequence[Json]
    ) -> "Memory":
        game = referee.game
        stocks: witnessing.Stocks = {
            other: game.secret_stock(referee.read_seat(options))
            for other, options in enumerate(seat_options)
            if other != seat
        }
        memory = cls._at(referee, seat, deal.table, witnessing.after_the_deal(game, seat, deal, stocks))
        own_options = [options if other == seat else {} for other, options in enumerate(seat_options)]
        before = Picture(referee.empty, witnessing.at_a_position(game, seat, referee.empty))
        return memory._doubting(Story(referee, seat, (), seat_options=own_options), before, None, deal)

    @classmethod
    def of_a_position(cls, referee: NotingReferee, seat: int, table: Table) -> "Memory":
        return cls._at(referee, seat, table, witnessing.at_a_position(referee.game, seat, table))

    @classmethod
    def with_no_past(cls, referee: NotingReferee, seat: int, table: Table) -> "Memory":
        return cls._at(referee, seat, table, witnessing.with_no_past(referee.game, seat, table))

    def after_a_move(self, mover: int, result: Result) -> "Memory":
        referee, seat = self.referee, self.seat
        ledger = witnessing.after_a_move(self.picture.ledger, referee.game, seat, result)
        story = self.story or Story(referee, seat, self.steps)
        return self._at(referee, seat, result.table, ledger)._doubting(story, self.picture, mover, result)

    def after_shuffling_every_pile(self, table: Table) -> "Memory":
        """The steps stay as they were last guessed, since no story leads through a shuffle from outside."""
        ledger = witnessing.after_shuffling_every_pile(self.picture.ledger, self.referee.game, table)
        return self._at(self.referee, self.seat, table, ledger)._replace(steps=self.steps)

    def sample(self, random: Random) -> Table:
        retold = self.story.retold(random) if self.story else None
        return retold or self.picture.filled(self.steps, random)

    @classmethod
    def _at(cls, referee: NotingReferee, seat: int, table: Table, ledger: Ledger) -> "Memory":
        flow, seen = table.flow, masked(seat, referee.game.sights, table)
        seen = seen._replace(flow=replace(seen.flow, shown=flow.shown, tags=flow.tags, outcome=flow.outcome))
        return cls(referee, seat, Picture(seen, ledger), flow.steps)

    def _doubting(self, story: Story, before: Picture, mover: int | None, result: Result) -> "Memory":
        """Swap the true steps for retold ones, unless they cannot hold a secret, or no other story is found."""
        if self.referee.game.steps_are_public or not self.steps:
            return self
        has_fields = any(len(step) > 1 for step in self.steps)
        if not (has_fields or story.sightings or witnessing.missed_something(self.seat, result)):
            return self
        sighting = Sighting.of(self.referee, self.seat, mover, result, before, self.picture)
        story, random = story._replace(sightings=(*story.sightings, sighting)), Random(0)
        if (first := story.retold(random)) is None:
            return self
        others = (story.retold(random) for _ in range(_PROBES - 1))
        is_in_doubt = any(other and other.flow.steps != first.flow.steps for other in others)
        return self._replace(steps=first.flow.steps, story=story if is_in_doubt else None)
