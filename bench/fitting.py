"""Fit a game's estimator from self-play, and write its weights: `python -m bench.fitting GAME`.

The tables at the start of each turn are the examples, and the model is a softmax over the seats' merits. A table's
target blends the outcome with the estimates of the tables that followed it (TD(lambda)), which cuts the noise.
One game in five is held out, to measure the fit.
"""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import click
import numpy as np
from numpy.typing import NDArray

from bench.installed_games import chosen, load
from domain.table.bots.line import Line, Policy
from domain.table.chance import key_for
from domain.table.game import Game
from domain.table.referee import Referee

Floats = NDArray[np.float64]

_FIRST_SEED = 10**9
"""The arena derives its deals in another way altogether, so it never plays these."""
_SHARES_OF_RANDOM_MOVES = (0.0, 0.03, 0.1)
"""A seat's slips show what a feature causes, and not only what goes with it."""
_LAMBDA = 0.85
_RIDGE = 3.0
_SWEEPS = 12
_HELD_OUT = 5
_MOST_SEATS = 3


class Episode(NamedTuple):
    features: list[list[dict[str, float]]]
    """By turn, and then by seat."""
    stages: list[float]
    shares: list[float]
    """Of the win, by seat."""


def self_play(game_id: str, index: int) -> Episode:
    """One game in seven has a third seat, where the rules allow it."""
    game, random = load(game_id), Random(_FIRST_SEED + index)
    assert game.estimator is not None
    seats = max(min(_MOST_SEATS if index % 7 == 0 else 2, game.max_seats), game.min_seats)
    referee, episode = Referee(game, seats), Episode([], [], [])
    line = Line(referee, referee.start(key_for(_FIRST_SEED + index)).table, random.getrandbits(32))
    players = [_player(game, random) for _ in range(seats)]
    turn = None
    while line.draft.outcome is None:
        if turn != (turn := line.draft.turn):
            facade = line.facade()
            episode.features.append([dict(game.estimator.features(facade, side)) for side in facade.sides])
            episode.stages.append(game.estimator.stage(facade))
        line.play_by(players[line.draft.to_act[0]])
    winners = line.draft.outcome.winners
    episode.shares.extend((seat in winners) / len(winners) for seat in range(seats))
    return episode


def _player(game: Game[Any], random: Random) -> Policy:
    policy = game.estimator.policy if game.estimator else None
    usual = random.choice([policy, policy, game.bot]) if policy else game.bot
    slips = random.choice(_SHARES_OF_RANDOM_MOVES)
    return lambda table, moves, dice: (
        dice.choice(moves) if dice.random() < slips else usual(table, moves, dice)
    )


class Examples:
    """Arrays by table, seat and column. Each feature has two columns: for stage 0, and for stage 1."""

    def __init__(self, episodes: Sequence[Episode], names: Sequence[str]) -> None:
        self._episodes = episodes
        tables = [table for episode in episodes for table in episode.features]
        seats = max(map(len, tables))
        values = np.array(
            [
                [[s.get(name, 0) for name in names] for s in [*table, *[{}] * (seats - len(table))]]
                for table in tables
            ]
        )
        stages = np.array([stage for episode in episodes for stage in episode.stages])[:, None, None]
        self.columns = np.concatenate([values * (1 - stages), values * stages], axis=2)
        self._is_seated = np.array([[seat < len(table) for seat in range(seats)] for table in tables])
        self.outcomes = np.array(
            [np.pad(e.shares, (0, seats - len(e.shares))) for e in episodes for _ in e.stages]
        )

    def chances(self, weights: Floats) -> Floats:
        merits = np.where(self._is_seated, self.columns @ weights, -np.inf)
        odds = np.exp(merits - merits.max(axis=1, keepdims=True))
        chances: Floats = odds / odds.sum(axis=1, keepdims=True)
        return chances

    def targets(self, weights: Floats) -> Floats:
        chances, targets, end = self.chances(weights), self.outcomes.copy(), 0
        for episode in self._episodes:
            start, end = end, end + len(episode.stages)
            for at in reversed(range(start, end - 1)):
                targets[at] = _LAMBDA * targets[at + 1] + (1 - _LAMBDA) * chances[at + 1]
        return targets


def fitted(examples: Examples) -> Floats:
    """By Newton's method. The first half of the sweeps aim at the outcomes alone."""
    columns = examples.columns
    spread = (columns[:, 0] - columns[:, 1]).std(axis=0)
    ridge = np.diag(_RIDGE * (10 * spread**2 + 1))
    weights = np.zeros(columns.shape[2])
    for sweep in range(2 * _SWEEPS):
        chances = examples.chances(weights)
        targets = examples.outcomes if sweep < _SWEEPS // 2 else examples.targets(weights)
        centred = (columns - np.einsum("ts,tsc->tc", chances, columns)[:, None]).reshape(-1, len(weights))
        gradient = centred.T @ (chances - targets).ravel() + ridge @ weights
        weights -= np.linalg.solve((centred.T * chances.ravel()) @ centred + ridge, gradient)
    return weights


def report(examples: Examples, weights: Floats) -> str:
    """For seat 0: the Brier score, and how often it won in each fifth of the estimates."""
    said, happened = examples.chances(weights)[:, 0], examples.outcomes[:, 0]
    fifths = [np.minimum(said * 5, 4).astype(int) == fifth for fifth in range(5)]
    bins = ", ".join(
        f"{said[each].mean():.0%} -> {happened[each].mean():.0%}" for each in fifths if each.any()
    )
    return (
        f"Brier {((said - happened) ** 2).mean():.3f} (a constant: {happened.var():.3f}); said -> won: {bins}"
    )


def as_source(game_id: str, games: int, names: Sequence[str], weights: Floats) -> str:
    rows = zip(names, weights[: len(names)], weights[len(names) :], strict=True)
    return "\n".join(
        [
            f'"""Written by `python -m bench.fitting {game_id} --games {games}`."""\n',
            "WEIGHTS = {",
            *(f'    "{name}": ({early:.3f}, {late:.3f}),' for name, early, late in rows),
            "}\n",
        ]
    )


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--games", type=click.IntRange(min=20), default=2000, show_default=True)
@click.option("--jobs", type=click.IntRange(min=1), default=os.cpu_count() or 1, help="Processes to use.")
def main(game_id: str, games: int, jobs: int) -> None:
    """Write `weights.py` beside the module that holds the game's features."""
    chosen([game_id])
    if (estimator := load(game_id).estimator) is None:
        raise click.UsageError(f"{game_id} has no estimator")
    with ProcessPoolExecutor(jobs) as pool:
        episodes = list(pool.map(partial(self_play, game_id), range(games), chunksize=10))
    names = sorted({str(name) for e in episodes for table in e.features for seat in table for name in seat})
    weights = fitted(Examples([e for index, e in enumerate(episodes) if index % _HELD_OUT], names))
    click.echo(f"{game_id}, held out: {report(Examples(episodes[::_HELD_OUT], names), weights)}")
    path = Path(str(sys.modules[estimator.features.__module__].__file__)).with_name("weights.py")
    path.write_text(as_source(game_id, games, names, weights))


if __name__ == "__main__":
    main()
