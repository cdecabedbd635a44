"""`python -m bench.speed [MEASURE...]`."""

import resource
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from bench.speed import against, at_size, parts, pauses, under_load
from bench.speed.figures import Report
from bench.speed.stand_ins import STAND_INS
from tests.support.postgres import running_postgres

_MEASURES: dict[str, Callable[[Report, str], None]] = {
    "versus": under_load.versus,
    "release": against.serving,
    "no_server": against.playing,
    "http": under_load.http,
    "workers": under_load.workers,
    "pauses": pauses.pauses,
    "games": under_load.games,
    "spectators": under_load.spectators,
    "memory": under_load.memory,
    "long_match": at_size.long_match,
    "verify": at_size.verifying,
    "large_store": at_size.large_store,
    **{f"without_{part}": partial(parts.in_a_server, part) for part in STAND_INS if part != "sweeper"},
    "without_sweeper": pauses.without_the_sweeper,
    "small_parts": parts.alone,
}


@click.command()
@click.argument("measures", nargs=-1, type=click.Choice(list(_MEASURES)))
@click.option("--runs", default=5, type=click.IntRange(1), show_default=True, help="Of each measure.")
@click.option(
    "--against",
    "checkout",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Another checkout of Ludolog, for `release` and `no_server` to compare with. Alone, it runs those two.",
)
def main(measures: tuple[str, ...], runs: int, checkout: Path | None) -> None:
    """Measure on a throw-away PostgreSQL with fsync on. Exits with 1 if a target is missed. Linux only."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    report = Report(runs, checkout)
    with running_postgres(fsync=True) as postgres:
        for name in measures or (("release", "no_server") if checkout else _MEASURES):
            click.echo(f"\n{name}")
            _MEASURES[name](report, postgres)
    click.echo(f"\nMissed: {'; '.join(report.missed)}" if report.missed else "\nEvery target was met.")
    sys.exit(bool(report.missed))


if __name__ == "__main__":
    main()
