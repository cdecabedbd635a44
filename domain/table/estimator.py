"""What a game tells the search about itself: how to judge a table, and how far to look."""

from collections.abc import Callable, Mapping, Sequence
from math import exp
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from domain.table.actions import Move

if TYPE_CHECKING:
    from domain.table.game import Game

_USUAL_CONFIDENCE = 0.7
"""Below 1, since real players will not find all of the bot's moves."""


class Estimator(NamedTuple):
    """A seat's merit is the weighted sum of its features, and its chance to win is in proportion to e^merit."""

    features: Callable[[Any, Any], Mapping[str, float]]
    """Of a facade and one of its sides, at the first decision of a turn. They may read hidden pieces."""
    weights: Mapping[str, tuple[float, float]]
    """Each feature's weight at stage 0 and at stage 1. One that is not listed counts for nothing."""
    stage: Callable[[Any], float] = lambda _: 0
    """How near a facade's game is to its end, from 0 to 1."""
    turns: int = 1
    """How many turns are played to their end before a table is judged, counting the one at hand."""
    effort: int = 300
    """About how many moves are tried for one decision."""
    width: int = 12
    """The most moves that are weighed. If there are more, the policy picks them."""
    policy: Callable[[Any, Sequence[Move], Random], Move] | None = None
    """Makes the moves that follow the one being weighed. By default the game's `bot` does."""
    confidence: float = _USUAL_CONFIDENCE
    """Reviews raise their odds to this power. It changes no move of the bot's."""
    calibration: float | None = None
    """How often the seats that reviews gave 70% to 80% went on to win, if that has been measured."""

    def merit(self, game: Any, side: Any, stage: float) -> float:
        total = 0.0
        for name, value in self.features(game, side).items():
            if value and (weights := self.weights.get(name)):
                total += value * (weights[0] + stage * (weights[1] - weights[0]))
        return total


def chances_on(rules: "Game[Any]", game: Any) -> list[float]:
    """By seat, adding up to 1. With no estimator a seat's merit is its score."""
    if (outcome := game.table.outcome) is not None:
        winners = outcome.winners or range(len(game.sides))
        return [(side.seat in winners) / len(winners) for side in game.sides]
    merits: Sequence[float] = []
    if estimator := rules.estimator:
        stage = estimator.stage(game)
        merits = [estimator.merit(game, side, stage) for side in game.sides]
    else:
        merits = rules.scores(game)
    return _as_chances([exp(merit - max(merits)) for merit in merits])


def confidence_of(rules: "Game[Any]") -> float:
    return rules.estimator.confidence if rules.estimator else _USUAL_CONFIDENCE


def raised(chances: Sequence[float], power: float) -> list[float]:
    """The same chances with their odds raised to a power. Below 1, that evens them out."""
    return _as_chances([chance**power for chance in chances])


def _as_chances(odds: Sequence[float]) -> list[float]:
    return [each / sum(odds) for each in odds]
