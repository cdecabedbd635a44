"""Bots against each other, on the same deals from every seat. Nothing is stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import ceil
from random import Random
from time import process_time
from typing import Any, NamedTuple

from application.bots.adjusting import Adjustment, adjusted
from application.bots.naming import bot_named
from application.win_rates import (
    TURN_ORDER,
    WinRate,
    seats_by_dimension,
    turn_order,
    wilson_interval,
    win_rates,
)
from domain.shared.canonical import Json
from domain.table.bots.state import latest, started
from domain.table.chance import chance_key
from domain.table.facts import TurnStarted
from domain.table.game import Game
from domain.table.knowing.journal import NotingReferee


class Played(NamedTuple):
    """One match. Each list is by seat."""

    bots: list[int]
    """As places in `Contest.bots`."""
    winners: tuple[int, ...]
    decisions: list[int]
    seconds: list[float]
    """Of processor time, with the work of keeping up what the seat knows."""
    keys: set[tuple[str, str, int]]
    """A dimension, one of its keys, and a seat to which that applied."""
    facts: list[Counter[str]]


class Contest(NamedTuple):
    """All that its matches derive from, besides the game and their index."""

    bots: Sequence[str]
    seats: int
    seed: int = 0
    options: Json | None = None
    seat_options: Sequence[Json] = ()
    adjustments: Sequence[Adjustment] = ()

    @property
    def matches_for_a_deal(self) -> int:
        """A bot that plays only itself would learn nothing from changing seats."""
        return 1 if len(self.bots) == 1 else self.seats

    def with_whole_deals(self, matches: int) -> int:
        return ceil(matches / self.matches_for_a_deal) * self.matches_for_a_deal

    def play(self, game: Game[Any], index: int) -> Played:
        with adjusted(game, self.adjustments):
            return self._play(game, *divmod(index, self.matches_for_a_deal))

    def _play(self, game: Game[Any], deal: int, rotation: int) -> Played:
        seats, key = range(self.seats), chance_key(b"arena:%d:%d" % (self.seed, deal), ())
        bots = [(seat + rotation) % self.seats % len(self.bots) for seat in seats]
        randoms = [Random(f"{self.seed}:{deal}:{seat}") for seat in seats]
        decisions, seconds = [0] * self.seats, [0.0] * self.seats
        state = started(NotingReferee(game, self.seats, self.options), key, self.seat_options)
        facts = list(latest(state).facts)
        while state.outcome is None:
            seat, began = state.to_act[0], process_time()
            move = bot_named(self.bots[bots[seat]])(state.known_to(seat), randoms[seat])
            decisions[seat] += 1
            seconds[seat] += process_time() - began
            state = state.play(seat, move)
            facts += latest(state).facts
        order = turn_order([f.data["seat"] for f in facts if f.name == TurnStarted.fact_name], self.seats)
        keys = {(TURN_ORDER, str(order[seat]), seat) for seat in seats}
        keys.update(seats_by_dimension(game, self.seats, facts))
        counts = [Counter(fact.name for fact in facts if fact.data.get("seat") == seat) for seat in seats]
        return Played(bots, state.outcome.winners, decisions, seconds, keys, counts)


class Standing(NamedTuple):
    """`played` counts the seats that the bot held, and a shared win counts for each who shares it."""

    name: str
    played: int
    won: int
    low: float
    high: float
    decisions: int
    seconds_per_decision: float
    facts: dict[str, int]
    """How often each fact was about one of its seats."""


def standings(names: Sequence[str], matches: Sequence[Played]) -> list[Standing]:
    return [
        _standing(
            name, [(match, seat) for match in matches for seat, at in enumerate(match.bots) if at == place]
        )
        for place, name in enumerate(names)
    ]


def rates_by_dimension(matches: Iterable[Played]) -> dict[str, list[WinRate]]:
    played: dict[str, Counter[str]] = defaultdict(Counter, {TURN_ORDER: Counter()})
    won: dict[str, Counter[str]] = defaultdict(Counter)
    for match in matches:
        for dimension, key, seat in sorted(match.keys):
            played[dimension][key] += 1
            won[dimension][key] += seat in match.winners
    return {dimension: win_rates(played[dimension], won[dimension]) for dimension in played}


def _standing(name: str, held: Sequence[tuple[Played, int]]) -> Standing:
    won = sum(seat in match.winners for match, seat in held)
    decisions = sum(match.decisions[seat] for match, seat in held)
    seconds = sum(match.seconds[seat] for match, seat in held)
    facts = dict(sorted(sum((match.facts[seat] for match, seat in held), Counter[str]()).items()))
    return Standing(
        name, len(held), won, *wilson_interval(won, len(held)), decisions, seconds / max(decisions, 1), facts
    )
