"""Play matches over two servers while they are killed and PostgreSQL is restarted, then audit the store.

Run `python -m bench.faults`. It needs PostgreSQL's `initdb`, and exits with 1 if the audit finds anything.
"""

import asyncio
import random
import sys
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import cycle, islice
from typing import NamedTuple

import click

from bench.fault_run.audit import audit
from bench.fault_run.clients import Party, Witness, subscribe
from bench.fault_run.fleet import Fleet
from tests.support.postgres import Cluster
from tests.support.server import Server
from tests.support.waiting import eventually

GAMES = ("dragons", "dede", "duel", "battle")

_SUBSCRIBERS_OF_A_MATCH = 2
_COMMANDS_BESIDE_MOVES = 5
"""Creating, two seats, resigning and accepting."""


class Report(NamedTuple):
    witnesses: list[Witness]
    faults: Counter[str]
    faults_amid_commands: int
    problems: list[str]


def run(matches: int, faults: int, moves: int, seed: int = 0, seconds: float = 600) -> Report:
    """The seed fixes the clients' choices, but not the deals or the instant of each fault."""
    with Cluster(fsync=True) as cluster, Server(cluster.url) as one, Server(cluster.url) as other:
        fleet = Fleet(cluster, (one, other), seconds)
        parties = _parties(fleet, one, matches, seed)
        with ThreadPoolExecutor(matches) as pool:
            playing = [pool.submit(asyncio.run, _attend(fleet, party, moves)) for party in parties]
            try:
                struck, amid_commands = _strike(fleet, parties, playing, faults, moves, random.Random(seed))
                fleet.allow(float("inf"))
                for match in playing:
                    match.result()
            finally:
                fleet.call_off()
        witnesses = [party.witness for party in parties]
        problems = list(audit(cluster.url, witnesses))
        problems += [f"a server logged a traceback:\n{s.log}" for s in (one, other) if "Traceback" in s.log]
    return Report(witnesses, struck, amid_commands, problems)


def _parties(fleet: Fleet, server: Server, matches: int, seed: int) -> list[Party]:
    """The games take turns, and every third match has a bot. Players meet again, so ratings depend on order."""
    fewest = {game["id"]: game["minSeats"] for game in server.client().query("{ games { id minSeats } }")}
    players, chance, parties = server.players(8), random.Random(seed), []
    for index, game in enumerate(islice(cycle(GAMES), matches)):
        seats = max(2, fewest[game])
        humans = chance.sample(players, seats - (index % 3 == 2))
        parties.append(Party(fleet, f"{seed}-{index}", game, seats, humans))
    return parties


async def _attend(fleet: Fleet, party: Party, moves: int) -> None:
    await asyncio.to_thread(party.create)
    feeds = (
        subscribe(fleet, party.witness, random.Random(f"{party.witness.match}/{index}"))
        for index in range(_SUBSCRIBERS_OF_A_MATCH)
    )
    await asyncio.gather(asyncio.to_thread(party.play, moves), *feeds)


def _strike(
    fleet: Fleet,
    parties: Sequence[Party],
    playing: Sequence[Future[None]],
    faults: int,
    moves: int,
    chance: random.Random,
) -> tuple[Counter[str], int]:
    """Before each fault, let every match go a little further, and strike in the midst of the rush."""

    def await_answers(wanted: int, allowance: int) -> None:
        def reached() -> bool:
            for match in playing:
                if match.done():
                    match.result()
            going = [party for party, match in zip(parties, playing, strict=True) if not match.done()]
            return _answered(parties) >= wanted or all(party.answered >= allowance for party in going)

        eventually(reached, "play to go on")

    struck, amid_commands = Counter[str](), 0
    step = max(1, (moves + _COMMANDS_BESIDE_MOVES) // faults)
    for index, (name, fault) in enumerate(islice(cycle(fleet.faults), faults), start=1):
        # Unless the matches first use most of what they are allowed, the faults would all meet the opening.
        rush = step * sum(not match.done() for match in playing)
        wanted = max(_answered(parties), rush * (index - 1)) + chance.randint(1, max(1, rush // 2))
        fleet.allow(step * index)
        await_answers(wanted, step * index)
        amid_commands += any(party.sending for party in parties)
        fault()
        struck[name] += 1
    return struck, amid_commands


def _answered(parties: Sequence[Party]) -> int:
    return sum(party.answered for party in parties)


@click.command(context_settings={"show_default": True})
@click.option("--matches", default=50, type=click.IntRange(1, 200))
@click.option("--faults", default=20, type=click.IntRange(1, 200))
@click.option(
    "--moves", default=36, type=click.IntRange(1), help="Humans' moves in a match, before one resigns."
)
@click.option("--seed", default=0)
@click.option("--seconds", default=600, type=click.IntRange(1), help="Give up on play after this long.")
def main(matches: int, faults: int, moves: int, seed: int, seconds: int) -> None:
    """Play through server crashes and database restarts, and check that nothing was lost or repeated."""
    began = time.monotonic()
    witnesses, struck, amid_commands, problems = run(matches, faults, moves, seed, seconds)
    feeds = [feed for witness in witnesses for feed in witness.feeds]
    figures = {
        "matches": len(witnesses),
        "faults": ", ".join(f"{count} x {name}" for name, count in struck.items()),
        "faults with a command in flight": amid_commands,
        "commands acknowledged": sum(len(witness.acknowledged) for witness in witnesses),
        "commands refused": sum(len(witness.refused) for witness in witnesses),
        "retries": sum(witness.retries for witness in witnesses),
        "subscribers": len(feeds),
        "entries delivered": sum(map(len, feeds)),
        "attempts to resume": sum(witness.resumptions for witness in witnesses),
        "seconds": round(time.monotonic() - began),
        "problems": len(problems),
    }
    click.echo("\n".join([*(f"{name}: {value}" for name, value in figures.items()), *problems]))
    sys.exit(bool(problems))


if __name__ == "__main__":
    main()
