"""Stores for benchmarks, filled with sealed, rated, live duels among registered players."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from uuid import UUID

from application import clock
from application.accounts.ports import Player
from domain.match.commands import AcceptResult, Command, Create, Join, Play
from domain.match.commands.context import CommandContext
from domain.match.commands.deciding import decide
from domain.match.commands.terms import checked_terms
from domain.match.entries import Status
from domain.match.history import InMemoryHistory
from domain.match.match import AppliedMatchEvent, Match
from domain.match.state import MatchSetup
from ludolog._runtime.games import installed_games
from ludolog._runtime.store import open_store
from tests.support.accounts import add_player
from tests.support.postgres import fresh_database, running_postgres

GAME = "duel"
STORES = ("postgresql", "sqlite")
PLAYERS = [Player(hashlib.sha256(b"%d" % n).hexdigest()[:32], f"player_{n}") for n in range(500)]

_MATCHES_A_TRANSACTION = 25
_MATCHES_A_TASK = 250


@contextmanager
def empty_stores(kind: str, count: int) -> Iterator[list[str]]:
    """The `--database` of each. They are removed afterwards."""
    with ExitStack() as stack:
        if kind == "sqlite":
            folder = Path(stack.enter_context(TemporaryDirectory(prefix="ludolog-bench-")))
            yield [str(folder / f"{number}.db") for number in range(count)]
        else:
            postgres = stack.enter_context(running_postgres(fsync=True))
            yield [stack.enter_context(fresh_database(postgres)) for _ in range(count)]


def fill(sizes: Mapping[str, int], jobs: int | None = None) -> None:
    """Give each empty database the players and its number of matches. The read models are left behind.

    A match is played once, and goes to every store that is large enough to hold it.
    """
    for database in sizes:
        with open_store(database) as store:
            for player in PLAYERS:
                add_player(store.accounts, player)
    tasks = _split(range(max(sizes.values())), _MATCHES_A_TASK)
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        list(pool.map(partial(_play_into, sizes), tasks))


def rated_duel(index: int) -> list[AppliedMatchEvent]:
    """A whole match, in which two players send the moves that the game's bot would choose."""
    games, random = installed_games(), Random(index)
    seated = [player.id for player in random.sample(PLAYERS, 2)]
    terms = checked_terms(Create(GAME, len(seated)), games)
    match_id, seed = UUID(bytes=random.randbytes(16), version=4), random.randbytes(32)
    match = Match.new(MatchSetup(match_id, terms, games.game(GAME).rules_version, seated[0], seed), games)
    history = InMemoryHistory()

    def send(player: str, command: Command) -> None:
        nonlocal match
        history.applied += decide(CommandContext(match, history, player, clock.now()), command)
        match = history.applied[-1].after

    send(seated[0], terms)
    for player in seated:
        send(player, Join())
    while match.status is Status.PLAYING:
        seat = match.table.flow.to_act[0]
        send(seated[seat], Play(match.referee.bot_move(match.table, seat, random)))
    for player in seated:
        send(player, AcceptResult())
    return history.applied


def _play_into(sizes: Mapping[str, int], indexes: range) -> None:
    with ExitStack() as stack:
        stores = [(stack.enter_context(open_store(database)), size) for database, size in sizes.items()]
        for batch in _split(indexes, _MATCHES_A_TRANSACTION):
            played = {index: rated_duel(index) for index in batch}
            for store, size in stores:
                if applied := [each for index in batch if index < size for each in played[index]]:
                    store.matches.save(applied)


def _split(indexes: range, size: int) -> Sequence[range]:
    return [indexes[start : start + size] for start in range(0, len(indexes), size)]
