"""Storing verified records."""

from collections.abc import Sequence
from uuid import UUID

from application.archive import Archive, snapshots_among
from application.ports import Accounts, Conflict
from application.records.verifying import Verified
from domain.match.dispute import OPERATOR
from domain.match.match import Match
from domain.shared.refusal import invalid


def store_records(records: Sequence[Verified], archive: Archive, accounts: Accounts) -> list[Match]:
    """Store all that are new, in one transaction, and return those."""
    try:
        new = _store_new(records, archive)
    except Conflict:  # Another import stored one of them meanwhile.
        new = _store_new(records, archive)
    names = {
        player: name for record in records for player, name in record.players.items() if player != OPERATOR
    }
    accounts.remember(names)
    return [record.moments[-1].match for record in new]


def _store_new(records: Sequence[Verified], archive: Archive) -> list[Verified]:
    new: dict[UUID, Verified] = {}
    for record in records:
        match = record.moments[-1].match
        same_id = new[match.id].moments[-1].match if match.id in new else archive.match(match.id)
        if same_id is None:
            new[match.id] = record
        elif same_id.state.receipt != match.state.receipt:
            raise invalid(f"a different match already has the id {match.id}; nothing was imported")
    if moments := [moment for record in new.values() for moment in record.moments]:
        archive.store([moment.event for moment in moments], snapshots_among(moments))
    return list(new.values())
