"""Play many whole games, and check that all of a game's content comes up: `python -m bench.soak GAME`."""

import os
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

import click

from bench.installed_games import chosen, load
from bench.soaks import Setup, Soak
from domain.table.referee import Referee
from domain.table.testing import playout

_RAREST_SHOWN = 8


class Played(NamedTuple):
    seen: set[str]
    moves: int
    ending: str
    bots_only: bool


def soak_of(game_id: str) -> Soak:
    module = f"bench.soaks.{game_id}"
    if find_spec(module) is None:
        raise click.UsageError(f"{game_id} has no soak: bench/soaks/{game_id}.py does not exist")
    soak: Soak = import_module(module).SOAK
    return soak


def play(game_id: str, seed: int) -> Played:
    """One whole game. Seeds cycle through the soak's setups."""
    game, soak = load(game_id), soak_of(game_id)
    setups = soak.setups or [Setup(each.seats, each.options) for each in game.configurations()]
    setup = setups[seed % len(setups)]
    referee = Referee(game, setup.seats, setup.options)
    seen, moves, ending = set[str](), 0, ""
    for result in playout(
        referee,
        seed,
        random_seats=setup.random_seats,
        seat_options=setup.seat_options,
        position=setup.position,
    ):
        seen.update(soak.sightings(referee, result))
        moves += bool(result.move)
        if outcome := result.table.flow.outcome:
            ending = outcome.reason
    if late := sorted(seen.intersection(soak.too_late)):
        ending = f"{ending} after {late[0]}"
    return Played(seen, moves, ending, bots_only=not setup.random_seats)


def report_sightings(soak: Soak, games: Sequence[Played]) -> bool:
    """Whether all that is required was seen."""
    counts = Counter(name for game in games for name in game.seen if name in soak.required)
    missing = [name for name in soak.required if name not in counts]
    click.echo(f"  seen: {len(counts)} of {len(soak.required)}")
    rarest = sorted(counts, key=lambda name: (counts[name], name))[:_RAREST_SHOWN]
    click.echo(f"  rarest, in games: {', '.join(f'{name} ({counts[name]})' for name in rarest)}")
    if missing:
        click.echo(f"  never seen: {', '.join(missing)}")
    return not missing


def report_endings(soak: Soak, games: Sequence[Played]) -> bool:
    """Whether enough of the bot's games ended properly."""
    endings = Counter(game.ending for game in games if game.bots_only)
    if not endings:
        click.echo("  endings: not measured, as every game had a random seat")
        return False
    share = sum(endings[reason] for reason in soak.endings) / endings.total()
    click.echo(f"  endings of bot games: {', '.join(f'{name} ({n})' for name, n in endings.most_common())}")
    click.echo(f"  ended by {' or '.join(soak.endings)}: {share:.1%} (target {soak.ending_share:.0%})")
    return share >= soak.ending_share


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--playouts", type=click.IntRange(min=1), default=1000, show_default=True)
@click.option("--jobs", type=click.IntRange(min=1), default=os.cpu_count() or 1, help="Processes to use.")
def main(game_id: str, playouts: int, jobs: int) -> None:
    """Play seeded games. Exits with 1 if something required is never seen, or too few end properly."""
    soak = soak_of(*chosen([game_id]))
    with ProcessPoolExecutor(jobs) as pool:
        games = list(pool.map(partial(play, game_id), range(playouts)))
    click.echo(f"{game_id}: {playouts} playouts, {sum(game.moves for game in games)} moves")
    passed = [report_sightings(soak, games), report_endings(soak, games)]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
