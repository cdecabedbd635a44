"""Deciding a match's commands: the checks that need the server, and then the rules in `domain.match.commands`."""

import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any
from uuid import UUID

from msgspec.structs import replace

from application import clock, slow_work, threads
from application.accounts.players import Players
from application.matches.repository import MatchRepository, StoredHistory
from application.read.match_reader import match_id_from
from application.scheduling.deadline_policy import DeadlinePolicy
from application.slow_work import Subject
from application.tournaments.labels import check_label_is_free
from application.write.decider import Decider
from application.write.request import Request, new_command_id
from domain.match import acts, chain
from domain.match.commands import (
    LATEST_PROCEDURE,
    Arrangement,
    BotPlay,
    Command,
    Correct,
    Create,
    Expire,
    Fork,
    Join,
    RuleOnDispute,
)
from domain.match.commands.context import CommandContext
from domain.match.commands.correcting import Excerpt
from domain.match.commands.deciding import READ_HISTORY, decide
from domain.match.commands.forking import terms_of_a_fork
from domain.match.commands.playing import bot_command
from domain.match.commands.terms import checked_terms
from domain.match.dispute import Verdict
from domain.match.events import MatchEvent
from domain.match.history import History
from domain.match.match import AppliedMatchEvent, Match
from domain.match.state import MatchSetup
from domain.match.views import access
from domain.match.views.tabletop import with_where_entered
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal
from domain.shared.text import check_text
from domain.table.physical.bags import NoCopyLeft


class MatchDecider(Decider[Match, MatchEvent]):
    id_namespace = UUID("5d0c1c0e-6b0f-4d0b-9a55-6c75646f6c67")

    def __init__(
        self,
        matches: MatchRepository,
        players: Players,
        deadlines: DeadlinePolicy,
        check_open_match_limit: Callable[[str], Awaitable[None]],
    ) -> None:
        """`check_open_match_limit` refuses a player who may open or join no more matches."""
        self._matches = matches
        self._players = players
        self._deadlines = deadlines
        self._check_open_match_limit = check_open_match_limit

    async def create(self, match_id: UUID, request: Request[Create | Arrangement]) -> list[AppliedMatchEvent]:
        asked, sender = request.command, request.sender
        if isinstance(asked, Arrangement):
            return await self.arrange(match_id, asked, request)
        if asked.fork is not None:
            asked = await threads.PLAY.run(self._forked, asked, asked.fork, request)
        match = await self._new_match(match_id, asked, sender)
        terms = match.terms
        await self._players.require([*terms.players, *([] if terms.arbiter is None else [terms.arbiter])])
        await check_label_is_free(self._matches.log, terms.label)
        if sender is not None:
            await self._check_open_match_limit(sender)
        return await slow_work.run(Subject.of(match), self._deciding(match, terms, request))

    async def arrange(
        self, match_id: UUID, arrangement: Arrangement, request: Request[Any] | None = None
    ) -> list[AppliedMatchEvent]:
        """The first events of a match that the server opens."""
        match = await self._new_match(match_id, arrangement.terms, None)
        applied = await slow_work.run(Subject.of(match), self._deciding(match, match.terms, request))
        for bot in arrangement.bots:
            applied += await self._by_the_server(applied[-1].after, bot)
        return applied

    async def decide(self, match: Match, request: Request[Command]) -> list[AppliedMatchEvent]:
        if not access.admits(match, request.sender, request.invite):
            raise self.not_found(match.id)
        if request.expected_version not in (None, match.version):
            problem = say(
                "the match is at version {version}, not {expected}",
                version=match.version,
                expected=str(request.expected_version),
            )
            raise Refusal(problem, Code.STALE_VERSION)
        if request.signature is not None:
            check_text(request.signature, say("a signature"), acts.LONGEST_SIGNATURE)
        command = request.command
        try:
            applied = await self._decided(match, request)
        except NoCopyLeft as lacking:
            raise await threads.PLAY.run(
                with_where_entered, lacking, match, self._history_of(match)
            ) from None
        if request.signature is not None:
            await threads.PLAY.run(
                acts.check_signature, match, self._history_of(match), applied[0].event.entry
            )
        if isinstance(command, Join) and request.sender and request.sender != match.setup.creator:
            await self._check_open_match_limit(request.sender)
        return applied

    def not_found(self, match_id: UUID) -> Refusal:
        return access.no_such_match(match_id)

    async def overdue_events(self, match: Match) -> list[AppliedMatchEvent]:
        return await self._by_the_server(match, Expire()) if self._deadlines.has_run_out(match) else []

    async def due_events(self, match: Match, chosen: str | None = None) -> list[AppliedMatchEvent]:
        """The next thing that the server itself must do: a bot's move, or else a deadline that has passed.

        `chosen` is the bot's move, if it has been worked out already.
        """
        if chosen is not None and match.bot_to_act is not None:
            return await self._by_the_server(match, BotPlay(match.bot_to_act, chosen))
        move = await slow_work.run(Subject.of(match), bot_command, match)
        return await (self.overdue_events(match) if move is None else self._by_the_server(match, move))

    async def _new_match(self, match_id: UUID, asked: Create, creator: str | None) -> Match:
        games, policy = self._matches.games, self._deadlines
        terms = replace(
            asked,
            dispute_window=policy.dispute_window,
            abandon_after=policy.abandon_after,
            procedure=LATEST_PROCEDURE,
        )
        game = games.game(terms.game, terms.rules_version)
        subject = Subject(game.id, match_id)
        terms = await slow_work.run(subject, checked_terms, terms, games, game.rules_version)
        setup = MatchSetup(
            id=match_id,
            terms=terms,
            rules_version=game.rules_version,
            creator=creator,
            seed=secrets.token_bytes(chain.SEED_BYTES),
            invite=access.new_invite() if terms.private else None,
        )
        return await slow_work.run(subject, Match.new, setup, games)

    async def _decided(self, match: Match, request: Request[Command]) -> list[AppliedMatchEvent]:
        command, history = request.command, None
        if _may_read_history(command):
            return await threads.PLAY.run(self._deciding(match, command, request))
        if isinstance(command, Correct) and request.sender == match.scribe:
            history = await threads.PLAY.run(Excerpt, match, self._history_of(match), command.version)
        return await slow_work.run(Subject.of(match), self._deciding(match, command, request, history))

    def _forked(self, terms: Create, fork: Fork, request: Request[Any]) -> Create:
        source = self._matches.get(match_id_from(fork.match))
        if source is None or not access.admits(source, request.sender, request.invite):
            raise access.no_such_match(fork.match)
        return terms_of_a_fork(terms, fork.version, source, self._history_of(source))

    def _history_of(self, match: Match) -> History:
        return StoredHistory(self._matches, match.id)

    async def _by_the_server(self, match: Match, command: Command) -> list[AppliedMatchEvent]:
        return await slow_work.run(Subject.of(match), self._deciding(match, command, None))

    def _deciding(
        self, match: Match, command: Command, request: Request[Any] | None, history: History | None = None
    ) -> Callable[[], list[AppliedMatchEvent]]:
        """A call that may be made again if it is interrupted. The command's time is now, however long that takes."""
        history, now = history or self._history_of(match), clock.now()
        if request is None:
            context = partial(CommandContext, match, history, None, now, command_id=new_command_id())
        else:
            context = partial(
                CommandContext,
                match,
                history,
                request.sender,
                now,
                command_id=request.id,
                request_digest=request.digest,
                signature=request.signature,
            )
        return lambda: decide(context(), command)


def _may_read_history(command: Command) -> bool:
    """Such a command waits for the store, so it may not be interrupted. It runs none of the game's code."""
    if isinstance(command, RuleOnDispute):
        return command.verdict is Verdict.REWIND
    return isinstance(command, READ_HISTORY)
