"""The two things that a server signs: a receipt, and a sealed match with its result and names."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

import msgspec

from domain.match.match import Match
from domain.shared import jws
from domain.shared.canonical import Json, plain
from domain.shared.refusal import invalid

RECEIPT = "ludolog-receipt"
RECORD = "ludolog-record"

_HASH = re.compile("[0-9a-f]{64}")


def receipt_claims(match_id: UUID, version: int, receipt: str) -> Json:
    """The commitment is the receipt of version 0."""
    return {"match": str(match_id), "version": version, "receipt": receipt}


def record_claims(match: Match, names: Mapping[str, str]) -> Json:
    return {
        **receipt_claims(match.id, match.version, match.state.receipt.hex()),
        "game": match.terms.game,
        "outcome": plain(match.outcome),
        "seats": [seat.player for seat in match.seats],
        "players": dict(names),
    }


class _ReceiptClaims(msgspec.Struct):
    match: UUID
    version: int
    receipt: str


class KeptReceipt(NamedTuple):
    """One that someone kept from a live match. A bare one says nothing of where it came from."""

    receipt: str
    match: UUID | None = None
    version: int | None = None
    signer: jws.PublicKey | None = None

    @classmethod
    def read(cls, text: str) -> "KeptReceipt":
        """Raises a refusal unless it is a receipt in hex, or a signed one whose signature holds."""
        if _HASH.fullmatch(bare := text.strip().lower()):
            return cls(bare)
        if text.count(".") != 2:
            raise invalid("a receipt is 64 hex digits, or a signed receipt")
        signer = jws.signer_of(text.strip())
        try:
            claims = msgspec.convert(jws.claims_of(text.strip(), RECEIPT, signer), _ReceiptClaims)
        except msgspec.ValidationError:
            claims = None
        if claims is None or not _HASH.fullmatch(claims.receipt):
            raise invalid("a signed receipt names a match, a version and a receipt")
        return cls(claims.receipt, claims.match, claims.version, signer)
