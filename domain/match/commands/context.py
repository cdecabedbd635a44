"""One command being decided: the entries that it writes, each chained to the last."""

from typing import Any

from domain.match import chain
from domain.match.commands import Command
from domain.match.commands.scoring import Scoring
from domain.match.entries import Entry, Kind, Status
from domain.match.events import MatchCreated, MatchEvent
from domain.match.history import History
from domain.match.match import AppliedMatchEvent, Match
from domain.match.state import Seat
from domain.shared.aggregates import AppliedEvent
from domain.shared.canonical import Json, canonical
from domain.shared.messages import Words, say
from domain.shared.refusal import Code, Refusal
from domain.table.changes import changes_between
from domain.table.referee import Result
from domain.table.state import Table

_UNSTATED_DISPUTE_WINDOW = 3600
_UNSTATED_ABANDON_AFTER = 30 * 24 * 3600
"""In seconds, for terms that give none, such as a simulated match's. Records depend on them: never change them."""

_STATUS_IN_WORDS = {
    Status.OPEN: say("has not started"),
    Status.PLAYING: say("is being played"),
    Status.DISPUTED: say("is frozen by a dispute"),
    Status.FINISHED: say("has finished"),
    Status.SEALED: say("is sealed"),
}


class CommandContext:
    """Who sent a command and when, and the events that it has made so far. `match` is the match after those."""

    def __init__(
        self,
        match: Match,
        history: History,
        actor: str | None,
        at: int,
        *,
        command_id: str | None = None,
        request_digest: str | None = None,
        signature: str | None = None,
        scoring: Scoring = Scoring.IF_POSSIBLE,
    ) -> None:
        self.match = match
        self.history = history
        self.actor = actor
        self.scoring = scoring
        self._signature = signature
        self.at = max(at, match.state.at)  # The clocks of two processes may disagree.
        self.applied: list[AppliedMatchEvent] = []
        self._envelope: dict[str, Any] = {"command_id": command_id, "request_digest": request_digest}

    def require(self, status: Status, doing: Words) -> None:
        if self.match.status is not status:
            state = _STATUS_IN_WORDS[self.match.status]
            raise Refusal(
                say("you cannot {doing}: the match {state}", doing=doing, state=state), Code.WRONG_STATUS
            )

    def own_seat(self) -> Seat:
        number = self.match.seat_of(self.actor)
        if number is None and self.match.scribe is not None:
            raise Refusal("only its scribe enters anything in a match at a physical table", Code.FORBIDDEN)
        if number is None:
            raise Refusal("you hold no seat in this match", Code.FORBIDDEN)
        return self.match.seats[number]

    def deadline_for(self, status: Status) -> int:
        """When a wait that begins now, in this status, is up."""
        terms = self.match.terms
        if status in (Status.DISPUTED, Status.FINISHED):
            window = terms.dispute_window or _UNSTATED_DISPUTE_WINDOW
            is_referral = status is Status.DISPUTED and self.match.status is Status.DISPUTED
            if terms.tournament is not None and not is_referral:
                window = min(window, terms.tournament.seconds_to_answer)
            return self.at + 1000 * window
        clock = self.match.seconds_per_move if status is Status.PLAYING else terms.seconds_to_sit
        return self.at + 1000 * (clock or terms.abandon_after or _UNSTATED_ABANDON_AFTER)

    def record(
        self,
        kind: Kind,
        command: Command | None = None,
        result: Result | None = None,
        status: Status | None = None,
        due: int | None = None,
        **details: Any,
    ) -> None:
        """Write an entry. Only a command's first entry has a `command`; the rest follow from it.

        With no `status` or `due`, the match keeps the one that it has.
        """
        match = self.match
        entry = Entry(
            version=match.version + 1,
            kind=kind,
            at=self.at,
            actor=self.actor if command else None,
            command=command,
            draws=result.draws if result else (),
            facts=result.facts if result else (),
            changes=self._changes_to(result.table) if result else (),
            status=status or match.status,
            due=None if kind is Kind.SEALED else due or match.state.due,
            seen=[len(result.seen.get(s.number, ())) for s in match.seats]
            if result and result.seen
            else None,
            audiences=(result.audiences or None) if result else None,
            handled=(result.handled or None) if result else None,
            signature=self._signature if command else None,
            **details,
        )
        applied = AppliedEvent(match, self._event(entry))
        self.applied.append(applied)
        self.match = applied.after

    def _changes_to(self, table: Table) -> list[Json]:
        """An ending moves no piece, so it can be recorded without the game."""
        before = self.match.table
        return changes_between(before, table, () if table.zones is before.zones else self.match.game.piles)

    def _event(self, entry: Entry) -> MatchEvent:
        setup, text = self.match.setup, canonical(entry)
        fields = {
            "originator_id": setup.id,
            "originator_version": entry.version,
            "entry": entry,
            "text": text,
            "receipt": chain.receipt(setup.seed, self.match.state.receipt, entry.version, text),
            **(self._envelope if entry.command else {}),
        }
        if entry.kind is Kind.CREATED:
            return MatchCreated(**fields, seed=setup.seed, invite=setup.invite, imported=setup.imported)
        return MatchEvent(**fields)
