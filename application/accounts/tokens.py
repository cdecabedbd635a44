"""The tokens that prove who is calling. Only their hashes are stored."""

import hashlib
import secrets


def token_hash(token: str) -> str:
    """Tokens are 256 random bits, so a fast hash protects them as well as a slow one would."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(32)
