"""The players of one match. They read it before each command, so they carry on from wherever a fault leaves it."""

import asyncio
import time
from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import Any, NamedTuple

from bench.fault_run.clients.connection import Connection
from bench.fault_run.observations import Command, Witness
from tests.support.client import Client, Json

_STATE = """query ($id: ID!) { match(id: $id) {
    status version deadline mySeat seats { player { id } isBot accepted conceded }
    disputes { id raisedBy asked agreed } view { toAct legalMoves { notation } }
} }"""
_POLL_SECONDS = 0.3
_LATE_BY_SECONDS = (1.0, 1.8)
"""The least and the most that a late player leaves on the clock."""
_SECONDS_TO_SPARE = 20
"""Neither an undo nor a dismissed dispute gives time back, so players risk one only with this much in hand."""


class Habit(NamedTuple):
    clock: int | None
    moves: int
    """At most, before a player resigns."""
    late: bool = False
    quarrelsome: bool = False


STEADY = Habit(clock=None, moves=40)
QUARRELSOME = Habit(clock=30, moves=24, quarrelsome=True)
LATE = Habit(clock=4, moves=8, late=True)
IDLE = Habit(clock=2, moves=0)


class Party:
    """Bots take the seats that the humans leave."""

    def __init__(
        self, connection: Connection, name: str, game: str, seats: int, humans: Sequence[Client], habit: Habit
    ) -> None:
        self.witness = Witness(idle=habit is IDLE)
        self._connection = connection
        self._name = name
        self._terms = {"game": game, "seats": seats, "secondsPerMove": habit.clock}
        self._humans = humans
        self._habit = habit
        self._chance = Random(name)
        self._moves_left = self._chance.randint(habit.moves // 2, habit.moves)
        self._reader = humans[0]
        self._creation = Command(f"{name}/create")
        self.witness.commands.append(self._creation)

    async def create(self) -> None:
        """A repeat makes the same match again, if it was lost whole."""
        token, arguments = self._humans[0].token, {"input": self._terms}
        answer = await self._connection.command(token, self._creation, "createMatch", arguments)
        self.witness.match = answer["matchId"]

    async def play(self) -> None:
        """Until the match is sealed."""
        steps = {"OPEN": self._sit, "PLAYING": self._act, "DISPUTED": self._settle, "FINISHED": self._accept}
        while True:
            state = await self._connection.query(self._reader.token, _STATE, id=self.witness.match)
            if state is None:
                await self.create()
                await asyncio.sleep(_POLL_SECONDS)
            elif state["status"] == "SEALED":
                return
            else:
                await steps[state["status"]](state)

    def hurry(self) -> None:
        """Resign at the next turn."""
        self._moves_left = 0

    async def _sit(self, state: Json) -> None:
        standing = [human for human in self._humans if human not in self._seated(state).values()]
        await (self._send(standing[0], "joinMatch") if standing else self._send(self._humans[0], "addBot"))

    async def _act(self, state: Json) -> None:
        seated = self._seated(state)
        to_act = [seat for seat in state["view"]["toAct"] if seat in seated]
        if self.witness.idle or not to_act:
            await asyncio.sleep(_POLL_SECONDS)
        elif state["mySeat"] not in to_act:
            self._reader = seated[to_act[0]]
        elif self._moves_left <= 0:
            await self._send(self._reader, "resign")
        else:
            await self._move(state)

    async def _move(self, state: Json) -> None:
        chance, player, version = self._chance, self._reader, state["version"]
        due = datetime.fromisoformat(state["deadline"]).timestamp() if self._habit.clock else float("inf")
        if self._habit.late:
            await asyncio.sleep(due - chance.uniform(*_LATE_BY_SECONDS) - time.time())
        else:
            await asyncio.sleep(chance.uniform(0.1, 0.5))
        self._moves_left -= 1
        move = chance.choice(state["view"]["legalMoves"])["notation"]
        moved = await self._send(player, "play", move=move, expectedVersion=version)
        if self._habit.quarrelsome and "version" in moved and due - time.time() > _SECONDS_TO_SPARE:
            regret = chance.random()
            if regret < 0.2:
                await self._send(player, "undo", expectedVersion=moved["version"])
            elif regret < 0.35:
                await self._send(player, "raiseDispute", rewindTo=version, reason="A slip.")

    async def _settle(self, state: Json) -> None:
        await asyncio.sleep(_POLL_SECONDS)
        dispute, seated = state["disputes"][-1], self._seated(state)
        asked = [seat for seat in dispute["asked"] if seat not in dispute["agreed"]]
        if self._chance.random() < 0.2 or not asked:
            await self._send(seated[dispute["raisedBy"]], "withdrawDispute", disputeId=dispute["id"])
        else:
            agree = self._chance.random() < 0.7
            await self._send(seated[asked[0]], "answerDispute", disputeId=dispute["id"], agree=agree)

    async def _accept(self, state: Json) -> None:
        waited_for = [
            human for seat, human in self._seated(state).items() if not state["seats"][seat]["accepted"]
        ]
        await (self._send(waited_for[0], "acceptResult") if waited_for else asyncio.sleep(_POLL_SECONDS))

    def _seated(self, state: Json) -> dict[int, Client]:
        """The humans by seat. One who has conceded is left out while a bot may be playing for them."""
        return {
            number: human
            for number, seat in enumerate(state["seats"])
            for human in self._humans
            if seat["player"] == {"id": human.id} and not (seat["conceded"] and state["status"] == "PLAYING")
        }

    async def _send(self, player: Client, mutation: str, **arguments: Any) -> Json:
        command = Command(f"{self._name}/{len(self.witness.commands)}", arguments.get("expectedVersion"))
        self.witness.commands.append(command)
        arguments["matchId"] = self.witness.match
        answer = await self._connection.command(player.token, command, mutation, arguments)
        if "code" in answer:
            await asyncio.sleep(0.05)
        return answer
