"""The tournaments' process manager: it counts sealed matches, passes on a call of time, and opens the next round.

It keeps no state, and works out what is due from the log each time. Every process runs one. If two take the same
step, the store's version check lets one succeed; and a round is one transaction with its matches. So whatever crashes,
each step is taken exactly once.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from uuid import UUID

from application import clock, threads
from application.background import BackgroundTasks
from application.computing import compute
from application.matches.repository import MatchCache
from application.scheduling.backoff import Backoff
from application.scheduling.throttled_log import ThrottledLog
from application.store.errors import Unavailable
from application.tournaments.decider import Applied, TournamentDecider
from application.tournaments.tournament_type import TournamentCache
from application.write.dispatcher import Dispatcher
from application.write.request import Request
from domain.match.commands import CallTime
from domain.match.entries import Status
from domain.match.events import MatchEvent
from domain.match.match import Match
from domain.shared.refusal import Refusal
from domain.tournament import rounds
from domain.tournament.events import TournamentEvent
from domain.tournament.pairing.field import Field, Pairing, field_of
from domain.tournament.tournament import Table, TableStatus, Tournament

_POLL_SECONDS = 1
"""The process that stores a seal acts on it at once. The poll finds what a crash left undone."""

logger = logging.getLogger(__name__)


class Director:
    def __init__(
        self,
        tournaments: TournamentCache,
        commands: Dispatcher[Tournament, TournamentEvent],
        decider: TournamentDecider,
        matches: MatchCache,
        match_commands: Dispatcher[Match, MatchEvent],
        pair: Callable[[Field], Awaitable[Pairing]],
        due: Callable[[], Sequence[UUID]],
        tasks: BackgroundTasks,
    ) -> None:
        """`due` lists the tournaments with something to do. It only says where to look, so it may be behind."""
        self._tournaments, self._commands, self._decider = tournaments, commands, decider
        self._matches, self._match_commands = matches, match_commands
        self._pair, self._due, self._tasks = pair, due, tasks
        self._must_look_again: dict[UUID, bool] = {}
        """For each tournament that is being worked on."""
        self._backoff = Backoff()
        self._log = ThrottledLog(logger)
        tournaments.on_commit.append(self._hear_tournament)
        matches.on_commit.append(self._hear_match)

    async def run(self) -> None:
        while True:
            with suppress(Unavailable):
                for tournament_id in await threads.BACKGROUND.run(self._due):
                    self._start(tournament_id)
            self._backoff.forget_stale()
            await asyncio.sleep(_POLL_SECONDS)

    def _hear_tournament(self, tournament: Tournament) -> None:
        if tournament.current_tables:
            self._start(tournament.id)

    def _hear_match(self, match: Match) -> None:
        if (fixture := match.setup.terms.tournament) is not None and match.status is Status.SEALED:
            self._start(UUID(fixture.id))

    def _start(self, tournament_id: UUID) -> None:
        if tournament_id in self._must_look_again:
            self._must_look_again[tournament_id] = True
        elif not self._backoff.holds(tournament_id):
            self._must_look_again[tournament_id] = True
            self._tasks.run_once(f"tournament {tournament_id}", partial(self._direct, tournament_id))

    async def _direct(self, tournament_id: UUID) -> None:
        try:
            while self._must_look_again[tournament_id]:
                self._must_look_again[tournament_id] = False
                await self._take_a_step(tournament_id)
        except Unavailable as error:
            self._log.write(
                "storing", logging.WARNING, f"tournament {tournament_id} must wait for the store: {error}"
            )
        except Exception as error:
            self._backoff.note_failure(tournament_id, None)
            self._log.write(
                type(error).__name__, logging.ERROR, f"tournament {tournament_id} cannot go on", error
            )
        finally:
            del self._must_look_again[tournament_id]

    async def _take_a_step(self, tournament_id: UUID) -> None:
        """Each commit is heard, and so leads to the next step."""
        if (cached := await self._tournaments.current(tournament_id)) is None:
            return
        seen = cached.aggregate
        if rounds.is_between_rounds(seen):
            is_swiss = rounds.needs_a_swiss_round(seen)
            pairing = await self._pair(await compute(threads.READING, field_of, seen)) if is_swiss else None
            await self._commands.act(cached, partial(self._next_round, seen, pairing))
        else:
            matches = [await self._attended(table) for table in _under_way(seen)]
            if sealed := [match for match in matches if match.status is Status.SEALED]:
                await self._commands.act(cached, partial(self._counted, sealed))

    async def _attended(self, table: Table) -> Match:
        """The table's match, with time called if that is due. One that is not in play is called later."""
        if (cached := await self._matches.get(table.match)) is None:
            raise LookupError(f"the match {table.match} is missing")
        if (
            table.must_call_time
            and cached.aggregate.status is Status.PLAYING
            and not cached.aggregate.state.time_called
        ):
            with suppress(Refusal):  # It has moved on meanwhile.
                await self._match_commands.submit(table.match, Request(None, CallTime()))
        if cached.aggregate.status is Status.SEALED:
            await self._matches.catch_up(cached)
            if cached.lost:
                raise Unavailable("the log went back")
        return cached.aggregate

    async def _counted(self, sealed: Sequence[Match], tournament: Tournament) -> list[Applied]:
        uncounted = {table.match for table in _under_way(tournament)}
        return await self._decider.by_the_server(
            tournament, [rounds.counted(m) for m in sealed if m.id in uncounted]
        )

    async def _next_round(
        self, paired_on: Tournament, pairing: Pairing | None, tournament: Tournament
    ) -> list[Applied]:
        """Pairing holds no lock, so somebody may have entered or left by its end."""
        if tournament is not paired_on:
            self._must_look_again[tournament.id] = True
            return []
        return await self._decider.by_the_server(
            tournament, [rounds.after_a_round(tournament, pairing, clock.now())]
        )


def _under_way(tournament: Tournament) -> list[Table]:
    return [table for table in tournament.current_tables if table.status is TableStatus.UNDER_WAY]
