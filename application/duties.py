"""What the server owes a match by itself: its bots' moves, and its deadlines."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from uuid import UUID

from application import clock
from application.commands import Commands
from application.ports import Unavailable
from application.streams import Streams
from domain.match.match import Match

BOT_HANDOVER_MS = 1000
"""The process that stored a move plays the bot's answer. Any other takes over after this long."""

_POLL_SECONDS = 0.25
_SECONDS_AFTER_A_FAULT = 30

logger = logging.getLogger(__name__)


def due_at(match: Match) -> int | None:
    """When any process should look at this match, even if nobody calls."""
    return match.expires_at if match.bot_to_act is None else match.state.at + BOT_HANDOVER_MS


class Duties:
    """Every process runs one. If two take up the same duty, the store's version check lets one succeed."""

    def __init__(self, streams: Streams, commands: Commands, due: Callable[[int], Sequence[UUID]]) -> None:
        self._streams = streams
        self._commands = commands
        self._due = due
        self._attending: dict[UUID, asyncio.Task[None]] = {}
        self._running = False
        streams.on_commit.append(lambda match: None if match.bot_to_act is None else self._attend(match.id))

    async def run(self) -> None:
        self._running = True
        try:
            while True:
                try:
                    for match_id in await asyncio.to_thread(self._due, clock.now()):
                        self._attend(match_id)
                except Unavailable as error:
                    self._commands.patience.begin_grace()
                    logger.warning("cannot read what is due: %s", error)
                await asyncio.sleep(_POLL_SECONDS)
        finally:
            self._running = False
            for task in self._attending.values():
                task.cancel()

    def _attend(self, match_id: UUID) -> None:
        if self._running and match_id not in self._attending:
            self._attending[match_id] = asyncio.create_task(self._discharge(match_id))

    async def _discharge(self, match_id: UUID) -> None:
        try:
            stream = await self._streams.current(match_id)
            while stream is not None and await self._commands.discharge(stream):
                pass
        except Unavailable as error:
            logger.warning("match %s must wait for the store: %s", match_id, error)
        except Exception:
            logger.exception("match %s cannot go on by itself", match_id)
            await asyncio.sleep(_SECONDS_AFTER_A_FAULT)
        finally:
            del self._attending[match_id]
