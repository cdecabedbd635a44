"""Measure each game's bot against a random player: `python -m bench.bots [GAME...]`."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click

from bench.installed_games import chosen, load
from domain.table.referee import Referee
from domain.table.testing import playout

TARGET = 0.75
_SEATS = 2


def bot_wins(game_id: str, seed: int) -> bool:
    """One game with default options. The bot's seat alternates, and a shared win does not count."""
    bot_seat = seed % _SEATS
    *_, last = playout(Referee(load(game_id), _SEATS), seed, random_seats={1 - bot_seat})
    outcome = last.table.flow.outcome
    return outcome is not None and outcome.winners == (bot_seat,)


@click.command()
@click.argument("game_ids", metavar="[GAME]...", nargs=-1)
@click.option("--games", type=click.IntRange(min=1), default=400, show_default=True, help="Per game.")
@click.option("--jobs", type=click.IntRange(min=1), default=os.cpu_count() or 1, help="Processes to use.")
def main(game_ids: tuple[str, ...], games: int, jobs: int) -> None:
    """Play the bot against a random player at two seats. Exits with 1 if it wins under 75%."""
    failed = False
    with ProcessPoolExecutor(jobs) as pool:
        for game_id in chosen(game_ids):
            if not load(game_id).min_seats <= _SEATS <= load(game_id).max_seats:
                click.echo(f"{game_id}: not measured, as it is not played at {_SEATS} seats")
                continue
            wins = sum(pool.map(partial(bot_wins, game_id), range(games)))
            share = wins / games
            click.echo(f"{game_id}: the bot wins {wins} of {games} ({share:.1%}; target {TARGET:.0%})")
            failed |= share < TARGET
    sys.exit(failed)


if __name__ == "__main__":
    main()
