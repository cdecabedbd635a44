"""What a request does to a server: the delay of other matches' moves, and the growth of its memory. For Linux."""

import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Event
from typing import NamedTuple

import httpx

from bench.neighbours.requests import Request
from tests.support.client import Client
from tests.support.server import Server
from tests.support.waiting import PATIENCE

NEIGHBOURS = 2

_SECONDS_BETWEEN_MOVES = 0.01
_COMMANDS_IN_A_MATCH = 200
_COMMANDS_TO_WARM_UP = 3
_DECKS = [{"name": "deck", "seat": seat, "pieces": ["charms"] * _COMMANDS_IN_A_MATCH} for seat in (0, 1)]
_LEAST_SECONDS = 0.1
"""Even the quickest request is watched for this long, so that every neighbour moves."""


class Figures(NamedTuple):
    worst_delay: float
    """The whole time that the slowest move took, in seconds."""
    megabytes: float
    seconds: float
    answer_bytes: int


def resident_megabytes(server: Server, figure: str = "VmRSS") -> float:
    (kibibytes,) = re.findall(rf"{figure}:\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text())
    return int(kibibytes) * 1024 / 1e6


def measure(request: Request, server: Server, neighbours: Connection) -> Figures:
    request.prepare(server)
    Path(f"/proc/{server.pid}/clear_refs").write_text("5")  # The peak starts again from here.
    before = resident_megabytes(server)
    neighbours.send(server.url)
    neighbours.recv()
    began = time.monotonic()
    try:
        size = request.send(server)
        seconds = time.monotonic() - began
        time.sleep(max(_LEAST_SECONDS - seconds, 0))
    finally:
        neighbours.send("stop")
        worst_delay = neighbours.recv()
    return Figures(worst_delay, resident_megabytes(server, "VmHWM") - before, seconds, size)


@contextmanager
def neighbours() -> Iterator[Connection]:
    """They have a process of their own, so that reading a large answer here does not delay them."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_play_when_asked, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    try:
        yield ours
    finally:
        process.kill()


def _play_when_asked(orders: Connection) -> None:
    url = orders.recv()
    tables = [_Neighbour(url, number) for number in range(NEIGHBOURS)]
    with ThreadPoolExecutor(NEIGHBOURS) as threads:
        while url:
            for table in tables:
                table.warm_up()
            stop = Event()
            playing = [threads.submit(table.play_until, stop) for table in tables]
            orders.send("playing")
            orders.recv()
            stop.set()
            orders.send(max(each.result() for each in playing))
            url = orders.recv()


class _Neighbour:
    """One duel after another. It is the crowded match's game, which is the hardest to keep apart from it."""

    def __init__(self, url: str, number: int) -> None:
        http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False)
        self._players = [Client(http).register(f"neighbour {number} {seat}") for seat in (0, 1)]
        self._commands = self._send_commands()

    def warm_up(self) -> None:
        """The server may just have started, and a first command is slow whatever else is going on."""
        for _ in range(_COMMANDS_TO_WARM_UP):
            next(self._commands)

    def play_until(self, stop: Event) -> float:
        """Gives the longest that any command took."""
        worst = 0.0
        while not stop.wait(_SECONDS_BETWEEN_MOVES):
            began = time.monotonic()
            next(self._commands)
            worst = max(worst, time.monotonic() - began)
        return worst

    def _send_commands(self) -> Iterator[object]:
        while True:
            yield (match := self._players[0].create(position={"toAct": 0, "zones": _DECKS}))
            yield from (player.join(match) for player in self._players)
            yield from (
                self._players[turn % 2].play(match, "end_turn") for turn in range(_COMMANDS_IN_A_MATCH)
            )
