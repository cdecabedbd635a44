"""An event of the feed as plain data, which leads to no secret. Its JSON has the API's names."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from msgspec import Struct

from application.feed.events import FeedEvent
from domain.match.commands import Origin
from domain.match.dispute import ChanceAfterRewind, Dispute, DisputeStatus, Verdict
from domain.match.entries import Kind, Status
from domain.shared.canonical import Json
from domain.table.pieces import Piece as TablePiece
from domain.table.state import Outcome

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class _Plain(Struct, frozen=True, gc=False, rename="camel"):
    pass


class Fact(_Plain, frozen=True):
    name: str
    data: Json


class Piece(_Plain, frozen=True):
    kind: str
    tag: str | None
    marks: Json | None


class Change(_Plain, frozen=True):
    zone: str | None
    counter: str | None
    seat: int | None
    value: int
    added: Sequence[Piece]
    removed: Sequence[Piece]


class DisputeState(_Plain, frozen=True):
    dispute_id: str
    status: DisputeStatus
    raised_by: int | None
    rewind_to: int
    reason: str
    chance: ChanceAfterRewind
    verdict: Verdict | None
    note: str | None


class Entry(_Plain, frozen=True):
    """As the API's `Entry`, with a player's id for `actor`."""

    version: int
    kind: Kind
    at: datetime
    seat: int | None
    actor: str | None
    move: str | None
    facts: Sequence[Fact]
    changes: Sequence[Change]
    status: Status
    phase: str
    to_act: Sequence[int]
    pending: Json | None
    outcome: Outcome | None
    rewound_to: int | None
    dispute_state: DisputeState | None
    note: str | None
    is_answer: bool
    instead_of: int | None
    receipt: str


class Event(_Plain, frozen=True):
    """An entry of a public match, as a spectator saw it then."""

    position: str
    match_id: str
    game: str
    origin: Origin
    label: str | None
    entry: Entry


def as_time(milliseconds: int) -> datetime:
    return _EPOCH + timedelta(0, 0, 0, milliseconds)


def as_plain(event: FeedEvent) -> Event:
    seen, match = event.entry, event.match
    changes = [
        Change(
            each.zone,
            each.counter,
            each.seat,
            each.value,
            _pieces(each.added) if each.added else (),
            _pieces(each.removed) if each.removed else (),
        )
        for each in seen.changes_without_figures
    ]
    entry = Entry(
        version=seen.version,
        kind=seen.kind,
        at=as_time(seen.at),
        seat=seen.seat,
        actor=seen.actor,
        move=seen.move,
        facts=[Fact(fact.name, fact.data) for fact in seen.facts],
        changes=changes,
        status=seen.status,
        phase=seen.phase,
        to_act=seen.to_act,
        pending=seen.pending,
        outcome=seen.outcome,
        rewound_to=seen.rewound_to,
        dispute_state=_dispute(seen.dispute) if seen.dispute else None,
        note=seen.note,
        is_answer=seen.is_answer,
        instead_of=seen.instead_of,
        receipt=seen.receipt,
    )
    return Event(str(event.cursor), str(match.id), match.terms.game, match.origin, match.terms.label, entry)


def _pieces(pieces: Sequence[TablePiece]) -> Sequence[Piece]:
    return [Piece(kind, tag or None, dict(marks) if marks else None) for kind, tag, marks in pieces]


def _dispute(dispute: Dispute) -> DisputeState:
    return DisputeState(dispute.id, *(getattr(dispute, name) for name in DisputeState.__struct_fields__[1:]))
