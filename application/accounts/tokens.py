"""The tokens and codes that prove who is calling. Only their hashes are stored."""

import hashlib
import secrets
import unicodedata

DEVICE_CODE_LENGTH = 10
RECOVERY_CODE_LENGTH = 25
"""Each character is 5 bits."""

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREADINGS = str.maketrans("ILO", "110")
"""Crockford's base 32 has none of these three letters."""
_GROUP = 5


def token_hash(token: str) -> str:
    """Tokens are 256 random bits, so a fast hash protects them as well as a slow one would."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_code(length: int) -> str:
    """For a person to copy, such as `7GX2M-Q0RD4`."""
    code = "".join(secrets.choice(_ALPHABET) for _ in range(length))
    return "-".join(code[start : start + _GROUP] for start in range(0, length, _GROUP))


def code_hash(typed: str) -> str:
    """Case, spaces and dashes do not matter."""
    characters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed)))
    return token_hash(characters.upper().translate(_MISREADINGS))
