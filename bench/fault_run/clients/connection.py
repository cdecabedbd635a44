"""Sending a request until it is answered, to one process and then to the other."""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Any, NamedTuple

from bench.fault_run.clients.requests import Response, request
from bench.fault_run.faults.fleet import Fleet
from bench.fault_run.observations import (
    ACCEPTED,
    NO_ANSWER,
    REFUSED,
    UNAVAILABLE,
    Attempt,
    Command,
    Observations,
    Problem,
)
from tests.support.client import ARGUMENT_TYPES, Json
from tests.support.documents import RESULT

PATIENCE_SECONDS = 4
"""How long a client waits for one process before it tries the other."""

_PINNED_PATIENCE_SECONDS = 1
_PAUSE_SECONDS = 0.25
_SHUN_SECONDS = 5
_ANSWERED = "ANSWERED"
_NEVER_DESERVED = ("UNAUTHENTICATED", "COMMAND_ID_REUSED", "RATE_LIMITED")


class Network(NamedTuple):
    """What all the clients of one fleet share."""

    fleet: Fleet
    tasks: asyncio.TaskGroup
    seen: Observations

    def surprise(self, text: str) -> None:
        self.seen.surprises.append(Problem(text, time.time()))

    async def sat_out_a_doubt(self) -> bool:
        """Wait while the log may go back. True if there was such a wait."""
        doubted = self.fleet.in_doubt.is_set()
        while self.fleet.in_doubt.is_set():  # noqa: ASYNC110 (another thread clears it)
            await asyncio.sleep(_PAUSE_SECONDS)
        return doubted


class Reply(NamedTuple):
    outcome: str
    value: Any = None


class Connection:
    """It prefers its `home` process. If `pinned` it uses no other, and so shows when that one works again."""

    def __init__(self, network: Network, home: int, *, pinned: bool = False) -> None:
        self._network = network
        self._home = home
        self._pinned = pinned
        self._away_until = 0.0

    async def query(self, token: str | None, document: str, **variables: Any) -> Any:
        return await self._persist(lambda process: self._post(process, token, document, variables))

    async def command(self, token: str | None, command: Command, mutation: str, arguments: Json) -> Json:
        """The first `Accepted` or `Refused`. Attempts that were given up on still run, and are written down."""
        arguments = {**arguments, "commandId": command.id}
        document, first_sent = _mutation(mutation, arguments), time.time()

        async def send(process: int) -> Reply:
            attempt = Attempt(process, mutation, time.time(), first_sent)
            command.attempts.append(attempt)
            self._network.seen.attempts.append(attempt)
            self._network.fleet.commanded[process].set()
            outcome, result = reply = await self._post(process, token, document, arguments)
            if outcome == _ANSWERED and "code" in result:
                outcome = REFUSED
                if result["code"] in _NEVER_DESERVED:
                    self._network.surprise(f"command {command.id} was refused: {result}")
            elif outcome == _ANSWERED:
                outcome, attempt.version, attempt.receipt = ACCEPTED, result["version"], result["receipt"]
            attempt.outcome, attempt.ended = outcome, time.time()
            return reply

        return dict(await self._persist(send))

    async def _persist(self, send: Callable[[int], Coroutine[Any, Any, Reply]]) -> Any:
        answer: asyncio.Future[Any] = asyncio.get_running_loop().create_future()

        async def attempt(process: int) -> None:
            if process not in self._network.fleet.down:
                reply = await send(process)
                if reply.outcome == _ANSWERED and not answer.done():
                    answer.set_result(reply.value)

        while not answer.done():
            process = self._home if self._pinned or time.time() >= self._away_until else 1 - self._home
            await asyncio.wait(
                [answer, self._network.tasks.create_task(attempt(process))],
                timeout=_PINNED_PATIENCE_SECONDS if self._pinned else PATIENCE_SECONDS,
                return_when=asyncio.FIRST_COMPLETED,
            )
            if not answer.done():
                self._away_until = time.time() + _SHUN_SECONDS if process == self._home else 0
                await asyncio.wait([answer], timeout=_PAUSE_SECONDS)
        return answer.result()

    async def _post(self, process: int, token: str | None, document: str, variables: Json) -> Reply:
        port = self._network.fleet.servers[process].port
        response = await request(port, "/graphql", {"query": document, "variables": variables}, token)
        if response is None:
            return Reply(NO_ANSWER)
        reply = _read(response)
        if reply.outcome not in (_ANSWERED, UNAVAILABLE):
            self._network.surprise(f"process {process} answered {reply.outcome}")
        return reply


def _mutation(name: str, arguments: Json) -> str:
    declared = ", ".join(f"${argument}: {ARGUMENT_TYPES[argument]}" for argument in arguments)
    passed = ", ".join(f"{argument}: ${argument}" for argument in arguments)
    return f"mutation ({declared}) {{ {name}({passed}) {{ {RESULT} }} }}"


def _read(response: Response) -> Reply:
    # A process that was frozen while it read a request finds, when it wakes, that the request took too long.
    if response.status in (HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.REQUEST_TIMEOUT):
        return Reply(UNAVAILABLE)
    if response.status != HTTPStatus.OK:
        return Reply(f"HTTP {response.status}")
    body = json.loads(response.body)
    if "errors" in body:
        return Reply(body["errors"][0].get("extensions", {}).get("code", "an error with no code"))
    (value,) = body["data"].values()
    return Reply(_ANSWERED, value)
