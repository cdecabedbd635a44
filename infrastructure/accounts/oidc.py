"""Checking the JWTs of an OpenID Connect provider."""

import json
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import jwt

from application import clock
from application.accounts.identities import Identity, ProviderUnavailable
from application.accounts.tokens import token_hash
from domain.shared.messages import Words, say
from domain.shared.refusal import Code, Refusal
from infrastructure.accounts.published_keys import ALGORITHMS, PublishedKeys

_NAME_CLAIMS = ("preferred_username", "nickname", "name")
_CLOCK_SKEW_SECONDS = 60
"""For a token that seems to come from the future. Its expiry is exact."""
_LATEST_EXPIRY = 2**40
_FAULTS: dict[type[Exception], Words] = {
    jwt.ExpiredSignatureError: say("it has expired"),
    jwt.ImmatureSignatureError: say("it is not valid yet"),
    jwt.InvalidIssuerError: say("it is from another issuer"),
    jwt.InvalidAudienceError: say("it is for another audience"),
    jwt.InvalidSignatureError: say("no key of the provider signed it"),
    jwt.InvalidAlgorithmError: say("its algorithm is not one that the provider's keys use"),
}


class OidcProvider:
    def __init__(self, keys: PublishedKeys, audiences: Collection[str]) -> None:
        self._keys, self._issuer, self._audiences = keys, keys.issuer, list(audiences)

    async def identify(self, token: str) -> Identity:
        try:
            header = jwt.get_unverified_header(token.encode(errors="replace"))
            if not any(header.get("alg") in each for each in ALGORITHMS.values()):
                raise jwt.InvalidAlgorithmError
            with suppress(jwt.InvalidSignatureError):
                return self._verified(token, header)
            await self._keys.refresh()  # The provider may have a new key.
            if not self._keys.is_reachable:
                raise ProviderUnavailable(f"the keys of {self._issuer} cannot be fetched")
            return self._verified(token, header)
        except (jwt.PyJWTError, ValueError, TypeError, OverflowError, RecursionError) as error:
            fault = say("this token is not valid: {cause}", cause=_cause_of(error))
            raise Refusal(fault, Code.UNAUTHENTICATED) from None

    def publishes(self, key: str) -> bool:
        return key in self._keys.by_name

    def _verified(self, token: str, header: dict[str, Any]) -> Identity:
        named = {
            name: key for name, key in self._keys.by_name.items() if header.get("kid") in (None, key.key_id)
        }
        usable = {name: key for name, key in named.items() if key.algorithm_name == header["alg"]}
        if header.get("kid") and named and not usable:
            raise jwt.InvalidAlgorithmError
        for name, key in usable.items():
            with suppress(jwt.InvalidSignatureError):
                return self._identity(self._claims(token, key), name)
        raise jwt.InvalidSignatureError

    def _claims(self, token: str, key: jwt.PyJWK) -> dict[str, Any]:
        claims = jwt.decode(
            token,
            key,
            algorithms=[key.algorithm_name],
            issuer=self._issuer,
            audience=self._audiences,
            leeway=_CLOCK_SKEW_SECONDS,
            options={"require": ["exp", "iss", "aud", "sub"]},
        )
        if not claims["sub"]:
            raise jwt.MissingRequiredClaimError("sub")
        if 1000 * float(claims["exp"]) <= clock.now():
            raise jwt.ExpiredSignatureError
        return claims

    def _identity(self, claims: dict[str, Any], signed_by: str) -> Identity:
        key = "oidc:" + token_hash(json.dumps([self._issuer, claims["sub"]]))
        # Some providers give an e-mail address as the user's name, and names are public.
        names = [
            name for claim in _NAME_CLAIMS if isinstance(name := claims.get(claim), str) and "@" not in name
        ]
        return Identity(key, names, int(1000 * min(float(claims["exp"]), _LATEST_EXPIRY)), signed_by)


def _cause_of(error: Exception) -> Words:
    if isinstance(error, jwt.MissingRequiredClaimError):
        return say("it lacks the claim {claim}", claim=error.claim)
    return _FAULTS.get(type(error), say("it is not a well-formed JWT"))
