"""A match: its setup, its state and its table. It is the fold of its events, which needs no installed game."""

from typing import Any
from uuid import UUID

from msgspec import Struct

from domain.match import chain
from domain.match.commands import Create, Origin
from domain.match.dispute import OPERATOR, Dispute
from domain.match.entries import Status
from domain.match.events import MatchEvent
from domain.match.registry import GameRegistry, MissingGame
from domain.match.state import MatchSetup, MatchState, Seat
from domain.match.turns import all_have_played
from domain.shared.aggregates import AppliedEvent
from domain.shared.messages import Words, say
from domain.shared.refusal import Code, Refusal, invalid
from domain.table.changes import fold
from domain.table.game import Game
from domain.table.referee import Referee
from domain.table.state import BARE_TABLE, Outcome, Table

VOID = "void"
"""The reason in the outcome of a match that is never counted."""
SECONDS_PER_LAST_MOVE = 120
"""Records depend on it: never change it."""

_PLAYING = Status.PLAYING
"""Reading an enum's member is slow, and each move asks who is to act half a dozen times."""


class Match(Struct, frozen=True):
    """An immutable value: every reader and every command in a process can share it."""

    setup: MatchSetup
    rules: Referee | MissingGame
    """Deciding a command and showing the table need the rules. Applying an event does not."""
    state: MatchState
    table: Table

    @classmethod
    def new(cls, setup: MatchSetup, games: GameRegistry) -> "Match":
        """The match at version 0, before its first entry."""
        rules = games.rules_for(setup)
        state = MatchState(chain.commitment(setup.seed), tuple(map(Seat, range(setup.terms.seats))))
        return cls(setup, rules, state, BARE_TABLE if isinstance(rules, MissingGame) else rules.empty)

    def apply(self, event: MatchEvent) -> "Match":
        entry = event.entry
        if entry.version != self.state.version + 1:
            raise ValueError(f"match {self.id} is at version {self.version}, and cannot take {entry.version}")
        state = self.state.apply(event, self.setup.seed, self.table.flow)
        return Match(self.setup, self.rules, state, fold(self.table, entry.changes))

    @property
    def id(self) -> UUID:
        return self.setup.id

    @property
    def terms(self) -> Create:
        return self.setup.terms

    @property
    def referee(self) -> Referee:
        """The game's rules. Raises a refusal if they are not installed."""
        if isinstance(self.rules, MissingGame):
            raise Refusal(self.rules.reason, Code.NOT_FOUND)
        return self.rules

    @property
    def has_rules(self) -> bool:
        return not isinstance(self.rules, MissingGame)

    @property
    def game(self) -> Game[Any]:
        return self.referee.game

    @property
    def version(self) -> int:
        return self.state.version

    @property
    def status(self) -> Status:
        return self.state.status

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.state.seats

    @property
    def outcome(self) -> Outcome | None:
        return self.table.flow.outcome

    @property
    def to_act(self) -> tuple[int, ...]:
        """A stored table may name a seat that the match lacks. Nobody waits for that one."""
        if self.state.status is not _PLAYING:
            return ()
        seats, count = self.table.flow.to_act, self.setup.terms.seats
        if len(seats) == 1 and 0 <= seats[0] < count:
            return seats
        return tuple([seat for seat in seats if 0 <= seat < count])

    @property
    def bot_to_act(self) -> int | None:
        for seat in self.to_act:
            if self.state.seats[seat].automatic:
                return seat
        return None

    @property
    def humans_to_act(self) -> list[int]:
        return [seat for seat in self.to_act if not self.seats[seat].automatic]

    @property
    def conceded(self) -> tuple[int, ...]:
        return self.state.conceded

    @property
    def is_void(self) -> bool:
        return self.outcome is not None and self.outcome.reason == VOID and not self.outcome.winners

    @property
    def open_dispute(self) -> Dispute | None:
        return self.state.disputes[-1] if self.status is Status.DISPUTED else None

    @property
    def expires_at(self) -> int | None:
        """When the server must step in."""
        wait, call = self._end_of_the_wait, self.time_up_at
        return wait if wait is None or call is None else min(wait, call)

    @property
    def time_up_at(self) -> int | None:
        """When its round's time is up, if it is being played and time has yet to be called."""
        fixture = self.setup.terms.tournament
        if fixture is None or self.status is not Status.PLAYING or self.state.time_called:
            return None
        return fixture.ends_at

    @property
    def seconds_per_move(self) -> int | None:
        """A tournament's match with no clock gets one when time is called, so that nobody can stall the round."""
        terms = self.setup.terms
        if terms.seconds_per_move is None and terms.tournament is not None and self.state.time_called:
            return SECONDS_PER_LAST_MOVE
        return terms.seconds_per_move

    @property
    def _end_of_the_wait(self) -> int | None:
        """A bot never runs out of time."""
        waiting_for_bots = self.status is Status.PLAYING and not self.humans_to_act
        return None if waiting_for_bots else self.state.due

    @property
    def deadline(self) -> int | None:
        """The time to show people. The long timeout after which a match counts as abandoned is not shown."""
        if self.status is Status.OPEN:
            return self.terms.seconds_to_sit and self.state.due
        no_clock = self.status is Status.PLAYING and self.seconds_per_move is None
        return None if no_clock else self._end_of_the_wait

    def expired(self, now: int) -> bool:
        """No time runs out while the game is missing, since nobody can see the table, move or rewind."""
        if self.setup.terms.tournament is None and (self.state.due or 0) > now:
            return False
        due = self.expires_at
        return due is not None and due <= now and self.has_rules

    @property
    def for_a_draw(self) -> tuple[int, ...]:
        return self.state.for_a_draw if self.outcome is None else ()

    def is_undone(self, version: int) -> bool:
        rewinds = self.state.rewinds
        return bool(rewinds) and any(to < version < rewound for to, rewound in rewinds)

    @property
    def scribe(self) -> str | None:
        """Who enters everyone's moves, at a physical table."""
        return self.setup.creator if self.setup.terms.tabletop else None

    def is_official(self, player: str | None) -> bool:
        return player is not None and player in (OPERATOR, self.terms.arbiter)

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.seats):
            raise invalid(
                say(
                    "there is no seat {number}; the seats are 0 to {last}",
                    number=seat,
                    last=len(self.seats) - 1,
                )
            )

    @property
    def origin(self) -> Origin:
        if self.setup.imported:
            return Origin.IMPORTED
        if self.terms.tabletop:
            return Origin.TABLETOP
        if self.terms.simulated:
            return Origin.SIMULATED
        return Origin.LIVE if self.terms.position is None and self.terms.fork is None else Origin.SETUP

    @property
    def rated(self) -> bool:
        """Until it has an outcome: whether it will count, if it is really played."""
        return self.why_unrated is None

    @property
    def why_unrated(self) -> Words | None:
        terms, outcome = self.terms, self.outcome
        if self.origin is not Origin.LIVE:
            return say("It was not dealt and played on this server.")
        if len(self.seats) < 2 or any(seat.is_bot for seat in self.seats):
            return say("It is not between people alone.")
        if terms.tournament is None and terms.arbiter is not None:
            return say("It has an arbiter, and is not in a tournament.")
        if terms.tournament is not None and terms.tournament.arbiter_plays:
            return say("The tournament's arbiter plays in it.")
        if outcome is not None and (not outcome.winners or len(outcome.ranks) != len(self.seats)):
            return say("Nobody won it.")
        if any(seat.absent for seat in self.seats):
            return say("A player did not come.")
        if outcome is not None and not all_have_played(self.state.turns, len(self.seats), self.table.flow):
            return say("Not every player has played two turns.")
        return None

    @property
    def invited(self) -> list[str]:
        """Less those who have declined."""
        return [player for player in self.terms.players if player not in self.state.declined]

    @property
    def people(self) -> set[str]:
        """Its creator, arbiter, invited players and seated players."""
        everyone = {self.setup.creator, self.terms.arbiter, *self.invited}
        return {player for player in everyone | {seat.player for seat in self.seats} if player is not None}

    def seat_of(self, player: str | None) -> int | None:
        if player is not None:
            for seat in self.state.seats:
                if seat.player == player:
                    return seat.number
        return None


AppliedMatchEvent = AppliedEvent[Match, MatchEvent]
