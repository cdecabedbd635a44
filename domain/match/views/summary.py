"""What anyone who may see a match at all may know of it at a glance. Nothing here is secret."""

from uuid import UUID

from msgspec import Struct

from domain.match.commands import Fixture, Origin
from domain.match.dispute import Dispute, DisputeStatus
from domain.match.entries import Status
from domain.match.match import Match
from domain.table.bots.levels import BotLevel
from domain.table.state import Outcome


class SeatSummary(Struct, frozen=True):
    number: int
    player: str | None
    is_bot: bool
    conceded: bool
    accepted: bool
    key: str | None = None
    name: str | None = None
    bot_level: BotLevel | None = None
    reserved_for: str | None = None
    absent: bool = False


class Summary(Struct, frozen=True):
    id: UUID
    game: str
    rules_version: int
    status: Status
    origin: Origin
    label: str | None
    private: bool
    seats: tuple[SeatSummary, ...]
    arbiter: str | None
    version: int
    moves: int
    to_act: tuple[int, ...]
    deadline: int | None
    updated_at: int
    outcome: Outcome | None
    scribe: str | None = None
    invited: tuple[str, ...] = ()
    tournament: Fixture | None = None
    rematch_of: str | None = None
    time_called: bool = False
    dispute: Dispute | None = None

    @property
    def is_reserved(self) -> bool:
        return any(seat.reserved_for for seat in self.seats)


def summary_of(match: Match) -> Summary:
    return Summary(
        id=match.id,
        game=match.terms.game,
        rules_version=match.setup.rules_version,
        status=match.status,
        origin=match.origin,
        label=match.terms.label,
        private=match.terms.private,
        seats=tuple(
            SeatSummary(
                s.number,
                s.player,
                s.is_bot,
                s.conceded,
                s.accepted,
                s.key,
                s.name,
                s.bot_level,
                s.reserved_for,
                s.absent,
            )
            for s in match.seats
        ),
        arbiter=match.terms.arbiter,
        version=match.version,
        moves=match.state.moves,
        to_act=match.to_act,
        deadline=match.deadline,
        updated_at=match.state.at,
        outcome=match.outcome,
        scribe=match.scribe,
        invited=tuple(match.invited),
        tournament=match.terms.tournament,
        rematch_of=match.terms.rematch_of,
        time_called=match.state.time_called,
        dispute=match.open_dispute,
    )


def awaited(match: Match) -> list[str]:
    """The players whom the match is waiting for."""
    if match.scribe is not None:
        return [] if match.status is Status.SEALED else [match.scribe]
    if match.status is Status.OPEN:
        return [seat.reserved_for for seat in match.seats if seat.reserved_for and not seat.taken]
    seats, dispute = match.humans_to_act, match.open_dispute
    if dispute is not None:
        if dispute.status is DisputeStatus.REFERRED and match.terms.arbiter is not None:
            return [match.terms.arbiter]
        seats = dispute.unanswered
    elif match.status is Status.FINISHED:
        seats = [seat.number for seat in match.seats if not (seat.accepted or seat.absent)]
    return [player for seat in seats if (player := match.seats[seat].player) is not None]
