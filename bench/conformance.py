"""Run the conformance suite over many whole games: `python -m bench.conformance [GAME...]`."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import click

from bench.installed_games import chosen, load
from domain.table.testing import Nonconformance, check_sampling, check_seed

_MOST_FAILURES_SHOWN = 5


class Checked(NamedTuple):
    moves: int = 0
    failure: str | None = None
    twins: int = 0
    """That gave the same samples."""


def check(game_id: str, seed: int) -> Checked:
    try:
        game = load(game_id)
        return Checked(len(check_seed(game, seed)) - 1, twins=check_sampling(game, seed)["twins"])
    except Nonconformance as failure:
        return Checked(failure=str(failure))


@click.command()
@click.argument("game_ids", metavar="[GAME]...", nargs=-1)
@click.option("--playouts", type=click.IntRange(min=1), default=500, show_default=True, help="Per game.")
@click.option("--jobs", type=click.IntRange(min=1), default=os.cpu_count() or 1, help="Processes to use.")
def main(game_ids: tuple[str, ...], playouts: int, jobs: int) -> None:
    """Check every move of seeded playouts. Exits with 1 if any playout fails."""
    failed = False
    with ProcessPoolExecutor(jobs) as pool:
        for game_id in chosen(game_ids):
            results = list(pool.map(partial(check, game_id), range(playouts)))
            failures = [result.failure for result in results if result.failure]
            moves = sum(result.moves for result in results)
            done = f"{moves} moves, {sum(result.twins for result in results)} twins sampled"
            click.echo(f"{game_id}: {playouts - len(failures)} of {playouts} playouts pass ({done})")
            for failure in failures[:_MOST_FAILURES_SHOWN]:
                click.echo(f"  {failure}")
            failed |= bool(failures)
    sys.exit(failed)


if __name__ == "__main__":
    main()
