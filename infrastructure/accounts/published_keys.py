"""The keys that an OpenID Connect provider signs with. They are found by discovery, and may rotate."""

import asyncio
import json
import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from time import monotonic
from typing import Any

import httpx
import jwt

from application.accounts.identities import is_loopback, is_safe_address
from application.accounts.tokens import token_hash

SECONDS_BETWEEN_REFRESHES = 300
"""A key that the provider has withdrawn works for this long at most, if the provider can be reached."""

ALGORITHMS = {
    "RSA": ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512"),
    "P-256": ("ES256",),
    "P-384": ("ES384",),
    "P-521": ("ES512",),
    "Ed25519": ("EdDSA",),
    "Ed448": ("EdDSA",),
}
"""By a key's curve or type. None is symmetric: a public key must never serve as a shared secret."""
_SECONDS_BETWEEN_FETCHES = 1
_SECONDS_TO_FETCH = 3
_LARGEST_DOCUMENT = 1024 * 1024

logger = logging.getLogger(__name__)


class PublishedKeys:
    def __init__(self, issuer: str, on_withdrawal: Callable[[], None]) -> None:
        self.issuer = issuer
        self._on_withdrawal = on_withdrawal
        self.by_name: dict[str, jwt.PyJWK] = {}
        """One for each algorithm that a published key may be used with. A name is a hash of the two."""
        self._fetching = asyncio.Lock()
        self._fetched_at = float("-inf")
        """When the last fetch began."""
        self._failed_at = float("-inf")
        self._certificates = httpx.create_ssl_context()
        """Reading every root certificate takes too long to do for each fetch."""

    @property
    def is_reachable(self) -> bool:
        """Whether the last fetch worked."""
        return self._failed_at < self._fetched_at

    async def keep_fresh(self) -> None:
        """Runs until cancelled."""
        while True:
            await self.refresh()
            await asyncio.sleep(SECONDS_BETWEEN_REFRESHES)

    async def refresh(self) -> None:
        """Callers share one fetch, and fetches keep apart, so forged tokens cannot flood the provider."""
        asked_at = monotonic()
        async with self._fetching:
            if self._fetched_at >= asked_at or self._failed_at >= asked_at:
                return
            await asyncio.sleep(max(self._fetched_at + _SECONDS_BETWEEN_FETCHES - monotonic(), 0))
            self._fetched_at = monotonic()
            try:
                async with asyncio.timeout(_SECONDS_TO_FETCH):
                    keys = dict(_signing_keys(await self._published_keys()))
            except (httpx.HTTPError, httpx.InvalidURL, TimeoutError, ValueError, RecursionError) as error:
                logger.warning("the keys of %s cannot be fetched: %s", self.issuer, str(error) or "no answer")
                self._failed_at = monotonic()
                return
            withdrawn, self.by_name = self.by_name.keys() - keys.keys(), keys
            if withdrawn:
                self._on_withdrawal()

    async def _published_keys(self) -> list[Any]:
        found = await self._document(f"{self.issuer.rstrip('/')}/.well-known/openid-configuration")
        if found.get("issuer") != self.issuer:
            raise ValueError(f"it calls itself {found.get('issuer')!r}, and --oidc-issuer must be just that")
        address = str(found.get("jwks_uri"))
        if not is_safe_address(address) or (is_loopback(address) and not is_loopback(self.issuer)):
            raise ValueError(f"its jwks_uri, {address!r}, is not a public https address")
        if not isinstance(keys := (await self._document(address)).get("keys"), list):
            raise ValueError(f"{address} is not a set of keys")
        return keys

    async def _document(self, address: str) -> dict[str, Any]:
        body = bytearray()
        client = httpx.AsyncClient(verify=self._certificates, trust_env=not is_loopback(address))
        async with client, client.stream("GET", address) as response:
            async for chunk in response.raise_for_status().aiter_bytes():
                body += chunk
                if len(body) > _LARGEST_DOCUMENT:
                    raise ValueError(f"{address} is larger than {_LARGEST_DOCUMENT} bytes")
        if not isinstance(document := json.loads(body), dict):
            raise ValueError(f"{address} is not a JSON object")
        return document


def _signing_keys(published: list[Any]) -> Iterator[tuple[str, jwt.PyJWK]]:
    """A key that is for encryption, of an unknown kind or malformed is passed over."""
    for jwk in published:
        with suppress(jwt.PyJWTError, AttributeError, KeyError, TypeError, ValueError):
            for algorithm in ALGORITHMS[jwk.get("crv") or jwk["kty"]]:
                if jwk.get("use", "sig") == "sig" and jwk.get("alg", algorithm) == algorithm:
                    yield token_hash(json.dumps([jwk, algorithm], sort_keys=True)), jwt.PyJWK(jwk, algorithm)
