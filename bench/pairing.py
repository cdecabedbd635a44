"""python -m bench.pairing"""

import asyncio
import sys
from statistics import median
from time import perf_counter

import click

from domain.tournament.deciding import MOST_IN_A_SWISS
from domain.tournament.pairing.field import Field, repeats_in
from domain.tournament.pairing.swiss import swiss_round
from ludolog._runtime.elsewhere import elsewhere
from tests.support.simulated_tournaments import swiss_rounds

MOST_SECONDS = 2

_ROUNDS = 9
_SMALL_FIELDS = ((9, 3, 4), (12, 3, 4), (16, 4, 4), (20, 4, 4), (32, 4, 5))
"""Players, seats and rounds."""
_SEEDS = 20


@click.command()
def main() -> None:
    """Time the largest Swiss as a server pairs it, and count repeats at small ones. Exits with 1 on a miss."""
    slowest = 0.0
    for seats in (2, 3, 5):
        rounds = list(swiss_rounds(MOST_IN_A_SWISS, _ROUNDS, seats))[1:]
        seconds, pauses = zip(*(asyncio.run(_timed(field)) for field, _ in rounds), strict=True)
        slowest = max(slowest, *seconds)
        click.echo(
            f"{MOST_IN_A_SWISS} players at tables of {seats}: {median(seconds):.2f} s ({min(seconds):.2f} to "
            f"{max(seconds):.2f}); the event loop paused for at most {1000 * max(pauses):.0f} ms; "
            f"{sum(repeats_in(*each) for each in rounds)} repeats in {_ROUNDS} rounds"
        )
    for players, seats, count in _SMALL_FIELDS:
        repeats = [
            sum(repeats_in(*each) for each in swiss_rounds(players, count, seats, seed=seed))
            for seed in range(_SEEDS)
        ]
        meetings = count * players * (seats - 1) // 2
        click.echo(
            f"{players} players at tables of {seats}, {count} rounds: {median(repeats):g} ({min(repeats)} to "
            f"{max(repeats)}) of {meetings} meetings are repeats"
        )
    click.echo(f"The target is {MOST_SECONDS} s: {'met' if slowest < MOST_SECONDS else 'MISSED'}")
    sys.exit(slowest >= MOST_SECONDS)


async def _timed(field: Field) -> tuple[float, float]:
    """The seconds that it took, its process's start included, and the longest that the event loop was held."""
    began = last = perf_counter()
    pairing, pause = asyncio.create_task(elsewhere(swiss_round, field)), 0.0
    while not pairing.done():
        await asyncio.sleep(0.001)
        pause, last = max(pause, perf_counter() - last), perf_counter()
    await pairing
    return last - began, pause


if __name__ == "__main__":
    main()
