"""What a sound record shows: who played and won, who signed what, and what an arbiter should doubt."""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from itertools import pairwise

from msgspec import Struct

from application.evidence.statements import KeptReceipt
from application.records.verifying import Verified
from domain.match import acts, chain
from domain.match.commands import AnswerDispute, AnswerDraw
from domain.match.entries import Entry, Kind
from domain.match.match import Match
from domain.match.state import Seat
from domain.shared.jws import PublicKey
from domain.shared.words import snake_case
from domain.table.state import Outcome


class Doubt(StrEnum):
    UNSIGNED_RECORD = "UNSIGNED_RECORD"
    SCRIBES_WORD = "SCRIBES_WORD"
    NOT_DEALT = "NOT_DEALT"
    FORKED = "FORKED"
    NO_ENTROPY = "NO_ENTROPY"
    UNSIGNED_CONCESSION = "UNSIGNED_CONCESSION"
    RESULT_CHANGED = "RESULT_CHANGED"


class Fault(StrEnum):
    """Why a record that is sound in itself fails against what its reader holds."""

    UNTRUSTED = "UNTRUSTED"
    OTHER_MATCH = "OTHER_MATCH"
    NOT_IN_CHAIN = "NOT_IN_CHAIN"
    TWO_STORIES = "TWO_STORIES"


class Caution(Struct, frozen=True):
    code: Doubt
    version: int | None = None
    seat: int | None = None
    command: str | None = None
    earlier: Outcome | None = None
    """The result that was changed."""
    after_receipt: int | None = None
    """The version of the last given receipt from before that change."""
    source: str | None = None
    receipt: str | None = None
    """The match that a fork says it plays on from, and that match's receipt at `version`."""


class SeatVerdict(Struct, frozen=True):
    seat: int
    player: str | None
    name: str | None
    bot: bool
    key: str | None
    countersigned: bool
    """Whether its key signed its acceptance of the final result."""


class ReceiptVerdict(Struct, frozen=True):
    receipt: str
    version: int | None
    signed_by: str | None
    fault: Fault | None


class Verdict(Struct, frozen=True):
    """docs/evidence.md describes each field."""

    sound: bool
    fault: Fault | None
    match: str
    game: str
    entries: int
    moves: int
    receipt: str
    outcome: Outcome | None
    seats: list[SeatVerdict]
    scribe: str | None
    """The name of whoever entered a match at a physical table."""
    signed_by: str | None
    trusted: bool
    receipts: list[ReceiptVerdict]
    warnings: list[Caution]


def judge(
    record: Verified, receipts: Sequence[KeptReceipt] = (), keys: Collection[PublicKey] | None = None
) -> Verdict:
    """With `keys`, one of them must have signed the record."""
    match, signer = record.applied[-1].after, record.signer
    trusted = signer in (keys or ())
    servers_keys = {signer, *(keys if keys and trusted else ())} - {None}
    checked = [_receipt_verdict(record, each, each.signer in servers_keys) for each in receipts]
    faults = [each.fault for each in checked if each.fault]
    if keys is not None and not trusted:
        faults.append(Fault.UNTRUSTED)
    vouched = [each.version for each in checked if each.version is not None and not each.fault]
    return Verdict(
        sound=not faults,
        fault=Fault.TWO_STORIES if Fault.TWO_STORIES in faults else next(iter(faults), None),
        match=str(match.id),
        game=match.terms.game,
        entries=match.version,
        moves=match.state.moves,
        receipt=match.state.receipt.hex(),
        outcome=match.outcome,
        seats=[_seat_verdict(record, seat) for seat in match.seats],
        scribe=match.scribe and record.players[match.scribe],
        signed_by=signer and signer.id,
        trusted=trusted,
        receipts=checked,
        warnings=[
            *_about_the_whole(match, signer),
            *_unsigned_concessions(record),
            *_changes(record, vouched),
        ],
    )


def version_of(record: Verified, receipt: str) -> int | None:
    """The commitment counts as the receipt of version 0."""
    seed = record.applied[0].after.setup.seed
    links = [chain.commitment(seed), *(each.event.receipt for each in record.applied)]
    return next((version for version, link in enumerate(links) if link.hex() == receipt), None)


def _receipt_verdict(record: Verified, kept: KeptReceipt, is_same_server: bool) -> ReceiptVerdict:
    found, fault = version_of(record, kept.receipt), None
    if kept.match not in (None, record.applied[0].after.id):
        fault = Fault.OTHER_MATCH
    elif found is None or kept.version not in (None, found):
        fault = Fault.TWO_STORIES if is_same_server else Fault.NOT_IN_CHAIN
    return ReceiptVerdict(
        kept.receipt, kept.version if fault else found, kept.signer and kept.signer.id, fault
    )


def _seat_verdict(record: Verified, seat: Seat) -> SeatVerdict:
    entries = (each.event.entry for each in reversed(record.applied))
    acceptances = (each for each in entries if each.kind is Kind.RESULT_ACCEPTED and each.seat == seat.number)
    return SeatVerdict(
        seat=seat.number,
        player=seat.player,
        name=record.players[seat.player] if seat.player else seat.name,
        bot=seat.is_bot,
        key=seat.key and PublicKey(seat.key).id,
        countersigned=seat.accepted and next(acceptances).signature is not None,
    )


def _about_the_whole(match: Match, signer: PublicKey | None) -> Iterator[Caution]:
    if signer is None:
        yield Caution(Doubt.UNSIGNED_RECORD)
    if match.terms.simulated or match.terms.position is not None:
        yield Caution(Doubt.NOT_DEALT)
    if (fork := match.terms.fork) is not None:
        yield Caution(Doubt.FORKED, fork.version, source=fork.match, receipt=fork.receipt)
    if match.scribe is not None:
        yield Caution(Doubt.SCRIBES_WORD)
    elif match.state.started is not None and not match.terms.simulated:
        if not any(seat.entropy for seat in match.seats):
            yield Caution(Doubt.NO_ENTROPY)
        else:
            yield from (
                Caution(Doubt.NO_ENTROPY, seat=s.number)
                for s in match.seats
                if s.player and not (s.entropy or s.absent)
            )


def _unsigned_concessions(record: Verified) -> Iterator[Caution]:
    for applied in record.applied:
        entry = applied.event.entry
        if _gives_something_away(entry) and not entry.signature and acts.key_of(applied.before, entry.actor):
            command = snake_case(type(entry.command).__name__)
            yield Caution(Doubt.UNSIGNED_CONCESSION, entry.version, entry.seat, command)


def _gives_something_away(entry: Entry) -> bool:
    """An objection keeps things as they are."""
    is_objection = isinstance(entry.command, AnswerDispute | AnswerDraw) and not entry.command.agree
    return isinstance(entry.command, acts.SIGNABLE) and not is_objection


def _changes(record: Verified, vouched: Sequence[int]) -> Iterator[Caution]:
    final = record.applied[-1].after.outcome
    for before, after in pairwise(each.after for each in record.applied):
        earlier = before.outcome
        if earlier and final and after.outcome != earlier and _places(earlier) != _places(final):
            last = max((version for version in vouched if version < after.version), default=None)
            yield Caution(Doubt.RESULT_CHANGED, after.version, earlier=earlier, after_receipt=last)


def _places(outcome: Outcome) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return tuple(outcome.winners), tuple(outcome.ranks)
