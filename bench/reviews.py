"""How far reviews can be trusted, and what they cost: `python -m bench.reviews [GAME]...`.

The matches are between basic bots, from seeds that fitted nothing. A planted blunder is a move that throws away at
least 20 points of its seat's chance to win. Whole games played out from it decide that, and not the review's estimate.
"""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

import click

from application.bots.trail import Footprint, Opening
from application.reviews.review import Course, Review
from application.reviews.reviewing import review
from bench.installed_games import chosen
from domain.match.commands import Create
from domain.table.bots.levels import basic
from domain.table.bots.line import Line
from domain.table.bots.search import Lookahead
from domain.table.bots.state import State, memory_of
from domain.table.chance import key_for
from ludolog._runtime.games import installed_games

_FIRST_SEED = 2 * 10**9
_BAND, _ALLOWED = 0.7, (0.65, 0.85)
_LEAST_BLUNDER = 0.2
_PLAYOUTS = 100
_SAMPLES_TO_SCREEN = 4
_FEWEST_FOUND = 0.8
_SECONDS = {"duel": 10}
_SECONDS_OTHERWISE = 60


class Reviewed(NamedTuple):
    review: Review
    seconds: float
    blunder: int | None
    """The version of the planted move."""


def reviewed(game_id: str, seed: int, *, planting: bool = False) -> Reviewed | None:
    """None if the match gave no chance for a blunder."""
    games, random = installed_games(), Random(seed)
    opening = Opening(Create(game_id, 2), games.game(game_id).rules_version, ({}, {}), key_for(seed))
    state, footprints, blunder = opening.state(games), list[Footprint](), None
    while state.outcome is None:
        seat, version = state.to_act[0], len(footprints) + 2
        move = basic(state.known_to(seat), random)
        if planting and blunder is None and (worse := _blunder(state, move, random)):
            move, blunder = worse, version
        footprints.append(Footprint(version, seat, move))
        state = state.play(seat, move)
    if planting and blunder is None:
        return None
    began = process_time()
    found = review(Course(opening, 1, tuple(footprints), (), (version, state.outcome)), games)
    return Reviewed(found, process_time() - began, blunder)


def with_a_blunder(game_id: str, index: int) -> Reviewed:
    seeds = count(_FIRST_SEED + 10**6 * (index + 1))
    return next(filter(None, (reviewed(game_id, seed, planting=True) for seed in seeds)))


def _blunder(state: State, usual: str, random: Random) -> str | None:
    """Playing out is slow, so a quick look picks the one move that is worth it."""
    seat = state.to_act[0]
    memory = memory_of(state, seat)
    lookahead, legal = Lookahead(memory.referee), state.legal_moves(seat)
    samples = [(memory.sample(random), random.getrandbits(32)) for _ in range(_SAMPLES_TO_SCREEN)]
    worth = {
        move: fmean(lookahead.chances(table, seat, move, seed)[seat] for table, seed in samples)
        for move in (usual, *random.sample(legal, min(len(legal), 12)))
    }
    worst = min(worth, key=worth.__getitem__)
    if worth[usual] - worth[worst] < _LEAST_BLUNDER / 2:
        return None
    losses: list[float] = []
    while len(losses) < _PLAYOUTS:
        table, seed = memory.sample(random), random.getrandbits(32)
        wins = []
        for move in (usual, worst):
            line = Line(memory.referee, table, seed)
            line.play(seat, move)
            while line.draft.outcome is None:
                line.play_by(memory.referee.game.bot)
            wins.append(seat in line.draft.outcome.winners)
        losses.append(wins[0] - wins[1])
        if len(losses) % 20 == 0 and fmean(losses) < _LEAST_BLUNDER:
            return None
    return worst


def _report(game_id: str, plain: Sequence[Reviewed], planted: Sequence[Reviewed]) -> bool:
    said = [
        (chance, each.review.curve[-1].chances[seat])
        for each in plain
        for point in each.review.curve[:-1]
        for seat, chance in enumerate(point.chances)
    ]
    bands = {
        low / 10: [won for chance, won in said if low <= chance * 10 < low + 1 + (low == 9)]
        for low in range(5, 10)
    }
    click.echo(f"{game_id}, {len(plain)} matches, Brier {fmean((c - won) ** 2 for c, won in said):.3f}")
    for low, won in bands.items():
        click.echo(f"  given {low:.0%} to {low + 0.1:.0%}: won {fmean(won or [0]):.1%} of {len(won)}")
    tops = [{point.version: point for point in each.review.turning_points[:3]} for each in planted]
    found = [top[each.blunder] for each, top in zip(planted, tops, strict=True) if each.blunder in top]
    click.echo(
        f"  blunders among the top three: {len(found)} of {len(planted)}, of which "
        f"{sum(not each.luck for each in found)} put down to choice and "
        f"{sum(each.better_move is not None for each in found)} with a better move"
    )
    seconds = [each.seconds for each in (*plain, *planted)]
    click.echo(f"  processor time: mean {fmean(seconds):.1f} s, longest {max(seconds):.1f} s")
    return (
        _ALLOWED[0] <= fmean(bands[_BAND] or [0]) <= _ALLOWED[1]
        and len(found) >= _FEWEST_FOUND * len(planted)
        and max(seconds) < _SECONDS.get(game_id, _SECONDS_OTHERWISE)
    )


@click.command()
@click.argument("game_ids", nargs=-1, metavar="[GAME]...")
@click.option("--matches", type=click.IntRange(min=1), default=60, show_default=True)
@click.option("--blunders", type=click.IntRange(min=0), default=10, show_default=True)
@click.option("--jobs", type=click.IntRange(min=1), default=os.cpu_count() or 1, help="Processes to use.")
def main(game_ids: Sequence[str], matches: int, blunders: int, jobs: int) -> None:
    """Exits with 1 if a target is missed."""
    verdicts = []
    with ProcessPoolExecutor(jobs) as pool:
        for game_id in chosen(game_ids):
            plain = pool.map(partial(reviewed, game_id), range(_FIRST_SEED, _FIRST_SEED + matches))
            planted = pool.map(partial(with_a_blunder, game_id), range(blunders))
            verdicts.append(_report(game_id, list(filter(None, plain)), list(planted)))
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
