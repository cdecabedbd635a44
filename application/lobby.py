"""Live lists of matches: those that stand first, from the read model, then each change, from the log."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence

from application.tail import Tail
from domain.match.entries import Kind, Status
from domain.match.match import Moment
from domain.match.views.summary import Summary, summary_of
from domain.shared.refusal import Code, Refusal

MOST_CHANGES_QUEUED = 1000


def in_lobby(game: str | None) -> Callable[[Moment], bool]:
    """Changes of seats or status, in public matches that people play."""

    def concerns(moment: Moment) -> bool:
        terms, entry = moment.match.terms, moment.event.entry
        listed = not (terms.private or terms.simulated or moment.match.setup.imported)
        changed = entry.kind is not Kind.MOVED or entry.status is not Status.PLAYING
        return listed and changed and game in (None, terms.game)

    return concerns


def involving(player: str) -> Callable[[Moment], bool]:
    return lambda moment: player in moment.match.people or player == moment.event.entry.actor


async def watch(
    tail: Tail, standing: Callable[[], Awaitable[Sequence[Summary]]], concerns: Callable[[Moment], bool]
) -> AsyncIterator[Summary]:
    changes: asyncio.Queue[Summary] = asyncio.Queue()

    def hear(moment: Moment) -> None:
        if changes.qsize() <= MOST_CHANGES_QUEUED and concerns(moment):
            changes.put_nowait(summary_of(moment.match))

    # Listen before reading the list, so that no change falls between the two.
    async with tail.listening(hear):
        sent = {}
        for summary in await standing():
            sent[summary.id] = summary.version
            yield summary
        while changes.qsize() <= MOST_CHANGES_QUEUED:
            summary = await changes.get()
            if summary.version > sent.get(summary.id, 0):
                yield summary
    raise Refusal(f"you fell over {MOST_CHANGES_QUEUED} changes behind; subscribe again", Code.RATE_LIMITED)
