"""`ludolog simulate`."""

import sys
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial
from typing import Any

import click

from application.matches.simulation import Experiment, Played, store_in_batches
from domain.match.commands import Create
from domain.shared.words import counted
from ludolog._runtime.games import installed_games
from ludolog.cli.options import INTERRUPTED, bots_option, database_option, progress_bar, table_options


@click.command()
@click.argument("game")
@database_option
@click.option("--matches", default=100, type=click.IntRange(1), help="How many matches to play.")
@bots_option("Give several for the seats in order.")
@table_options
@click.option("--label", help="A label to find these matches by.")
@click.option(
    "--seed", default=0, help="The same seed and settings give the same matches, which are stored only once."
)
def simulate(
    game: str,
    database: str,
    matches: int,
    bots: Sequence[str],
    rules_version: int | None,
    seats: int | None,
    options: Any,
    seat_options: Any,
    label: str | None,
    seed: int,
    jobs: int | None,
) -> None:
    """Have bots play whole matches of GAME into the store.

    \b
    Example:
      ludolog simulate duel --matches 500 --label trial
    """
    from ludolog._runtime.store import open_store
    from ludolog._runtime.worker_pool import in_order, usable_cores

    games = installed_games()
    seats = games.game(game).min_seats if seats is None else seats
    terms = Create(game, seats, options, label=label, simulated=True, rules_version=rules_version)
    experiment = Experiment.checked(games, terms, seat_options, seed, bots)
    jobs, stored = min(jobs or usable_cores(), matches), 0
    try:
        with open_store(database) as store, progress_bar() as progress:
            indexes = progress.track(range(matches), description="Playing")
            missing = (index for index in indexes if not experiment.is_stored(store.log, index))
            with closing(in_order(partial(_play, experiment), missing, jobs)) as played:
                for added in store_in_batches(store.log, played):
                    stored += added
                    store.catch_up()
            store.catch_up()
    except KeyboardInterrupt:
        click.echo("Stopped. Only whole matches were stored; the same command plays the rest.", err=True)
        sys.exit(INTERRUPTED)
    except BrokenExecutor:
        raise click.ClickException("a worker process died; the same command plays the rest") from None
    click.echo(
        f"Stored {counted(stored, 'new match', 'new matches')}; {matches - stored} were there already."
    )


def _play(experiment: Experiment, index: int) -> Played:
    games = installed_games()
    return Played.of(experiment.play(games, index), games)
