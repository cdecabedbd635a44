"""`ludolog simulate`."""

from contextlib import suppress
from typing import Any

import click

from application.archive import snapshots_among
from application.ports import Conflict
from application.simulation import Experiment
from domain.match.commands import Create
from domain.table.words import counted
from ludolog._games import installed_games
from ludolog.cli.options import database_option, progress_bar, read_json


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
def simulate(
    game: str,
    database: str,
    matches: int,
    seats: int | None,
    options: Any,
    seat_options: Any,
    label: str | None,
    seed: int,
) -> None:
    """Have bots play whole matches of GAME into the store.

    \b
    Example:
      ludolog simulate duel --matches 500 --label trial
    """
    from ludolog._store import open_store

    shelf = installed_games()
    seats = shelf.game(game).min_seats if seats is None else seats
    experiment = Experiment.checked(
        shelf, Create(game, seats, options, label=label, simulated=True), seat_options, seed
    )
    stored = 0
    with open_store(database) as store, progress_bar() as progress:
        for index in progress.track(range(matches), description="Playing"):
            if not store.log.events(experiment.charter(index).id, upto=1):
                moments = experiment.play(shelf, index)
                with suppress(Conflict):
                    store.archive.store([moment.event for moment in moments], snapshots_among(moments))
                    stored += 1
        store.catch_up()
    click.echo(
        f"Stored {counted(stored, 'new match', 'new matches')}; {matches - stored} were there already."
    )
