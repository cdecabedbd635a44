"""python -m bench.neighbours"""

import re
import sys
from collections.abc import Sequence

import click

from bench.neighbours import documents
from bench.neighbours.commands import commands
from bench.neighbours.largest import store_largest
from bench.neighbours.measuring import Figures, measure, neighbours, resident_megabytes
from bench.neighbours.reads import reads
from bench.neighbours.requests import Failed, Request
from bench.stores import STORES, empty_stores, fill
from tests.support.server import Server, run_ludolog

MOST_DELAY_SECONDS = 0.25
MOST_MEGABYTES = 100

_MOST_MEGABYTES_KEPT = 25
"""A server that has grown by this much is restarted. Memory that it can use again would hide what a request takes."""


@click.command()
@click.option("--store", type=click.Choice(STORES), default="sqlite", show_default=True)
@click.option(
    "--matches", default=1000, show_default=True, help="Sealed matches, for the lists and statistics."
)
@click.option("--entries", default=20_000, show_default=True, help="The length of the longest match.")
@click.option("--only", metavar="PATTERN", help="Send only the requests whose names match.")
def main(store: str, matches: int, entries: int, only: str | None) -> None:
    """Send the costliest legal request for every field while other matches play. Exits with 1 on a miss."""
    with empty_stores(store, 1) as (database,):
        fill({database: matches})
        largest = store_largest(database, entries)
        run_ludolog("projections", "rebuild", "--database", database).check_returncode()
        requests = [
            each for each in (*reads(largest), *commands(largest)) if re.search(only or "", each.name)
        ]
        results, faults = _measured(requests, database)
    if only is None:
        asked = set().union(*(documents.fields_in(each.document) for each in requests if each.document))
        faults += [f"no request asks for {field}" for field in documents.every_field() if field not in asked]
    click.echo(f"\n{len(results)} requests, for a schema of {len(documents.every_field())} fields")
    for figure, most, unit in (("worst_delay", MOST_DELAY_SECONDS, "s"), ("megabytes", MOST_MEGABYTES, "MB")):
        values = {name: getattr(figures, figure) for name, figures in results.items()}
        worst = max(values, key=values.__getitem__)
        click.echo(
            f"{figure.replace('_', ' ')}: {values[worst]:.3g} {unit} ({worst}); the target is {most} {unit}"
        )
        faults += [f"{name}: {value:.3g} {unit}" for name, value in values.items() if value > most]
    for fault in faults:
        click.echo(f"MISSED {fault}")
    sys.exit(bool(faults))


def _measured(requests: Sequence[Request], database: str) -> tuple[dict[str, Figures], list[str]]:
    results, faults = {}, []
    click.echo(f"{'Request':<44}{'Delay, s':>10}{'Memory, MB':>12}{'Took, s':>10}{'Answer, kB':>12}")
    with Server(database) as server, neighbours() as others:
        at_start = resident_megabytes(server)
        for request in requests:
            if resident_megabytes(server) > at_start + _MOST_MEGABYTES_KEPT:
                server.restart()
            try:
                delay, megabytes, seconds, size = results[request.name] = measure(request, server, others)
            except Failed as failure:
                faults.append(f"{request.name} failed: {failure}")
            else:
                click.echo(
                    f"{request.name:<44}{delay:>10.3f}{megabytes:>12.1f}{seconds:>10.2f}{size / 1e3:>12,.0f}"
                )
    return results, faults


if __name__ == "__main__":
    main()
