"""`ludolog stats`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from domain.match.commands import Origin
from domain.shared.words import counted
from ludolog._runtime.games import installed_games
from ludolog.cli.options import ORIGIN, RATE_HEADINGS, database_option, print_table, rate_cells

if TYPE_CHECKING:
    from projections.statistics.queries import GameStats


@click.command()
@click.argument("game_id", metavar="GAME")
@database_option
@click.option("--origin", type=ORIGIN, default="live", help="Matches of different origins are never mixed.")
@click.option("--label", help="Only matches with this label.")
@click.option("--seats", type=int, help="Only matches with this many seats.")
@click.option("--with-bots/--without-bots", default=None, help="Only matches with, or without, a bot.")
@click.option("--rules-version", type=int, help="Only matches under this version of the rules.")
@click.option("--by", metavar="DIMENSION", help="Print only the win rates by this, such as turn_order.")
def stats(game_id: str, database: str, by: str | None, **conditions: Any) -> None:
    """Print a game's statistics: over sealed matches that are not void, and the moves that stood."""
    from ludolog._runtime.store import open_store
    from projections.statistics.projection import Statistics
    from projections.statistics.queries import StatsFilter, game_stats

    game, wanted = installed_games().game(game_id), StatsFilter(**conditions)
    with open_store(database, create=False) as store:
        store.followers[Statistics.name].catch_up()
        found = game_stats(store.database.transaction, game, wanted)
        elsewhere = {
            o: game_stats(store.database.transaction, game, wanted._replace(origin=o)).matches for o in Origin
        }
    rates = {
        dimension: found.win_rates(dimension) for dimension in (found.dimensions if by is None else [by])
    }

    click.echo(
        f"{game.name}: {counted(found.matches, *(f'{wanted.origin.lower()} {m}' for m in ('match', 'matches')))}"
    )
    if not found.matches:
        for origin, matches in elsewhere.items():
            if matches:
                click.echo(f"Try --origin {origin.lower()}, which has {matches}.")
        return
    if by is None:
        _print_totals(found)
    for dimension, rows in rates.items():
        print_table((dimension, *RATE_HEADINGS), ((rate.key, *rate_cells(*rate[1:])) for rate in rows))
        if dimension == found.matchups_by:
            pairs = (
                (f"{rate.key} against {other}", *rate_cells(*rate[1:])) for other, rate in found.matchups
            )
            print_table((f"{dimension} against {dimension}", *RATE_HEADINGS), pairs)


def _print_totals(found: "GameStats") -> None:
    print_table(
        ("measure", "total", "a match"), ((name, n, f"{n / found.matches:.1f}") for name, n in _totals(found))
    )
    lengths = found.lengths
    click.echo(
        f"The shortest match took {counted(lengths[0].moves, 'move')}, and the longest {lengths[-1].moves}."
    )
    print_table(("ending", "matches"), found.endings)
    print_table(("fact", "count"), found.facts)
    rolls = (
        (f"D{die.faces}", sum(die.counts), " ".join(map(str, die.counts)), _p(die.p_value))
        for die in found.dice
    )
    print_table(("die", "rolls", "each face, from 1", "p-value if fair"), rolls)


def _p(value: float | None) -> str:
    return "too few rolls" if value is None else f"{value:.2g}"


def _totals(found: "GameStats") -> Iterator[tuple[str, int]]:
    yield from (
        ("moves", found.moves),
        ("turns", found.turns),
        ("undos", found.undos),
        ("rewinds", found.rewinds),
    )
    yield from ((f"disputes {status.lower()}", total) for status, total in found.disputes)
