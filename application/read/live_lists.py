"""Live lists of matches: first the current list, from the read model, and then each change, from the log."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence

from application.matches.repository import MatchCache
from application.store.listener import LogListener
from domain.match.entries import Kind, Status
from domain.match.match import AppliedMatchEvent
from domain.match.views.summary import Summary, summary_of
from domain.shared.messages import Words, say
from domain.shared.refusal import Code, Refusal

MOST_CHANGES_QUEUED = 1000


def log_went_back(advice: Words) -> Refusal:
    """Ends a feed that may have sent what the log no longer holds."""
    return Refusal(
        say("the log went back, as it does after a fail-over; {advice}", advice=advice), Code.STALE_VERSION
    )


def in_lobby(game: str | None) -> Callable[[AppliedMatchEvent], bool]:
    """Changes of seats or status, in public matches that people play."""

    def concerns(applied: AppliedMatchEvent) -> bool:
        terms, entry = applied.after.terms, applied.event.entry
        listed = not (terms.private or terms.simulated or applied.after.setup.imported)
        changed = entry.kind is not Kind.MOVED or entry.status is not Status.PLAYING
        is_reserved = bool(terms.reserved) and entry.status is Status.OPEN
        return listed and changed and not is_reserved and game in (None, terms.game)

    return concerns


def involving(player: str) -> Callable[[AppliedMatchEvent], bool]:
    return lambda applied: player in applied.after.people or player == applied.event.entry.actor


async def watch(
    listener: LogListener,
    cache: MatchCache,
    current: Callable[[], Awaitable[Sequence[Summary]]],
    concerns: Callable[[AppliedMatchEvent], bool],
) -> AsyncIterator[Summary]:
    changes: asyncio.Queue[Summary | None] = asyncio.Queue()
    """None stands for the log going back."""

    def hear(applied: AppliedMatchEvent) -> None:
        if changes.qsize() <= MOST_CHANGES_QUEUED and concerns(applied):
            changes.put_nowait(summary_of(applied.after))

    # Listen before reading the list, so that no change falls between the two.
    async with listener.subscribed(cache, hear, lambda: changes.put_nowait(None)):
        sent = {}
        for summary in await current():
            sent[summary.id] = summary.version
            yield summary
        while changes.qsize() <= MOST_CHANGES_QUEUED:
            changed = await changes.get()
            if changed is None:
                raise log_went_back(say("subscribe again"))
            if changed.version > sent.get(changed.id, 0):
                yield changed
    raise Refusal(
        say("you fell over {count} changes behind; subscribe again", count=MOST_CHANGES_QUEUED),
        Code.RATE_LIMITED,
    )
