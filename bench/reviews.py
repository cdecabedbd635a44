"""How far reviews can be trusted, and what they cost: `python -m bench.reviews [GAME]...`.

No measured seed fitted anything. Calibration is measured between basic bots. Blunders are planted between strong
ones, since a basic bot makes several of its own. A planted blunder throws away at least 30 points of its seat's chance
to win: the estimate suggests a move, and whole games played out from it decide.
"""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from math import inf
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
from domain.table.bots.levels import basic, strong
from domain.table.bots.line import Line
from domain.table.bots.search import Lookahead
from domain.table.bots.state import Bot, State, memory_of
from domain.table.chance import key_for
from domain.table.estimator import confidence_of, raised
from domain.table.knowing.memory import Memory
from domain.table.state import Table
from ludolog._runtime.games import installed_games

_FIRST_SEED_TO_FIT, _FIRST_SEED = 2 * 10**9, 3 * 10**9
"""The weights were fitted on seeds from 10**9."""
_CONFIDENCES = [tenths / 10 for tenths in range(3, 21)]
_BAND, _ALLOWED = 0.7, (0.65, 0.85)
_LEAST_BLUNDER = 0.3
_PLAYOUTS = (10, 30, 100)
_MOVES_TO_SCREEN = 12
_SAMPLES_TO_SCREEN = 4
_FEWEST_FOUND = 0.8
_SECONDS = {"duel": 10}
_SECONDS_OTHERWISE = 60


class Reviewed(NamedTuple):
    review: Review
    seconds: float
    blunder: int | None
    """The version of the planted move."""


def played(
    game_id: str, seed: int, bot: Bot = basic, plant_from: int | None = None
) -> tuple[Course, int | None]:
    """With the version of the blunder, which is planted at the first chance from that version on, if there is one."""
    games, random = installed_games(), Random(seed)
    opening = Opening(Create(game_id, 2), games.game(game_id).rules_version, ({}, {}), key_for(seed))
    state, footprints, blunder = opening.state(games), list[Footprint](), None
    while state.outcome is None:
        seat, version = state.to_act[0], len(footprints) + 2
        move = bot(state.known_to(seat), random)
        if blunder is None and version >= (plant_from or inf) and (worse := _blunder(state, move)):
            move, blunder = worse, version
        footprints.append(Footprint(version, seat, move))
        state = state.play(seat, move)
    return Course(opening, 1, tuple(footprints), (), (version, state.outcome)), blunder


def with_a_blunder(game_id: str, index: int) -> tuple[Course, int | None]:
    for seed in count(_FIRST_SEED + 10**6 * (index + 1)):
        length = len(played(game_id, seed)[0].footprints)
        if (found := played(game_id, seed, strong, Random(seed).randint(2, length)))[1]:
            break
    return found


def reviewed(play: Callable[[str, int], tuple[Course, int | None]], game_id: str, number: int) -> Reviewed:
    (course, blunder), began = play(game_id, number), process_time()
    return Reviewed(review(course, installed_games()), process_time() - began, blunder)


def _blunder(state: State, usual: str) -> str | None:
    """Playing out is slow, so a quick look picks the one move that is worth it.

    Some move would pass one trial by luck, so it must pass three, each longer than the last.
    """
    seat, random = state.to_act[0], Random(usual)
    memory = memory_of(state, seat)
    lookahead, legal = Lookahead(memory.referee), state.legal_moves(seat)
    samples = [(memory.sample(random), random.getrandbits(32)) for _ in range(_SAMPLES_TO_SCREEN)]
    worth = {
        move: fmean(lookahead.chances(table, seat, move, seed)[seat] for table, seed in samples)
        for move in (usual, *random.sample(legal, min(len(legal), _MOVES_TO_SCREEN)))
    }
    worst = min(worth, key=worth.__getitem__)

    def loss() -> int:
        table, seed = memory.sample(random), random.getrandbits(32)
        return _wins(memory, table, usual, seed) - _wins(memory, table, worst, seed)

    is_worth_a_trial = worth[usual] - worth[worst] >= _LEAST_BLUNDER * 2 / 3
    passes = (fmean(loss() for _ in range(playouts)) >= _LEAST_BLUNDER for playouts in _PLAYOUTS)
    return worst if is_worth_a_trial and all(passes) else None


def _wins(memory: Memory, table: Table, move: str, seed: int) -> bool:
    line = Line(memory.referee, table, seed)
    line.play(memory.seat, move)
    while line.draft.outcome is None:
        line.play_by(memory.referee.game.bot)
    return memory.seat in line.draft.outcome.winners


def _fit(game_id: str, plain: Sequence[Reviewed]) -> None:
    used = confidence_of(installed_games().game(game_id))
    scores = {
        confidence: fmean(
            (raised(point.chances, confidence / used)[0] - each.review.curve[-1].chances[0]) ** 2
            for each in plain
            for point in each.review.curve[:-1]
        )
        for confidence in _CONFIDENCES
    }
    best = min(scores, key=scores.__getitem__)
    click.echo(f"{game_id}, {len(plain)} matches: confidence {best} fits best, with Brier {scores[best]:.3f}")


def _report(game_id: str, plain: Sequence[Reviewed], under_way: Iterable[Reviewed]) -> bool:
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
    planted = list(under_way)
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
@click.option("--fit", is_flag=True, help="Only find each estimator's best confidence, on other seeds.")
def main(game_ids: Sequence[str], matches: int, blunders: int, jobs: int, fit: bool) -> None:
    """Exits with 1 if a target is missed."""
    verdicts, first = [], _FIRST_SEED_TO_FIT if fit else _FIRST_SEED
    with ProcessPoolExecutor(jobs) as pool:
        for game_id in chosen(game_ids):
            plain = pool.map(partial(reviewed, played, game_id), range(first, first + matches))
            if fit:
                _fit(game_id, list(plain))
                continue
            planted = pool.map(partial(reviewed, with_a_blunder, game_id), range(blunders))
            verdicts.append(_report(game_id, list(plain), planted))
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
