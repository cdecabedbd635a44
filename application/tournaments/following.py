"""A tournament as it changes, for a page that stays open."""

import asyncio
from collections.abc import AsyncIterator
from uuid import UUID

from application.matches.repository import MatchCache
from application.store.listener import LogListener
from application.tournaments.decider import Applied, no_such_tournament
from application.tournaments.tournament_type import TournamentCache
from domain.match.entries import Kind, Status
from domain.match.match import AppliedMatchEvent
from domain.tournament.tournament import Status as TournamentStatus
from domain.tournament.tournament import Tournament

_SECONDS_BETWEEN_UPDATES = 0.25


async def current(tournaments: TournamentCache, tournament_id: UUID) -> Tournament:
    if (cached := await tournaments.current(tournament_id)) is None:
        raise no_such_tournament(tournament_id)
    return cached.aggregate


async def follow(
    listener: LogListener, tournaments: TournamentCache, matches: MatchCache, tournament_id: UUID
) -> AsyncIterator[Tournament]:
    """Now, and after anything but a move at its tables, until it is over. Changes that come close together are one."""
    changed, own = asyncio.Event(), str(tournament_id)

    def hear_tournament(applied: Applied) -> None:
        if applied.after.id == tournament_id:
            changed.set()

    def hear_match(applied: AppliedMatchEvent) -> None:
        fixture, entry = applied.after.terms.tournament, applied.event.entry
        if (
            fixture
            and fixture.id == own
            and (entry.kind is not Kind.MOVED or entry.status is not Status.PLAYING)
        ):
            changed.set()

    async with (
        listener.subscribed(tournaments, hear_tournament, changed.set),
        listener.subscribed(matches, hear_match, changed.set),
    ):
        while True:
            changed.clear()
            yield (tournament := await current(tournaments, tournament_id))
            if tournament.status in (TournamentStatus.FINISHED, TournamentStatus.CANCELLED):
                return
            await asyncio.sleep(_SECONDS_BETWEEN_UPDATES)
            await changed.wait()
