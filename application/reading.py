"""Reading a match as one caller may: its table at any version, its log, and its live feed."""

import asyncio
from collections.abc import AsyncIterator
from uuid import UUID

from application.archive import StoredHistory
from application.commands import no_such_match
from application.players import Players
from application.records.writing import named_in, record_text
from application.streams import Stream, Streams
from domain.match import history
from domain.match.entries import Status
from domain.match.match import Match
from domain.match.views import access
from domain.match.views.perspective import SeenEntry, View
from domain.shared.refusal import Refusal, invalid
from domain.table.visibility import Viewer

LONGEST_PAGE = 1000
_FEED_PAGE = 100


def match_id_from(text: str) -> UUID:
    try:
        return UUID(text.strip())
    except ValueError:
        raise no_such_match(text) from None


class Reading:
    """A match as it stood when a caller was admitted to it."""

    def __init__(self, streams: Streams, stream: Stream, match: Match, player: str | None) -> None:
        self._streams = streams
        self._stream = stream
        self.match = match
        self.player = player

    @classmethod
    async def open(
        cls, streams: Streams, match_id: UUID, player: str | None, invite: str | None
    ) -> "Reading":
        stream = await streams.current(match_id)
        if stream is None or not access.admits(stream.match, player, invite):
            raise no_such_match(match_id)
        return cls(streams, stream, stream.match, player)

    async def view(self, version: int | None, seat: int | None, open_cards: bool) -> View:
        viewer = access.viewer_for(self.match, self.player, seat, open_cards)
        return View(self.match if version is None else await self.at(version), viewer)

    async def at(self, version: int) -> Match:
        if version == self.match.version:
            return self.match
        if not 1 <= version < self.match.version:
            raise self._outside_the_log(version)
        return await asyncio.to_thread(self._streams.archive.known, self.match.id, version)

    async def log(self, after: int, first: int, seat: int | None, open_cards: bool) -> list[SeenEntry]:
        viewer = access.viewer_for(self.match, self.player, seat, open_cards)
        if not 0 <= first <= LONGEST_PAGE:
            raise invalid(f"first runs from 0 to {LONGEST_PAGE}, not {first}")
        self._check_cursor(after)
        moments = await self._streams.moments(self._stream, after, min(after + first, self.match.version))
        return [SeenEntry.of(moment, viewer, self.match) for moment in moments]

    async def rewind_preview(self, to: int) -> history.RewindPreview:
        return await asyncio.to_thread(
            history.preview, self.match, StoredHistory(self._streams.archive, self.match.id), to
        )

    async def record(self, players: Players) -> str | None:
        """Null until sealed, since it holds the seed and every hand."""
        if self.match.status is not Status.SEALED:
            return None
        events = await asyncio.to_thread(self._streams.archive.log.events, self.match.id)
        return record_text(self.match, events, await players.names(named_in(events)))

    async def follow(self, after: int, invite: str | None) -> AsyncIterator[SeenEntry]:
        """Every entry after a version, once each and in order, until the match is sealed.

        A feed is only a cursor. One that falls behind reads from the store, so nothing queues up for it.
        """
        self._check_cursor(after)
        stream, player = self._stream, self.player
        while after < stream.match.version or stream.match.status is not Status.SEALED:
            if after == stream.match.version:
                await stream.advanced.wait()
            upto = min(after + _FEED_PAGE, stream.match.version)
            latest = stream.recent(upto) if upto == after + 1 else None
            for moment in [latest] if latest else await self._streams.moments(stream, after, upto):
                # The seat is looked up at each entry: whoever leaves sees nothing of the next holder's hand.
                yield SeenEntry.of(moment, Viewer(moment.match.seat_of(player)), stream.match)
                if not (
                    access.admits(moment.match, player, invite) or access.admits(stream.match, player, invite)
                ):
                    raise no_such_match(stream.match.id)
            after = upto

    def _check_cursor(self, after: int) -> None:
        if not 0 <= after <= self.match.version:
            raise self._outside_the_log(after)

    def _outside_the_log(self, version: int) -> Refusal:
        return invalid(f"there is no version {version}: the log runs from 1 to {self.match.version}")
