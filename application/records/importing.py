"""Storing verified records."""

from collections.abc import Sequence
from uuid import UUID

from application.accounts.ports import Accounts
from application.evidence.ports import ImportedSignature, ImportedSignatures
from application.matches.repository import MatchRepository
from application.records.verifying import Verified
from application.store.errors import Conflict
from domain.match.dispute import OPERATOR
from domain.match.match import Match
from domain.shared.messages import say
from domain.shared.refusal import invalid


def store_records(
    records: Sequence[Verified], matches: MatchRepository, accounts: Accounts, signatures: ImportedSignatures
) -> list[Match]:
    """Store all that are new, in one transaction, and return those."""
    try:
        new = _store_new(records, matches)
    except Conflict:  # Another import stored one of them meanwhile.
        new = _store_new(records, matches)
    names = {
        player: name for record in records for player, name in record.players.items() if player != OPERATOR
    }
    accounts.add_imported_names(names)
    for record in records:
        if record.signature is not None:
            signatures.keep(record.applied[0].after.id, ImportedSignature(record.signature, record.players))
    return [record.applied[-1].after for record in new]


def _store_new(records: Sequence[Verified], matches: MatchRepository) -> list[Verified]:
    new: dict[UUID, Verified] = {}
    for record in records:
        match = record.applied[-1].after
        same_id = new[match.id].applied[-1].after if match.id in new else matches.get(match.id)
        if same_id is None:
            new[match.id] = record
        elif same_id.state.receipt != match.state.receipt:
            raise invalid(
                say("a different match already has the id {id}; nothing was imported", id=str(match.id))
            )
    if applied := [each for record in new.values() for each in record.applied]:
        matches.save(applied)
    return list(new.values())
