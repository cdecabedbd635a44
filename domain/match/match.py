"""The state of a match, and how each event changes it. Applying an event runs no rules and no chance."""

from typing import Any
from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

from domain.match import chain
from domain.match.commands import Create, Origin
from domain.match.dispute import OPERATOR, Dispute
from domain.match.entries import Entry, Kind, Restored, Status
from domain.match.events import MatchCreated, MatchEvent
from domain.match.registry import GameRegistry
from domain.shared.canonical import Json
from domain.shared.refusal import invalid
from domain.table.chance import chance_key
from domain.table.changes import fold
from domain.table.game import Game
from domain.table.referee import Referee
from domain.table.state import Outcome, Table
from domain.table.visibility import Difference

VOID = "void"
"""The reason in the outcome of a match that is never counted."""


class Seat(Struct, frozen=True):
    number: int
    player: str | None = None
    is_bot: bool = False
    entropy: str = ""
    options: Json = {}
    conceded: bool = False
    accepted: bool = False
    undos: int = 0

    @property
    def taken(self) -> bool:
        return self.is_bot or self.player is not None

    @property
    def automatic(self) -> bool:
        """Whether the bot plays this seat: it was added as one, or its player has conceded."""
        return self.is_bot or self.conceded


class MatchSetup(Struct, frozen=True):
    """What is fixed when a match is created."""

    id: UUID
    terms: Create
    rules_version: int
    creator: str | None
    seed: bytes
    invite: str | None = None
    imported: bool = False

    def referee(self, shelf: GameRegistry) -> Referee:
        return Referee(shelf.game(self.terms.game, self.rules_version), self.terms.seats, self.terms.options)


class MatchState(Struct, frozen=True):
    """All that changes in a match, apart from its table."""

    receipt: bytes
    seats: tuple[Seat, ...]
    version: int = 0
    status: Status = Status.OPEN
    at: int = 0
    started: int | None = None
    """The version of the STARTED entry."""
    key: bytes = b""
    """The key to the match's chance, once every seat has given its entropy."""
    moves: int = 0
    """On the current line."""
    due: int | None = None
    disputes: tuple[Dispute, ...] = ()
    rewinds: tuple[tuple[int, int], ...] = ()
    """The version that each rewind went to, and its own. The entries between the two are undone."""


class Match(Struct, frozen=True):
    """An immutable value: every reader and every command in a process can share it."""

    setup: MatchSetup
    referee: Referee
    state: MatchState
    table: Table

    @classmethod
    def new(cls, setup: MatchSetup, shelf: GameRegistry) -> "Match":
        """The match at version 0, before its first entry."""
        referee = setup.referee(shelf)
        seats = tuple(map(Seat, range(referee.seats)))
        return cls(setup, referee, MatchState(chain.commitment(setup.seed), seats), referee.empty)

    @classmethod
    def before(cls, event: MatchEvent, shelf: GameRegistry) -> "Match":
        """The match at version 0, from the first event of its stream."""
        entry = event.entry
        if not (
            isinstance(event, MatchCreated) and isinstance(entry.command, Create) and entry.rules_version
        ):
            raise ValueError(f"match {event.originator_id} does not begin with its creation")
        secrets = event.seed, event.invite, event.imported
        setup = MatchSetup(event.originator_id, entry.command, entry.rules_version, entry.actor, *secrets)
        return cls.new(setup, shelf)

    def after(self, event: MatchEvent) -> "Match":
        entry = event.entry
        if entry.version != self.version + 1:
            raise ValueError(f"match {self.id} is at version {self.version}, and cannot take {entry.version}")
        state = replace(
            self.state,
            version=entry.version,
            receipt=event.receipt,
            status=entry.status,
            at=entry.at,
            due=entry.due,
            **self._effects(entry),
        )
        return Match(self.setup, self.referee, state, fold(self.table, entry.changes))

    def _effects(self, entry: Entry) -> dict[str, Any]:
        match entry.kind:
            case Kind.MOVED:
                return {"moves": self.state.moves + 1}
            case Kind.JOINED:
                joined = {"entropy": entry.entropy or "", "options": entry.options or {}}
                is_bot = entry.entropy is None
                return self._seat_change(
                    entry, player=None if is_bot else entry.actor, is_bot=is_bot, **joined
                )
            case Kind.LEFT:
                return self._seat_change(entry, player=None, entropy="", options={})
            case Kind.STARTED:
                return {"started": entry.version, "key": self.chance_key()}
            case Kind.RESIGNED | Kind.TIMED_OUT | Kind.CLOSED:
                # The result is new, so it is still to be accepted.
                conceded = (*self.conceded, entry.seat)
                return {
                    "seats": tuple(
                        replace(s, conceded=s.number in conceded, accepted=False) for s in self.seats
                    )
                }
            case Kind.DISPUTE if entry.dispute:
                earlier = (each for each in self.state.disputes if each.id != entry.dispute.id)
                return {"disputes": (*earlier, entry.dispute)}
            case Kind.REWOUND if entry.restored:
                return self._rewound(entry, entry.restored)
            case Kind.RESULT_ACCEPTED:
                return self._seat_change(entry, accepted=True)
        return {}

    def _rewound(self, entry: Entry, restored: Restored) -> dict[str, Any]:
        seats = tuple(
            replace(
                s,
                conceded=s.number in restored.conceded,
                accepted=False,
                undos=s.undos + (s.number == entry.seat),
            )
            for s in self.seats
        )
        return {
            "seats": seats,
            "moves": restored.moves,
            "rewinds": (*self.state.rewinds, (entry.to, entry.version)),
        }

    def _seat_change(self, entry: Entry, **changes: Any) -> dict[str, Any]:
        return {"seats": tuple(replace(s, **changes) if s.number == entry.seat else s for s in self.seats)}

    @property
    def id(self) -> UUID:
        return self.setup.id

    @property
    def terms(self) -> Create:
        return self.setup.terms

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
        return self.table.flow.to_act if self.state.status is Status.PLAYING else ()

    @property
    def bot_to_act(self) -> int | None:
        return next((seat for seat in self.to_act if self.seats[seat].automatic), None)

    @property
    def humans_to_act(self) -> list[int]:
        return [seat for seat in self.to_act if not self.seats[seat].automatic]

    @property
    def conceded(self) -> tuple[int, ...]:
        return tuple(seat.number for seat in self.seats if seat.conceded)

    @property
    def is_void(self) -> bool:
        return self.outcome is not None and self.outcome.reason == VOID and not self.outcome.winners

    @property
    def open_dispute(self) -> Dispute | None:
        return self.state.disputes[-1] if self.status is Status.DISPUTED else None

    @property
    def expires_at(self) -> int | None:
        """When the server must step in. A bot never runs out of time."""
        waiting_for_bots = self.status is Status.PLAYING and not self.humans_to_act
        return None if waiting_for_bots else self.state.due

    @property
    def deadline(self) -> int | None:
        """The time to show people. The long wait before a match counts as abandoned is not a clock."""
        no_clock = self.status is Status.PLAYING and self.terms.seconds_per_move is None
        return None if no_clock or self.status is Status.OPEN else self.expires_at

    def expired(self, now: int) -> bool:
        due = self.state.due
        return due is not None and due <= now and self.expires_at is not None

    def is_undone(self, version: int) -> bool:
        return any(to < version < rewound for to, rewound in self.state.rewinds)

    def is_official(self, player: str | None) -> bool:
        return player is not None and player in (OPERATOR, self.terms.arbiter)

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.seats):
            raise invalid(f"there is no seat {seat}; the seats are 0 to {len(self.seats) - 1}")

    @property
    def origin(self) -> Origin:
        if self.setup.imported:
            return Origin.IMPORTED
        if self.terms.simulated:
            return Origin.SIMULATED
        return Origin.LIVE if self.terms.position is None else Origin.SETUP

    @property
    def rated(self) -> bool:
        with_bots = any(seat.is_bot for seat in self.seats)
        return self.origin is Origin.LIVE and self.terms.arbiter is None and not with_bots

    @property
    def people(self) -> set[str]:
        """Its creator, arbiter, invited players and seated players."""
        everyone = {self.setup.creator, self.terms.arbiter, *self.terms.players}
        return {player for player in everyone | {seat.player for seat in self.seats} if player is not None}

    def seat_of(self, player: str | None) -> int | None:
        if player is not None:
            for seat in self.state.seats:
                if seat.player == player:
                    return seat.number
        return None

    def chance_key(self) -> bytes:
        return chance_key(self.setup.seed, [seat.entropy for seat in self.seats])


class Moment:
    """One event, with the table before it and the match after it."""

    __slots__ = ("_before", "_difference", "event", "match", "shown")

    def __init__(self, previous: Match, event: MatchEvent) -> None:
        self._before = previous.table
        self._difference: Difference | None = None
        self.event = event
        self.match = previous.after(event)
        self.shown: dict[Any, Any] = {}
        """What has been worked out for each viewer, so that all who see the same thing share the work."""

    def difference(self) -> Difference:
        if self._difference is None:
            self._difference = Difference(self.match.game.sights, self._before, self.match.table)
        return self._difference
