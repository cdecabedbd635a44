"""The write path: queue a command behind its match, decide it, commit it, and only then answer."""

import asyncio
import hashlib
import json
import random
import secrets
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import NamedTuple
from uuid import UUID, uuid5

from msgspec.structs import astuple, replace

from application import clock
from application.archive import StoredHistory
from application.patience import Patience
from application.players import Players
from application.ports import Conflict
from application.streams import Stream, Streams
from application.writer import Writer
from domain.match import chain
from domain.match.commands import Command, Create, Expire, Join, Play, Undo
from domain.match.commands.context import CommandContext
from domain.match.commands.deciding import LOOKING_BACK, decide
from domain.match.commands.playing import bot_command
from domain.match.commands.seating import checked_terms
from domain.match.match import Match, MatchSetup, Moment
from domain.match.views import access
from domain.shared.refusal import Code, Refusal, invalid
from domain.shared.text import check_text
from domain.shared.words import quoted

LONGEST_COMMAND_ID = 128

_MATCH_IDS = UUID("5d0c1c0e-6b0f-4d0b-9a55-6c75646f6c67")
_ABOUT_ONE_TABLE = (Play, Undo)
"""Commands that mean something else once the table has changed."""


class Accepted(NamedTuple):
    stream: Stream
    match: Match
    version: int
    receipt: bytes
    position: int


class Request:
    """A command as a player sent it."""

    def __init__(
        self,
        sender: str,
        command: Command,
        command_id: str | None = None,
        expected_version: int | None = None,
        invite: str | None = None,
    ) -> None:
        if command_id is not None and not check_text(command_id, "commandId", LONGEST_COMMAND_ID):
            raise invalid("commandId may not be empty")
        self.sender = sender
        self.command = command
        self.id = command_id or _new_id()
        self.expected_version = expected_version
        self.invite = invite
        self.arrived = clock.now()
        self._repeatable = command_id is not None

    @cached_property
    def digest(self) -> str | None:
        if not self._repeatable:
            return None
        body = [type(self.command).__name__, astuple(self.command), self.expected_version]
        return hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()[:16]


def no_such_match(match_id: object) -> Refusal:
    """The same words for a private match as for one that does not exist."""
    return Refusal(f"there is no match {quoted(str(match_id))} that you may see", Code.NOT_FOUND)


class Commands:
    def __init__(
        self,
        streams: Streams,
        players: Players,
        patience: Patience,
        check_room: Callable[[str], Awaitable[None]] | None = None,
    ) -> None:
        """`check_room` refuses a player who may open or join no more matches."""
        self._check_room = check_room
        self.patience = patience
        self._streams = streams
        self._players = players
        self._writer = Writer(streams.archive, streams.committed)

    async def close(self) -> None:
        await self._writer.close()

    async def create(self, request: Request, terms: Create) -> Accepted:
        """The match's id derives from the command's, so a repeat finds the match that it made."""
        match_id = uuid5(_MATCH_IDS, f"{request.sender}:{request.id}")
        if request.digest is None or await self._streams.get(match_id) is None:
            moments = decide(*await self._creation(match_id, request, terms))
            try:
                position = await self._writer.save(moments)
            except Conflict:
                pass
            else:
                stream = self._streams.adopt(moments[-1].match)
                stream.answers.note(moment.event for moment in moments)
                return _accepted(stream, moments, position)
        return await self.submit(match_id, request)

    async def submit(self, match_id: UUID, request: Request) -> Accepted:
        stream = await self._streams.get(match_id)
        if stream is None:
            raise no_such_match(match_id)
        async with stream.turn:
            lost_with: Match | None = None
            while True:
                if repeated := await self._first_answer(stream, request):
                    return repeated
                match = stream.match
                if self.patience.has_run_out(match):
                    await self._act(stream, Expire())
                    continue
                try:
                    if isinstance(request.command, LOOKING_BACK):
                        moments = await asyncio.to_thread(self._decide, match, request, lost_with)
                    else:
                        moments = self._decide(match, request, lost_with)
                    if isinstance(request.command, Join) and request.sender != match.setup.creator:
                        await self._require_room(request)
                    return _accepted(stream, moments, await self._writer.save(moments))
                except Refusal:
                    # Another process may have stored what makes this command right, or the command itself.
                    await self._streams.catch_up(stream)
                    if stream.match is match:
                        raise
                except Conflict:
                    await self._catch_up_after_conflict(stream, match)
                    lost_with = match

    async def discharge(self, stream: Stream) -> bool:
        """Do one thing that the server itself owes the match: a bot's move, or a deadline. False if none."""
        async with stream.turn:
            command = bot_command(stream.match) or (
                Expire() if self.patience.has_run_out(stream.match) else None
            )
            if command is not None:
                await self._act(stream, command)
            return command is not None

    async def _act(self, stream: Stream, command: Command) -> None:
        match = stream.match
        history = StoredHistory(self._streams.archive, match.id)
        try:
            await self._writer.save(
                decide(CommandContext(match, history, None, clock.now(), command_id=_new_id()), command)
            )
        except Conflict:
            await self._catch_up_after_conflict(stream, match)

    async def _creation(
        self, match_id: UUID, request: Request, terms: Create
    ) -> tuple[CommandContext, Create]:
        shelf = self._streams.archive.shelf
        waits = {"dispute_window": self.patience.dispute_window, "abandon_after": self.patience.abandon_after}
        terms = checked_terms(replace(terms, **waits), shelf)
        await self._players.require([*terms.players, *([] if terms.arbiter is None else [terms.arbiter])])
        await self._require_room(request)
        setup = MatchSetup(
            id=match_id,
            terms=terms,
            rules_version=shelf.game(terms.game).rules_version,
            creator=request.sender,
            seed=secrets.token_bytes(chain.SEED_BYTES),
            invite=access.new_invite() if terms.private else None,
        )
        return self._sitting(Match.new(setup, shelf), request), terms

    async def _require_room(self, request: Request) -> None:
        if self._check_room is not None:
            await self._check_room(request.sender)

    def _decide(self, match: Match, request: Request, lost_with: Match | None) -> list[Moment]:
        if not access.admits(match, request.sender, request.invite):
            raise no_such_match(match.id)
        if request.expected_version not in (None, match.version):
            problem = f"the match is at version {match.version}, not {request.expected_version}"
            raise Refusal(problem, Code.STALE_VERSION)
        # What was stored before the request arrived is no race: this process had only not heard of it.
        raced = lost_with is not None and match.state.at > request.arrived and match.table != lost_with.table
        if raced and isinstance(request.command, _ABOUT_ONE_TABLE):
            raise Refusal("the table changed while this command was on its way", Code.STALE_VERSION)
        return decide(self._sitting(match, request), request.command)

    def _sitting(self, match: Match, request: Request) -> CommandContext:
        history = StoredHistory(self._streams.archive, match.id)
        return CommandContext(
            match, history, request.sender, clock.now(), command_id=request.id, request=request.digest
        )

    async def _first_answer(self, stream: Stream, request: Request) -> Accepted | None:
        log, answers = self._streams.archive.log, stream.answers
        while answers.version < stream.match.version:
            answers.note(
                await asyncio.to_thread(log.events, stream.match.id, answers.version, stream.match.version)
            )
        answer = answers.get(request.sender, request.id)
        if answer is None:
            return None
        if answer.request != request.digest:
            problem = f"commandId {quoted(request.id)} was used for a different command, at version {answer.version}"
            raise Refusal(problem, Code.COMMAND_ID_REUSED)
        position = await asyncio.to_thread(log.position_of, stream.match.id, answer.version)
        return Accepted(stream, stream.match, answer.version, answer.receipt, position)

    async def _catch_up_after_conflict(self, stream: Stream, decided_on: Match) -> None:
        await self._streams.catch_up(stream)
        if stream.match is decided_on:
            raise RuntimeError(
                f"the store refuses version {decided_on.version + 1} of {decided_on.id}, yet lacks it"
            )


def _new_id() -> str:
    """It need only differ from its sender's other ids, so it takes no system call."""
    return random.randbytes(8).hex()


def _accepted(stream: Stream, moments: list[Moment], position: int) -> Accepted:
    match = moments[-1].match
    return Accepted(stream, match, match.version, match.state.receipt, position)
