"""Compact JSON Web Signatures with Ed25519 (RFC 7515 and 8037), which any JOSE library can check."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import sha256
from typing import NamedTuple

import jwt
import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from domain.shared.canonical import Json, canonical, nested_deeper_than
from domain.shared.messages import say
from domain.shared.refusal import invalid

_ALGORITHMS = ["EdDSA"]
_JWS = jwt.PyJWS(_ALGORITHMS)
_COMPACT = re.compile(r"[\w-]+\.[\w-]+\.[\w-]{85}[AQgw]", re.ASCII)
_KEY = re.compile(r"[\w-]{42}[AEIMQUYcgkosw048]", re.ASCII)
"""In each, the last character has bits to spare. They must be zero, so that the bytes have one spelling."""
_DEEPEST = 8

_PRIME = 2**255 - 19
_Y_OF_ORDER_8 = 2707385501144840649318225287225658788936804267575313519463743609750303402022
_WEAK = {0, 1, _PRIME - 1, _Y_OF_ORDER_8, _PRIME - _Y_OF_ORDER_8}
"""The points of small order, by their y. Anyone can sign for such a key."""


class PublicKey(NamedTuple):
    x: str
    """Its 32 bytes in base64url, as in a JWK."""

    @classmethod
    def checked(cls, x: object) -> "PublicKey":
        if not (isinstance(x, str) and _KEY.fullmatch(x)):
            raise invalid("a public key's `x` is 32 bytes in base64url, with no padding")
        if int.from_bytes(decoded(x), "little") % 2**255 % _PRIME in _WEAK:
            raise invalid("anyone could sign for this public key; generate another")
        return cls(x)

    @classmethod
    def from_jwk(cls, jwk: object) -> "PublicKey":
        if not (isinstance(jwk, dict) and jwk.get("kty") == "OKP" and jwk.get("crv") == "Ed25519"):
            raise invalid('a public key is a JWK with "kty": "OKP" and "crv": "Ed25519"')
        if "d" in jwk:
            raise invalid("this is a private key; give only its public half, with no `d`")
        return cls.checked(jwk.get("x"))

    @property
    def jwk(self) -> Json:
        return {"crv": "Ed25519", "kty": "OKP", "x": self.x}

    @property
    def id(self) -> str:
        """Its thumbprint (RFC 7638), which no other key can have."""
        return encoded(sha256(canonical(self.jwk)).digest())


class PrivateKey:
    def __init__(self, key: Ed25519PrivateKey) -> None:
        self._key = key
        self.public = PublicKey(encoded(key.public_key().public_bytes_raw()))
        self._naming = {"kid": self.public.id, "jwk": self.public.jwk}

    @classmethod
    def generate(cls) -> "PrivateKey":
        return cls(Ed25519PrivateKey.generate())

    @classmethod
    def from_secret(cls, secret: str) -> "PrivateKey":
        return cls(Ed25519PrivateKey.from_private_bytes(decoded(secret)))

    @property
    def secret(self) -> str:
        """As the `d` of a JWK."""
        return encoded(self._key.private_bytes_raw())

    def sign(self, kind: str, claims: Json) -> str:
        """The same claims always give the same text. `kind` keeps one sort of statement from passing for another."""
        return _JWS.encode(canonical(claims), self._key, _ALGORITHMS[0], {"typ": kind, **self._naming})


def signer_of(signature: str) -> PublicKey:
    """The key that a signature carries. Whose key that is, only its reader can know."""
    header = _part(signature, 0)
    key = PublicKey.from_jwk(header.get("jwk"))
    if header.get("kid") != key.id:
        raise invalid("the signature's `kid` is not that of the key that it carries")
    return key


def claims_of(signature: str, kind: str, key: PublicKey) -> Json:
    """What the key has signed. Raises a refusal if it has not."""
    header = _part(signature, 0)
    if header.get("typ") != kind or header.get("alg") not in _ALGORITHMS or header.keys() & {"b64", "crit"}:
        raise invalid(
            say(
                'the signature\'s header must have "alg": "EdDSA" and "typ": "{kind}", and no extension',
                kind=kind,
            )
        )
    try:
        _JWS.decode(signature, Ed25519PublicKey.from_public_bytes(decoded(key.x)), _ALGORITHMS)
    except jwt.PyJWTError:
        raise invalid(say("the key {id} did not make this signature", id=key.id)) from None
    return _part(signature, 1)


def encoded(data: bytes) -> str:
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def _part(signature: str, index: int) -> Json:
    try:
        if _COMPACT.fullmatch(signature):
            text = decoded(signature.split(".")[index])
            if not nested_deeper_than(_DEEPEST, text):
                return msgspec.json.decode(text, type=Json)
    except ValueError:
        pass
    raise invalid("a signature is a compact JWS by an Ed25519 key, with a JSON object as its payload")
