"""Players who sign in with an app's own identity provider."""

from collections.abc import Sequence
from ipaddress import ip_address
from typing import NamedTuple, Protocol
from urllib.parse import urlsplit

from application.store.errors import Unavailable


class Identity(NamedTuple):
    key: str
    """The same in every token of one person, and never the same as a token's hash."""
    names: Sequence[str]
    """What the provider calls them, the best first. Nothing has checked these."""
    expires_at: int
    """In milliseconds since 1970."""
    signed_by: str
    """The provider's key."""


class ProviderUnavailable(Unavailable):
    """A token needs a key that the provider cannot be asked for."""


class IdentityProvider(Protocol):
    async def identify(self, token: str) -> Identity:
        """Raises a `Refusal` that says what is wrong with the token."""

    def publishes(self, key: str) -> bool:
        """False once the provider has withdrawn that key."""


def is_safe_address(url: str) -> bool:
    """Whether keys may be fetched from it: nobody on the way can change them."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return bool(parts.hostname) and (parts.scheme == "https" or (parts.scheme == "http" and is_loopback(url)))


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
