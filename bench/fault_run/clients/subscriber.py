"""Following one match's log across faults. Nothing is filtered, so a repeat or a gap stays for the audit."""

import asyncio
import time
from datetime import datetime
from enum import Enum, auto

from websockets.exceptions import WebSocketException

from bench.fault_run.clients.connection import Connection, Network
from bench.fault_run.observations import UNAVAILABLE, Delivery, Feed
from tests.support import websocket
from tests.support.client import Json, QueryFailed
from tests.support.documents import match_log

_PAUSE_SECONDS = 0.3
_LOG_WENT_BACK = ("STALE_VERSION", "INVALID_INPUT", "NOT_FOUND")
_RECEIPTS = "query ($id: ID!) { match(id: $id) { log(first: 1000) { receipt } } }"


class _End(Enum):
    COMPLETE = auto()
    CUT = auto()
    LOG_WENT_BACK = auto()


class Subscriber:
    def __init__(self, network: Network, match: str, process: int) -> None:
        self.feed = Feed()
        self._network = network
        self._match = match
        self._process = process

    async def follow(self) -> None:
        """Until the match is sealed for good."""
        while (end := await self._connect()) is not _End.COMPLETE or await self._network.sat_out_a_doubt():
            if end is not _End.CUT:
                await self._read_afresh()
            self.feed.resumptions += 1
            self._process = 1 - self._process
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _connect(self) -> _End:
        if self._process in self._network.fleet.down:
            return _End.CUT
        try:
            async with websocket.connect(self._network.fleet.servers[self._process].url) as socket:
                return await self._listen(socket)
        except (OSError, WebSocketException):
            return _End.CUT

    async def _listen(self, socket: websocket.Socket) -> _End:
        """It asks for its last entry again: a log that went back may since have grown past that version."""
        held = self.feed.held
        last = held[-1] if held else None
        after = last.version - 1 if last else 0
        frames = await socket.subscribe(match_log("version receipt at"), id=self._match, after=after)
        while (frame := await self._next(frames)) and frame["type"] != "complete":
            if errors := frame["payload"] if frame["type"] == "error" else frame["payload"].get("errors"):
                return self._end_for(QueryFailed(errors))
            delivery = _delivery(frame["payload"]["data"]["matchLog"])
            if last is None or delivery.version != last.version:
                held.append(delivery)
            elif delivery.receipt != last.receipt:
                return _End.LOG_WENT_BACK
            last = None
        return _End.COMPLETE if frame else _End.CUT

    async def _next(self, frames: websocket.Feed) -> websocket.Frame | None:
        """None after a long silence, which is wrong unless the match has stood still too."""
        try:
            return await frames.frame()
        except TimeoutError:
            if len(await self._receipts()) > len(self.feed.held):
                self._network.surprise(f"a feed of {self._match} on process {self._process} fell silent")
            return None

    def _end_for(self, failure: QueryFailed) -> _End:
        if failure.code in _LOG_WENT_BACK:
            return _End.LOG_WENT_BACK
        if failure.code != UNAVAILABLE:
            self._network.surprise(f"a feed of {self._match} ended with {failure}")
        return _End.CUT

    async def _read_afresh(self) -> None:
        """Give up the last entries, as far as the match no longer has them."""
        receipts, held = await self._receipts(), self.feed.held
        while held and held[-1].receipt not in receipts:
            self.feed.dropped.append(held.pop())

    async def _receipts(self) -> set[str]:
        match = await Connection(self._network, self._process).query(None, _RECEIPTS, id=self._match)
        return {entry["receipt"] for entry in match["log"]} if match else set()


def _delivery(entry: Json) -> Delivery:
    return Delivery(
        entry["version"], entry["receipt"], datetime.fromisoformat(entry["at"]).timestamp(), time.time()
    )
