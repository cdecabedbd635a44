"""The matches that this process has in memory. A stream holds only what is committed, but may be behind."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from typing import NamedTuple
from uuid import UUID
from weakref import WeakValueDictionary

from application.archive import Archive, moments_after
from application.waking import Signal
from domain.match.events import MatchEvent
from domain.match.match import Match, Moment

MOST_IDLE_STREAMS = 1000
_RECENT_MOMENTS = 4


class Answer(NamedTuple):
    """How a command was answered: the last entry that it stored."""

    request: str | None
    version: int
    receipt: bytes


class Answers:
    """The commands that a match has taken, by sender and id."""

    def __init__(self) -> None:
        self.version = 0
        self._by_command: dict[tuple[str | None, str], Answer] = {}
        self._latest: tuple[str | None, str] | None = None

    def get(self, sender: str | None, command_id: str) -> Answer | None:
        return self._by_command.get((sender, command_id))

    def note(self, events: Iterable[MatchEvent]) -> None:
        for event in events:
            if event.originator_version != self.version + 1:
                continue
            self.version += 1
            if event.entry.command is not None:
                self._latest = (event.entry.actor, event.command_id) if event.command_id else None
            if self._latest is not None:
                request = event.request if event.entry.command else self._by_command[self._latest].request
                self._by_command[self._latest] = Answer(request, self.version, event.receipt)


class Stream:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.turn = asyncio.Lock()
        """Commands for one match queue up here."""
        self.advanced = Signal()
        self.answers = Answers()
        """Behind the match until a command needs it: reading a match does not read its whole log."""
        self._recent: deque[Moment] = deque(maxlen=_RECENT_MOMENTS)

    def recent(self, version: int) -> Moment | None:
        back = self.match.version - version
        return self._recent[-1 - back] if 0 <= back < len(self._recent) else None

    def absorb(self, moments: Iterable[Moment]) -> None:
        """Take committed moments. Those that it has already are passed over."""
        for moment in moments:
            if moment.match.version == self.match.version + 1:
                self.match = moment.match
                self._recent.append(moment)
                self.answers.note([moment.event])
        self.advanced.fire()


class Streams:
    """One stream for each match in use, and a bounded number of idle ones."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.on_commit: list[Callable[[Match], None]] = []
        """Called after each commit that this process makes."""
        self._in_use: WeakValueDictionary[UUID, Stream] = WeakValueDictionary()
        self._idle: OrderedDict[UUID, Stream] = OrderedDict()

    def cached(self, match_id: UUID) -> Stream | None:
        return self._in_use.get(match_id)

    def adopt(self, match: Match) -> Stream:
        """The match's stream, started from this state if there is none."""
        stream = self.cached(match.id) or self._in_use.setdefault(match.id, Stream(match))
        self._idle[match.id] = stream
        self._idle.move_to_end(match.id)
        if len(self._idle) > MOST_IDLE_STREAMS:
            self._idle.popitem(last=False)
        return stream

    async def get(self, match_id: UUID) -> Stream | None:
        if stream := self.cached(match_id):
            return self.adopt(stream.match)
        match = await asyncio.to_thread(self.archive.match, match_id)
        return None if match is None else self.adopt(match)

    async def current(self, match_id: UUID) -> Stream | None:
        """The stream, with all that any process had committed when this was called."""
        stream = await self.get(match_id)
        if stream is not None:
            await self.catch_up(stream)
        return stream

    async def catch_up(self, stream: Stream) -> None:
        match = stream.match
        if events := await asyncio.to_thread(self.archive.log.events, match.id, match.version):
            stream.absorb(moments_after(match, events))

    async def moments(self, stream: Stream, after: int, upto: int) -> list[Moment]:
        """From memory if they are recent, else from the store."""
        if after >= upto:
            return []
        if stream.recent(after + 1):
            return [moment for version in range(after, upto) if (moment := stream.recent(version + 1))]
        return await asyncio.to_thread(self.archive.moments, stream.match.id, after, upto)

    def committed(self, moments: list[Moment]) -> None:
        match = moments[-1].match
        if stream := self.cached(match.id):
            stream.absorb(moments)
        for notify in self.on_commit:
            notify(match)
