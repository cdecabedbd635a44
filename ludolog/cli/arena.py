"""`ludolog arena`."""

import json
import sys
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import cache, partial
from typing import Any

import click

from application.bots.adjusting import Adjustment
from application.bots.arena import Contest, Played, rates_by_dimension, standings
from application.bots.naming import checked_bots
from application.bots.seating import checked_seat_options
from application.win_rates import TURN_ORDER
from domain.shared.canonical import Json
from domain.shared.words import as_id, counted, unknown
from domain.table.referee import Referee
from ludolog.cli.options import (
    INTERRUPTED,
    RATE_HEADINGS,
    bots_option,
    named_game,
    print_table,
    progress_bar,
    rate_cells,
    table_options,
)

_game_named = cache(named_game)
_Rules = tuple[str, int | None]
"""A game's name and version, which a worker can be sent."""


@click.command()
@click.argument("name", metavar="GAME")
@bots_option("Give one for each contestant.")
@click.option("--matches", default=100, type=click.IntRange(1), help="It is rounded up to whole deals.")
@table_options
@click.option("--seed", default=0, help="The same seed and settings give the same matches.")
@click.option(
    "--set",
    "changes",
    multiple=True,
    metavar="CARD.FIGURE=N",
    help="Play every match with the original card, and again with this change.",
)
@click.option(
    "--by", multiple=True, metavar="DIMENSION", help="Also print the win rates by this, such as deck."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, with every dimension.")
def arena(
    name: str,
    bots: Sequence[str],
    matches: int,
    rules_version: int | None,
    seats: int | None,
    options: Any,
    seat_options: Any,
    jobs: int | None,
    seed: int,
    changes: Sequence[str],
    by: Sequence[str],
    as_json: bool,
) -> None:
    """Have bots play each other at GAME: an installed one's id, or module:Class.

    Each deal is played from every seat, and nothing is stored.

    \b
    Examples:
      ludolog arena duel --bot strong --bot basic
      ludolog arena duel --set surly_hound.damage=2 --matches 1000
    """
    rules = name, rules_version
    game = _game_named(*rules)
    referee = Referee(game, game.min_seats if seats is None else seats, options)
    names = checked_bots(bots or ["basic"], referee.seats)
    contest = Contest(names, referee.seats, seed, options, checked_seat_options(referee, seat_options))
    adjustments = [Adjustment.read(game, change) for change in changes]
    dimensions = [TURN_ORDER, *game.dimensions]
    for dimension in by:
        if as_id(dimension) not in dimensions:
            raise click.ClickException(unknown("dimension", dimension, dimensions))

    matches = contest.with_whole_deals(matches)
    original = _played(rules, contest, matches, jobs)
    report = {
        "game": game.id,
        "rules_version": game.rules_version,
        "seats": contest.seats,
        "seed": seed,
        "matches": matches,
    }
    if adjustments:
        changed = _played(rules, contest._replace(adjustments=adjustments), matches, jobs)
        report |= {
            **_results(names, changed),
            "changes": [each._asdict() for each in adjustments],
            "original": _results(names, original),
            "other_winners": sum(a.winners != b.winners for a, b in zip(original, changed, strict=True)),
        }
    else:
        report |= _results(names, original)
    if as_json:
        click.echo(json.dumps(report, indent=2))
    else:
        click.echo(
            f"{game.name}: {counted(matches, 'match', 'matches')} at {counted(contest.seats, 'seat')}."
        )
        _print(report, {TURN_ORDER, *map(as_id, by)} if len(names) == 1 else set(map(as_id, by)))


def _played(rules: _Rules, contest: Contest, matches: int, jobs: int | None) -> list[Played]:
    from ludolog._runtime.worker_pool import in_order, usable_cores

    results = in_order(partial(_play, rules, contest), range(matches), min(jobs or usable_cores(), matches))
    doing = "Playing with the change" if contest.adjustments else "Playing"
    try:
        with closing(results), progress_bar() as progress:
            return list(progress.track(results, total=matches, description=doing))
    except KeyboardInterrupt:
        click.echo("Stopped.", err=True)
        sys.exit(INTERRUPTED)
    except BrokenExecutor:
        raise click.ClickException("a worker process died") from None


def _play(rules: _Rules, contest: Contest, index: int) -> Played:
    return contest.play(_game_named(*rules), index)


def _results(names: Sequence[str], matches: Sequence[Played]) -> Json:
    rates = rates_by_dimension(matches)
    return {
        "bots": [standing._asdict() for standing in standings(names, matches)],
        "dimensions": {dimension: [rate._asdict() for rate in rates[dimension]] for dimension in rates},
    }


def _print(report: Json, dimensions: set[str]) -> None:
    """A changed card's own row is shown in any dimension that has one."""
    runs, changes = {"": report}, report.get("changes", ())
    if changes:
        runs = {" (original)": report["original"], " (changed)": report}
        for each in changes:
            click.echo(f"{each['kind']}.{each['figure']} goes from {each['was']} to {each['value']}.")
        click.echo(f"The winner changes in {report['other_winners']} of them.")
    bots = [
        (bot["name"] + run, *_cells(bot), f"{1000 * bot['seconds_per_decision']:.1f}")
        for run, results in runs.items()
        for bot in results["bots"]
    ]
    print_table(("bot", *RATE_HEADINGS, "ms a decision"), bots)
    kinds = {each["kind"] for each in changes}
    for dimension in report["dimensions"]:
        rows = [
            (rate["key"], run, rate)
            for run, results in runs.items()
            for rate in results["dimensions"].get(dimension, ())
            if dimension in dimensions or rate["key"] in kinds
        ]
        if changes:
            rows.sort(key=lambda row: row[0])
        print_table((dimension, *RATE_HEADINGS), ((key + run, *_cells(rate)) for key, run, rate in rows))


def _cells(rate: Json) -> tuple[object, ...]:
    return rate_cells(rate["played"], rate["won"], rate["low"], rate["high"])
