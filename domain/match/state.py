"""What a match is besides its table, and how each event changes that."""

from typing import Any
from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

from domain.match.commands import AddBot, AnswerDraw, Create, Join, Play
from domain.match.dispute import Dispute
from domain.match.entries import Entry, Kind, Restored, Status
from domain.match.events import MatchCreated, MatchEvent
from domain.match.turns import Turn, with_move
from domain.shared.canonical import Json
from domain.table.bots.levels import BotLevel
from domain.table.chance import chance_key
from domain.table.state import Flow


class Seat(Struct, frozen=True):
    number: int
    player: str | None = None
    is_bot: bool = False
    entropy: str = ""
    options: Json = {}
    conceded: bool = False
    accepted: bool = False
    undos: int = 0
    key: str | None = None
    """The `x` of the public key that its player bound to it."""
    name: str | None = None
    """At a physical table, where its player has no account."""
    bot_level: BotLevel | None = None
    reserved_for: str | None = None
    absent: bool = False
    """Its player forfeited it without coming, and is asked nothing."""
    draw_offers: int = 0

    @property
    def taken(self) -> bool:
        return self.is_bot or self.player is not None or self.name is not None

    @property
    def automatic(self) -> bool:
        """Whether the bot plays this seat: it was added as one, or its player has conceded.

        At a physical table someone else plays a conceded seat out.
        """
        return self.is_bot or (self.conceded and self.name is None)


class MatchSetup(Struct, frozen=True):
    """What is fixed when a match is created."""

    id: UUID
    terms: Create
    rules_version: int
    creator: str | None
    seed: bytes
    invite: str | None = None
    imported: bool = False

    @classmethod
    def of(cls, first: MatchEvent) -> "MatchSetup":
        entry = first.entry
        if not (
            isinstance(first, MatchCreated) and isinstance(entry.command, Create) and entry.rules_version
        ):
            raise ValueError(f"match {first.originator_id} does not begin with its creation")
        terms, creator = entry.command, entry.actor
        return cls(
            first.originator_id, terms, entry.rules_version, creator, first.seed, first.invite, first.imported
        )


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
    """How many moves stand: those that a rewind undid are not counted."""
    due: int | None = None
    """When the time that is running is up. Like `at`, it is in milliseconds since 1970."""
    disputes: tuple[Dispute, ...] = ()
    rewinds: tuple[tuple[int, int], ...] = ()
    """The version that each rewind went to, and its own. The entries between the two are undone."""
    turns: tuple[Turn, ...] = ()
    declined: tuple[str, ...] = ()
    """The invited players who will not come."""
    for_a_draw: tuple[int, ...] = ()
    """While an offer stands: the seat that made it, and those that have agreed."""
    time_called: bool = False

    @property
    def conceded(self) -> tuple[int, ...]:
        return tuple(seat.number for seat in self.seats if seat.conceded)

    def chance_key(self, seed: bytes) -> bytes:
        return chance_key(seed, [seat.entropy for seat in self.seats])

    def apply(self, event: MatchEvent, seed: bytes, before: Flow) -> "MatchState":
        entry = event.entry
        return replace(
            self,
            version=entry.version,
            receipt=event.receipt,
            status=entry.status,
            at=entry.at,
            due=entry.due,
            **self._effects(entry, seed, before),
        )

    def _effects(self, entry: Entry, seed: bytes, before: Flow) -> dict[str, Any]:
        match entry.kind:
            case Kind.MOVED:
                return self._moved(entry, before)
            case Kind.CREATED if isinstance(entry.command, Create) and entry.command.reserved:
                return {"seats": tuple(Seat(n, reserved_for=p) for n, p in enumerate(entry.command.reserved))}
            case Kind.CREATED if isinstance(entry.command, Create) and entry.command.tabletop:
                seats = enumerate(entry.command.tabletop)
                return {
                    "seats": tuple(Seat(n, name=each.name, options=each.options or {}) for n, each in seats)
                }
            case Kind.JOINED:
                joined = {"entropy": entry.entropy or "", "options": entry.options or {}}
                is_bot = entry.entropy is None
                key = entry.command.key if isinstance(entry.command, Join) else None
                level = entry.command.level if isinstance(entry.command, AddBot) else None
                return self._seat_change(
                    entry,
                    player=None if is_bot else entry.actor,
                    is_bot=is_bot,
                    key=key,
                    bot_level=level,
                    **joined,
                )
            case Kind.LEFT:
                return self._seat_change(entry, player=None, entropy="", options={}, key=None)
            case Kind.DECLINED:
                return {"declined": (*self.declined, entry.actor)}
            case Kind.ABSENT if entry.seat is not None:
                player, options = self.seats[entry.seat].reserved_for, entry.options or {}
                return self._seat_change(entry, player=player, options=options, conceded=True, absent=True)
            case Kind.DRAW if entry.seat is not None:
                return self._draw_discussed(entry, self.seats[entry.seat])
            case Kind.TIME_CALLED:
                return {"time_called": True}
            case Kind.STARTED:
                return {"started": entry.version, "key": self.chance_key(seed)}
            case Kind.RESIGNED | Kind.TIMED_OUT | Kind.CLOSED:
                # The result is new, so it is still to be accepted.
                conceded = (*self.conceded, entry.seat)
                return {
                    "seats": tuple(
                        replace(s, conceded=s.number in conceded, accepted=False) for s in self.seats
                    ),
                    "for_a_draw": (),
                }
            case Kind.DISPUTE if entry.dispute:
                earlier = (each for each in self.disputes if each.id != entry.dispute.id)
                return {"disputes": (*earlier, entry.dispute)}
            case Kind.REWOUND if entry.restored:
                return self._rewound(entry, entry.restored)
            case Kind.RESULT_ACCEPTED:
                return self._seat_change(entry, accepted=True)
        return {}

    def _moved(self, entry: Entry, before: Flow) -> dict[str, Any]:
        effects = {"moves": self.moves + (not entry.is_answer), "turns": with_move(self.turns, entry, before)}
        if self.for_a_draw and isinstance(entry.command, Play) and entry.seat not in self.for_a_draw:
            effects["for_a_draw"] = ()  # Playing on declines the offer.
        return effects

    def _draw_discussed(self, entry: Entry, seat: Seat) -> dict[str, Any]:
        if isinstance(entry.command, AnswerDraw) and not entry.command.agree:
            return {"for_a_draw": ()}
        offers = seat.draw_offers + (not self.for_a_draw)
        return {"for_a_draw": (*self.for_a_draw, seat.number), **self._seat_change(entry, draw_offers=offers)}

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
            "turns": tuple(each for each in self.turns if each.version <= (entry.to or 0)),
            "for_a_draw": (),
            "rewinds": (*self.rewinds, (entry.to, entry.version)),
        }

    def _seat_change(self, entry: Entry, **changes: Any) -> dict[str, Any]:
        return {"seats": tuple(replace(s, **changes) if s.number == entry.seat else s for s in self.seats)}
