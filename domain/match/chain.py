"""The hash chain that binds every entry to the seed's commitment. docs/record.md gives the formulas."""

from hashlib import sha256

from domain.table.chance import hmac_sha256

SEED_BYTES = 32


def commitment(seed: bytes) -> bytes:
    return sha256(seed).digest()


def receipt(seed: bytes, previous: bytes, version: int, canonical_entry: bytes) -> bytes:
    """The link after `previous`. The salt stops anyone from guessing a hidden card from a receipt."""
    salt = hmac_sha256(seed, b"salt:%d" % version)
    return sha256(previous + salt + canonical_entry).digest()
