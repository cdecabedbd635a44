"""How rebuilds, exports and queries grow with the store: `python -m bench.analytics`."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click

from bench.process_cost import cost_of
from bench.stores import GAME, PLAYERS, STORES, empty_stores, fill
from tests.support.client import Client
from tests.support.server import LUDOLOG, Server

_TIME_A_MATCH_TARGET = 1.2
"""In proportion means that the time for each match stays the same. A fifth is allowed for noise."""
_MEMORY_TARGET = 1.5
_LATENCY_TARGET = 2.0
_WARM_UP_ROUNDS = 20
_ROUNDS = 200

_QUERIES = {
    "matches": """query ($game: ID!) { matches(filter: {game: $game}) {
        totalCount edges { node { id status moves seats { player { name } } outcome { winners } } } } }""",
    "leaderboard": "query ($game: ID!) { leaderboard(game: $game) { player { name } rating matches wins } }",
    "stats": """query ($game: ID!) { stats(game: $game) {
        matches moves facts { name count } winRates(by: "card") { key played won low high } } }""",
}


class Figure(NamedTuple):
    name: str
    small: float
    large: float
    target: float
    """The greatest ratio that passes."""

    @property
    def met(self) -> bool:
        return 0 < self.large <= self.target * self.small

    def __str__(self) -> str:
        ratio = self.large / self.small
        figures = f"{self.small:>10.2f}{self.large:>10.2f}{ratio:>8.2f}{self.target:>8.1f}"
        return f"{self.name:<24}{figures}  {'met' if self.met else 'MISSED'}"


def command_figures(
    name: str, arguments: Sequence[str], databases: Sequence[str], growth: float
) -> Iterator[Figure]:
    """Times leave out start-up, as measured on the empty store: it would flatter the ratio."""
    empty, small, large = (cost_of([*LUDOLOG, *arguments, "--database", each]) for each in databases)
    target = growth * _TIME_A_MATCH_TARGET
    wall, cpu = empty.wall_seconds, empty.cpu_seconds
    yield Figure(f"{name}, wall s", small.wall_seconds - wall, large.wall_seconds - wall, target)
    yield Figure(f"{name}, CPU s", small.cpu_seconds - cpu, large.cpu_seconds - cpu, target)
    yield Figure(f"{name}, peak MiB", small.peak_mebibytes, large.peak_mebibytes, _MEMORY_TARGET)


def query_figures(databases: Sequence[str], sizes: Sequence[int]) -> Iterator[Figure]:
    """The two servers are asked in turn, so that any other load falls on both alike."""
    with ExitStack() as stack:
        clients = [stack.enter_context(Server(database)).client() for database in databases]
        for client, size in zip(clients, sizes, strict=True):
            _require_whole(client, size)
        for name, document in _QUERIES.items():
            rounds = [[_milliseconds(c, document) for c in clients] for _ in range(_WARM_UP_ROUNDS + _ROUNDS)]
            small, large = map(median, zip(*rounds[_WARM_UP_ROUNDS:], strict=True))
            yield Figure(f"{name}, median ms", small, large, _LATENCY_TARGET)


def figures(store: str, small: int, large: int, export: Sequence[str]) -> Iterator[Figure]:
    with empty_stores(store, 3) as databases, TemporaryDirectory() as folder:
        fill(dict(zip(databases, (0, small, large), strict=True)))
        yield from command_figures("rebuild", ["projections", "rebuild"], databases, large / small)
        yield from query_figures(databases[1:], (small, large))
        output = str(Path(folder) / "export")
        yield from command_figures(
            "export", ["export", *export, "--output", output], databases, large / small
        )


def _require_whole(client: Client, size: int) -> None:
    """A quick answer proves nothing unless every match is in it."""
    everyone = f"query ($game: ID!) {{ leaderboard(game: $game, first: {len(PLAYERS)}) {{ wins }} }}"
    found = {
        "listed": client.query(_QUERIES["matches"], game=GAME)["totalCount"],
        "counted": client.query(_QUERIES["stats"], game=GAME)["matches"],
        "rated": sum(rating["wins"] for rating in client.query(everyone, game=GAME)),
    }
    if set(found.values()) != {size}:
        raise click.ClickException(f"the store should hold {size} matches, but the server has {found}")


def _milliseconds(client: Client, document: str) -> float:
    start = time.perf_counter()
    client.query(document, game=GAME)
    return 1000 * (time.perf_counter() - start)


@click.command(context_settings={"show_default": True})
@click.option("--store", type=click.Choice(STORES), default=STORES[0])
@click.option("--small", type=click.IntRange(min=1), default=1000, help="Matches in the small store.")
@click.option("--large", type=click.IntRange(min=1), default=10_000, help="Matches in the large store.")
@click.option("--table", type=click.Choice(["matches", "seats", "moves", "facts"]), default="facts")
@click.option("--format", "file_format", type=click.Choice(["jsonl", "csv", "parquet"]), default="parquet")
def main(store: str, small: int, large: int, table: str, file_format: str) -> None:
    """Measure two stores of rated duels side by side. Exits with 1 if a ratio misses its target."""
    if small >= large:
        raise click.UsageError(f"--large must be above --small, which is {small}")
    click.echo(f"{store}, {len(PLAYERS)} players, exporting {table} as {file_format}")
    click.echo(f"{'matches':<24}{small:>10}{large:>10}{'ratio':>8}{'target':>8}")
    met = []
    for figure in figures(store, small, large, [table, "--format", file_format]):
        click.echo(figure)
        met.append(figure.met)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
