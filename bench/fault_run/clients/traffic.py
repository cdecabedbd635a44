"""Keeping matches of every game in play on a fleet, and asking each process whether it is ready."""

import asyncio
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http import HTTPStatus
from itertools import count
from random import Random

from bench.fault_run.clients.connection import Connection, Network
from bench.fault_run.clients.party import IDLE, LATE, QUARRELSOME, STEADY, Habit, Party
from bench.fault_run.clients.requests import request
from bench.fault_run.clients.subscriber import Subscriber
from bench.fault_run.faults.fleet import Fleet
from bench.fault_run.observations import PROCESSES, Observations, Probe
from tests.support.tournaments import Event

GAMES = ("dragons", "dede", "duel", "battle")

_TABLES = (STEADY, STEADY, *[QUARRELSOME] * 4, *[LATE] * 4, IDLE, IDLE)
"""Each holds one match after another. Their homes alternate, and the steady ones never leave theirs."""
_PROBE_SECONDS = 0.25
_WIND_DOWN_SECONDS = 45


class Traffic:
    def __init__(self, fleet: Fleet, seen: Observations, name: str) -> None:
        self._fleet = fleet
        self._seen = seen
        self._name = name
        server = fleet.servers[0]
        self._players = server.players(8)  # They meet again, so ratings depend on the order of matches.
        # These two stay open, so that the audit has a deadline and a tournament to compare with their rebuilds.
        self._players[0].create()
        Event.started(self._players[0], self._players[:2], secondsToSit=24 * 3600)
        games = server.client().query("{ games { id minSeats } }")
        self._seats = {game["id"]: max(2, game["minSeats"]) for game in games}
        self._parties: set[Party] = set()
        self._closing = threading.Event()
        self._patience = 0

    @contextmanager
    def running(self) -> Iterator[None]:
        """On a thread of its own. After the block, every match is played to its end."""
        with ThreadPoolExecutor(1) as pool:
            self._work = pool.submit(asyncio.run, self._run())
            try:
                yield
                self._patience = _WIND_DOWN_SECONDS
            finally:
                self._closing.set()
                self._work.result()

    def check(self) -> None:
        """Raise the error that has stopped the clients, if one has."""
        if self._work.done():
            self._work.result()

    async def _run(self) -> None:
        with suppress(TimeoutError):  # The audit names each match or feed that did not end.
            async with asyncio.timeout(None) as limit, asyncio.TaskGroup() as tasks:
                network = Network(self._fleet, tasks, self._seen)
                for process in PROCESSES:
                    tasks.create_task(self._probe(process))
                for table, habit in enumerate(_TABLES):
                    tasks.create_task(self._host(network, table, habit))
                while not self._closing.is_set():  # noqa: ASYNC110 (another thread sets it)
                    await asyncio.sleep(0.1)
                for party in self._parties:
                    party.hurry()
                limit.reschedule(asyncio.get_running_loop().time() + self._patience)

    async def _host(self, network: Network, table: int, habit: Habit) -> None:
        connection = Connection(network, table % 2, pinned=habit is STEADY)
        for number in count():
            if self._closing.is_set():
                return
            name, game = f"{self._name}-{table}-{number}", GAMES[(table + number) % len(GAMES)]
            chance, seats = Random(name), self._seats[game]
            bots = habit in (QUARRELSOME, LATE) and (table + number) % 3 == 0
            party = Party(connection, name, game, seats, chance.sample(self._players, seats - bots), habit)
            self._parties.add(party)
            await party.create()
            self._seen.witnesses.append(party.witness)
            for process in PROCESSES:
                subscriber = Subscriber(network, party.witness.match, process)
                party.witness.feeds.append(subscriber.feed)
                network.tasks.create_task(subscriber.follow())
            await party.play()
            network.tasks.create_task(self._see_out(network, party))

    async def _see_out(self, network: Network, party: Party) -> None:
        """If the end of a match may have been lost, its players come back to it."""
        while await network.sat_out_a_doubt():
            await party.play()
        self._parties.remove(party)

    async def _probe(self, process: int) -> None:
        while not self._closing.is_set():
            if process not in self._fleet.down:
                sent = time.time()
                response = await request(self._fleet.servers[process].port, "/readyz")
                ready = response is not None and response.status == HTTPStatus.OK
                self._seen.probes.append(Probe(process, sent, time.time(), ready))
            await asyncio.sleep(_PROBE_SECONDS)
