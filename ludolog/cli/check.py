"""`ludolog check`."""

import traceback
from functools import partial
from typing import Any

import click

from domain.match.watchdog import LONGEST_RUN_SECONDS, within
from domain.shared.words import counted
from domain.table.game import Game
from domain.table.testing import Nonconformance, check_physical, check_sampling, check_seed
from domain.table.testing.conformance import Guard
from domain.table.testing.suite import PLAYOUTS_FOR_ONE_OF_SAMPLING
from ludolog.cli.options import named_game, progress_bar, rules_version_option

_SECONDS_TO_CHECK_A_MOVE = 2 * LONGEST_RUN_SECONDS
"""Checking a move makes it several times."""


@click.command()
@click.argument("name", metavar="GAME")
@click.option(
    "--playouts",
    type=click.IntRange(1),
    help="How many games to play.  [default: 20, or one for each configuration]",
)
@click.option(
    "--seed", default=0, type=click.IntRange(0), help="The first game's seed. The rest count up from it."
)
@rules_version_option
def check(name: str, playouts: int | None, seed: int, rules_version: int | None) -> None:
    """Run the conformance suite on a game: an installed one's id, or module:Class.

    It plays whole games at every number of seats, and checks at each move that someone can move, that the listed
    moves are the accepted ones, that the same move has the same result, and that no secret leaks, not even
    into a bot's sampled states. Then it says whether a scribe could enter such games at a physical table,
    and if not, why.
    """
    game = named_game(name, rules_version)
    seeds = range(seed, seed + (playouts or max(20, len(game.configurations()))))
    guard = partial(within, _SECONDS_TO_CHECK_A_MOVE)
    try:
        with progress_bar() as progress:
            moves = sum(
                len(check_seed(game, each, guard=guard)) - 1
                for each in progress.track(seeds, description="Checking")
            )
            for each in progress.track(seeds[::PLAYOUTS_FOR_ONE_OF_SAMPLING], description="Sampling"):
                check_sampling(game, each, guard=guard)
    except Nonconformance as failure:
        if failure.__cause__ is not None:
            traceback.print_exception(failure.__cause__)
        again = f"ludolog check {name} --seed {failure.seed} --playouts 1"
        if rules_version is not None:
            again += f" --rules-version {rules_version}"
        raise click.ClickException(f"{failure}\nTo see it again: {again}") from None
    click.echo(f"{game.name} passes: {counted(len(seeds), 'playout')}, {counted(moves, 'move')}.")
    click.echo(_at_a_physical_table(game, seeds, guard))


def _at_a_physical_table(game: Game[Any], seeds: range, guard: Guard) -> str:
    """A game need not be playable this way, so failing here is no failure of the check."""
    try:
        with progress_bar() as progress:
            for seed in progress.track(seeds, description="Entering"):
                check_physical(game, seed, guard=guard)
    except Nonconformance as failure:
        return f"It cannot be refereed at a physical table: {failure}."
    return "It can be refereed at a physical table."
