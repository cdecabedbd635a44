"""`ludolog simulate`."""

import sys
from concurrent.futures import BrokenExecutor
from contextlib import closing
from typing import Any

import click

from application.matches.simulation import Experiment, store_in_batches
from domain.match.commands import Create
from domain.shared.words import counted
from ludolog._runtime.games import installed_games
from ludolog.cli.options import database_option, progress_bar, read_json

_INTERRUPTED = 130


@click.command()
@click.argument("game")
@database_option
@click.option("--matches", default=100, type=click.IntRange(1), help="How many matches to play.")
@click.option("--seats", type=int, help="Seats in each match.  [default: the game's fewest]")
@click.option("--options", callback=read_json, metavar="JSON", help="The game's options.")
@click.option(
    "--seat-options", callback=read_json, metavar="JSON_LIST", help="Each seat's options, in seat order."
)
@click.option("--label", help="A label to find these matches by.")
@click.option(
    "--seed", default=0, help="The same seed and settings give the same matches, which are stored only once."
)
@click.option(
    "--jobs",
    type=click.IntRange(1),
    help="How many processes play. The matches are the same whatever their number.  [default: all cores]",
)
def simulate(
    game: str,
    database: str,
    matches: int,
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
    from ludolog._runtime.simulation_pool import played_in_order, usable_cores
    from ludolog._runtime.store import open_store

    games = installed_games()
    seats = games.game(game).min_seats if seats is None else seats
    experiment = Experiment.checked(
        games, Create(game, seats, options, label=label, simulated=True), seat_options, seed
    )
    jobs, stored = min(jobs or usable_cores(), matches), 0
    try:
        with open_store(database) as store, progress_bar() as progress:
            indexes = progress.track(range(matches), description="Playing")
            missing = (index for index in indexes if not experiment.is_stored(store.log, index))
            with closing(played_in_order(experiment, missing, jobs)) as played:
                for added in store_in_batches(store.log, played):
                    stored += added
                    store.catch_up()
            store.catch_up()
    except KeyboardInterrupt:
        click.echo("Stopped. Only whole matches were stored; the same command plays the rest.", err=True)
        sys.exit(_INTERRUPTED)
    except BrokenExecutor:
        raise click.ClickException("a worker process died; the same command plays the rest") from None
    click.echo(
        f"Stored {counted(stored, 'new match', 'new matches')}; {matches - stored} were there already."
    )
