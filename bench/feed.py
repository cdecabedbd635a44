"""How fast `ludolog export events` catches up, and in how much memory: `python -m bench.feed`.

The store holds bots' matches of every game, played once and stored many times under new ids. Their events are
interleaved, as a busy server's are.
"""

import sys
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import click
from msgspec.structs import replace

from application.matches.simulation import Experiment
from bench.process_cost import cost_of
from bench.stores import STORES, empty_stores
from domain.match.commands import Create
from domain.match.events import MatchEvent
from ludolog._runtime.games import installed_games
from ludolog._runtime.store import open_store
from tests.support.server import LUDOLOG

FEWEST_A_SECOND = 10_000
MOST_GROWTH = 1.2
"""In peak memory, from a tenth of the events to all of them."""

_PLAYED_OF_EACH_GAME = 10
_MATCHES_AT_ONCE = 500
_EVENTS_A_TRANSACTION = 2000


def interleaved(matches: Sequence[Sequence[MatchEvent]]) -> Iterator[MatchEvent]:
    def copy(events: Sequence[MatchEvent]) -> Iterator[MatchEvent]:
        renamed = {"originator_id": uuid4()}
        return (replace(event, **renamed) for event in events)

    new = map(copy, cycle(matches))
    playing = deque(islice(new, _MATCHES_AT_ONCE))
    while True:
        match = playing.popleft()
        if event := next(match, None):
            yield event
        playing.append(match if event else next(new))


def played() -> list[list[MatchEvent]]:
    games = installed_games()
    experiments = [Experiment.checked(games, Create(game.id, 2, simulated=True), None, 0) for game in games]
    return [
        [applied.event for applied in experiment.play(games, index)]
        for index in range(_PLAYED_OF_EACH_GAME)
        for experiment in experiments
    ]


@click.command(context_settings={"show_default": True})
@click.option("--store", type=click.Choice(STORES), default=STORES[0])
@click.option("--events", type=click.IntRange(min=10 * _EVENTS_A_TRANSACTION), default=1_000_000)
def main(store: str, events: int) -> None:
    """Times include start-up. Exits with 1 if a target is missed."""
    source, stored, costs = interleaved(played()), 0, []
    with empty_stores(store, 1) as (database,), TemporaryDirectory() as folder:
        output = Path(folder, "events.jsonl")
        for size in (events // 10, events):
            with open_store(database) as opened:
                while stored < size:
                    stored += len(opened.log.append(list(islice(source, _EVENTS_A_TRANSACTION))))
            costs.append(
                cost := cost_of([*LUDOLOG, "export", "events", "--database", database, "-o", str(output)])
            )
            with output.open("rb") as lines:
                if (written := sum(1 for _ in lines)) != stored:
                    raise click.ClickException(f"{written} of {stored} events were written")
            click.echo(
                f"{store}, {stored:,} events: {stored / cost.wall_seconds:,.0f} a second, "
                f"{stored / cost.cpu_seconds:,.0f} for each of processor time, "
                f"{cost.peak_mebibytes:.0f} MiB in the largest process"
            )
    small, large = costs
    sys.exit(
        stored / large.wall_seconds < FEWEST_A_SECOND
        or large.peak_mebibytes > MOST_GROWTH * small.peak_mebibytes
    )


if __name__ == "__main__":
    main()
