"""Enter whole dealt games again as a scribe would: `python -m bench.tabletop [GAME...]`."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

import click

from bench.installed_games import chosen, load
from domain.table.testing import Nonconformance, check_physical


def entries_for_each_move(game_id: str, seed: int) -> list[int] | str:
    """The deal counts as the first move. A text is a failure."""
    try:
        entries = check_physical(load(game_id), seed)
    except Nonconformance as failure:
        return str(failure)
    ends = [number for number, entry in enumerate(entries, start=1) if entry.table.flow.asking is None]
    return [end - start for start, end in pairwise([0, *ends])]


@click.command()
@click.argument("game_ids", metavar="[GAME]...", nargs=-1)
@click.option("--matches", type=click.IntRange(min=1), default=21, show_default=True, help="Per game.")
@click.option("--jobs", type=click.IntRange(min=1), default=os.cpu_count() or 1, help="Processes to use.")
def main(game_ids: tuple[str, ...], matches: int, jobs: int) -> None:
    """Check each move's public table, and a rewind at every seventh. Exits with 1 if any match fails."""
    failed = False
    with ProcessPoolExecutor(jobs) as pool:
        for game_id in chosen(game_ids):
            results = list(pool.map(partial(entries_for_each_move, game_id), range(matches)))
            passed = [result for result in results if isinstance(result, list)]
            click.echo(f"{game_id}: {len(passed)} of {matches} matches pass")
            if counts := [count for result in passed for count in result[1:]]:
                click.echo(
                    f"  {len(counts)} moves; {sum(counts) / len(counts):.1f} entries a move, {max(counts)} at most; "
                    f"{sum(map(sum, passed)) // len(passed)} a match"
                )
            for failure in (result for result in results if isinstance(result, str)):
                click.echo(f"  {failure}")
                failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
