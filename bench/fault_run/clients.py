"""Clients as the API's guide asks for them: they retry by command id, and resume from their last version."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import httpx
from websockets.exceptions import ConnectionClosed, InvalidMessage

from bench.fault_run.fleet import Fleet
from tests.support.client import Client, Json, QueryFailed, Refused
from tests.support.documents import match_log

_PAUSE_SECONDS = 0.1
_STATE = "status seats { accepted conceded } view { toAct legalMoves { notation } }"
_LOST_TO_A_BOT = ("STALE_VERSION", "NOT_YOUR_TURN", "ILLEGAL_MOVE", "WRONG_STATUS")

T = TypeVar("T")


@dataclass
class Witness:
    """All that the clients of one match were told."""

    match: str = ""
    acknowledged: dict[str, Json] = field(default_factory=dict)
    """Answers, by command id."""
    refused: list[str] = field(default_factory=list)
    feeds: list[list[tuple[int, str]]] = field(default_factory=list)
    """Each subscriber's versions and receipts, as they came."""
    retries: int = 0
    resumptions: int = 0


class Party:
    """The players of one match. Humans take the first seats, and bots any others."""

    def __init__(self, fleet: Fleet, name: str, game: str, seats: int, humans: Sequence[Client]) -> None:
        self.witness = Witness()
        self.sending = False
        """A command has been sent, and not yet answered."""
        self._fleet = fleet
        self._name = name
        self._game = game
        self._seats = seats
        self._humans = humans
        self._chance = random.Random(name)
        self._sent = 0

    @property
    def answered(self) -> int:
        return len(self.witness.acknowledged) + len(self.witness.refused)

    def create(self) -> None:
        terms = {"game": self._game, "seats": self._seats}
        self._send(0, "createMatch", input=terms)
        (answer,) = self.witness.acknowledged.values()
        self.witness.match = answer["matchId"]

    def play(self, moves: int) -> None:
        """Fill the seats, make up to this many moves, resign, and accept the result."""
        match, humans = self.witness.match, range(len(self._humans))
        for seat in range(self._seats):
            self._send(*((seat, "joinMatch") if seat in humans else (0, "addBot")), matchId=match)
        seat = 0
        while (state := self._state(seat))["status"] != "SEALED":
            legal, seats = state["view"]["legalMoves"], state["seats"]
            if state["status"] == "FINISHED":
                self._send(next(s for s in humans if not seats[s]["accepted"]), "acceptResult", matchId=match)
            elif not moves:
                self._send(next(s for s in humans if not seats[s]["conceded"]), "resign", matchId=match)
            elif legal:
                self._send(seat, "play", matchId=match, move=self._chance.choice(legal)["notation"])
                moves -= 1
            elif waited_for := [s for s in state["view"]["toAct"] if s in humans]:
                seat = waited_for[0]
            else:
                time.sleep(_PAUSE_SECONDS)

    def _state(self, seat: int) -> Any:
        return self._persist(seat, lambda client: client.match(self.witness.match, _STATE))

    def _send(self, seat: int, mutation: str, **arguments: Any) -> None:
        self._sent += 1
        self._fleet.await_allowance(self._sent)
        command_id, self.sending = f"{self._name}/{self._sent}", True
        try:
            self.witness.acknowledged[command_id] = self._persist(
                seat, lambda client: client.command(mutation, commandId=command_id, **arguments)
            )
        except Refused as refusal:
            if len(self._humans) == self._seats or refusal.code not in _LOST_TO_A_BOT:
                raise
            self.witness.refused.append(command_id)
        finally:
            self.sending = False

    def _persist(self, seat: int, call: Callable[[Client], T]) -> T:
        while True:
            try:
                return call(self._fleet.any_server(self._chance).client(self._humans[seat].token))
            except httpx.TransportError:
                pass
            except QueryFailed as failure:
                if failure.code != "UNAVAILABLE":
                    raise
            self.witness.retries += self.sending
            time.sleep(_PAUSE_SECONDS)


async def subscribe(fleet: Fleet, witness: Witness, chance: random.Random) -> None:
    """Follow a match until its feed completes. It filters nothing, so a repeat or a gap stays for the audit."""
    seen: list[tuple[int, str]] = []
    witness.feeds.append(seen)
    while not await _follow(fleet.any_server(chance).client(), witness.match, seen):
        witness.resumptions += 1
        await asyncio.sleep(_PAUSE_SECONDS)


async def _follow(spectator: Client, match: str, seen: list[tuple[int, str]]) -> bool:
    """False if a fault cut the feed short."""
    try:
        async with spectator.socket() as socket:
            after = seen[-1][0] if seen else 0
            feed = await socket.subscribe(match_log("version receipt"), id=match, after=after)
            while (frame := await feed.frame())["type"] != "complete":
                if errors := frame["payload"] if frame["type"] == "error" else frame["payload"].get("errors"):
                    if (failure := QueryFailed(errors)).code != "UNAVAILABLE":
                        raise failure
                    return False
                entry = frame["payload"]["data"]["matchLog"]
                seen.append((entry["version"], entry["receipt"]))
            return True
    # A feed that falls silent raises TimeoutError, which is a failure and not a reason to resume.
    except (ConnectionError, ConnectionClosed, InvalidMessage):
        return False
