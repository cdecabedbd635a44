"""Deciding a tournament's commands. An event that opens a table takes its new match into the log with it."""

import asyncio
from collections.abc import Sequence
from typing import Any
from uuid import UUID, uuid4

from application import clock, slow_work
from application.accounts.players import Players
from application.matches.decider import MatchDecider
from application.matches.repository import MatchCache
from application.slow_work import Subject
from application.write.decider import Decider
from application.write.request import Request, new_command_id
from domain.match.commands import Arrangement
from domain.match.dispute import OPERATOR
from domain.match.entries import Status
from domain.match.registry import GameRegistry
from domain.shared.aggregates import AppliedEvent
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal
from domain.shared.words import quoted
from domain.tournament import events, rounds, terms
from domain.tournament.commands import Command, ReplayTable, SkipTable, Terms
from domain.tournament.deciding import decide
from domain.tournament.events import TournamentEvent
from domain.tournament.pairing.field import field_of
from domain.tournament.pairing.swiss import swiss_round
from domain.tournament.tournament import Table, TableStatus, Tournament

Applied = AppliedEvent[Tournament, TournamentEvent]


def no_such_tournament(tournament_id: object) -> Refusal:
    return Refusal(say("there is no tournament {id}", id=quoted(str(tournament_id))), Code.NOT_FOUND)


def tournament_id_from(text: str) -> UUID:
    try:
        return UUID(text.strip())
    except ValueError:
        raise no_such_tournament(text) from None


class TournamentDecider(Decider[Tournament, TournamentEvent]):
    id_namespace = UUID("0b6e3f52-7c1d-4e8a-b5d4-746f75726e61")

    def __init__(
        self, games: GameRegistry, players: Players, matches: MatchDecider, match_cache: MatchCache
    ) -> None:
        self._games = games
        self._players = players
        self._matches = matches
        self._match_cache = match_cache

    async def create(self, tournament_id: UUID, request: Request[Terms]) -> list[Applied]:
        subject = Subject(self._games.game(request.command.game).id, tournament_id)
        checked = await slow_work.run(subject, terms.checked, request.command, self._games)
        await self._players.require([] if checked.arbiter is None else [checked.arbiter])
        first = _event(tournament_id, 1, events.Created(checked), request)
        return [AppliedEvent(Tournament.before(first), first)]

    async def decide(self, tournament: Tournament, request: Request[Command]) -> list[Applied]:
        command, applied = request.command, []
        if isinstance(command, ReplayTable | SkipTable) and (
            applied := await self._counted_now(tournament, command.match)
        ):
            tournament = applied[-1].after
        change = decide(tournament, command, request.sender or OPERATOR, clock.now())
        applied.append(await self._applied(tournament, change, request))
        if isinstance(change, events.Started):
            started = applied[-1].after
            lots = swiss_round(field_of(started)) if rounds.needs_a_swiss_round(started) else None
            applied.append(await self._applied(started, rounds.after_a_round(started, lots, clock.now())))
        return applied

    def not_found(self, tournament_id: UUID) -> Refusal:
        return no_such_tournament(tournament_id)

    async def by_the_server(self, tournament: Tournament, changes: Sequence[events.Change]) -> list[Applied]:
        applied: list[Applied] = []
        for change in changes:
            applied.append(await self._applied(tournament, change, command_id=new_command_id()))
            tournament = applied[-1].after
        return applied

    async def _counted_now(self, tournament: Tournament, match_id: str) -> list[Applied]:
        """Whoever has just voided a table need not wait for the director to notice."""
        table = tournament.current_table(match_id)
        cached = (
            await self._match_cache.current(table.match)
            if table and table.status is TableStatus.UNDER_WAY
            else None
        )
        if cached is None or cached.aggregate.status is not Status.SEALED:
            return []
        return await self.by_the_server(tournament, [rounds.counted(cached.aggregate)])

    async def _applied(
        self,
        tournament: Tournament,
        change: events.Change,
        request: Request[Any] | None = None,
        command_id: str | None = None,
    ) -> Applied:
        applied = AppliedEvent(
            tournament, _event(tournament.id, tournament.version + 1, change, request, command_id)
        )
        for table in _opened_by(change, applied.after):
            first = await self._matches.arrange(
                table.match, Arrangement(terms.match_terms(applied.after, table))
            )
            applied.founded = (*applied.founded, *(each.event for each in first))
            await asyncio.sleep(0)  # A large round would otherwise hold the event loop.
        return applied


def _opened_by(change: events.Change, tournament: Tournament) -> Sequence[Table]:
    if isinstance(change, events.TableReplayed):
        return [table for table in tournament.current_tables if table.match == change.new_match]
    return tournament.current_tables if isinstance(change, events.RoundOpened) else ()


def _event(
    tournament_id: UUID,
    version: int,
    change: events.Change,
    request: Request[Any] | None,
    command_id: str | None = None,
) -> TournamentEvent:
    return TournamentEvent(
        originator_id=tournament_id,
        originator_version=version,
        id=uuid4().hex,
        at=clock.now(),
        actor=request.sender if request else None,
        change=change,
        command_id=request.id if request else command_id,
        request_digest=request.digest if request else None,
    )
