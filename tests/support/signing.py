"""A seat's key, as a client would use it: with a stock library, and none of Ludolog's code."""

import json
from hashlib import sha256
from typing import Any

import jwt
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jwt.algorithms import OKPAlgorithm
from jwt.utils import base64url_encode

from tests.support.client import Client, Json


class SeatKey:
    def __init__(self, seed: str) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(sha256(seed.encode()).digest())
        self.jwk = OKPAlgorithm.to_jwk(self._key.public_key(), as_dict=True)

    def sign(self, claims: Json, kind: str = "ludolog-act") -> str:
        return jwt.encode(claims, self._key, "EdDSA", {"typ": kind})

    def as_a_server(self, kind: str, claims: Json) -> str:
        thumbprint = sha256(json.dumps(self.jwk, sort_keys=True, separators=(",", ":")).encode()).digest()
        header = {"typ": kind, "jwk": self.jwk, "kid": base64url_encode(thumbprint).decode()}
        return jwt.encode(claims, self._key, "EdDSA", header)


def key_of(player: Client) -> SeatKey:
    return SeatKey(str(player.id))


def start_with_keys(players: list[Client], game: str = "duel", **settings: Any) -> str:
    match = players[0].create(game, len(players), **settings)
    for player in players:
        player.join(match, entropy=player.name, publicKey=key_of(player).jwk)
    return match


def act(player: Client, match: str, name: str, **fields: Any) -> Json:
    """The claims of a command, over the match as it is now."""
    return {"match": match, **player.match(match, "version receipt"), "command": {"name": name, **fields}}


def signature(player: Client, match: str, name: str, **fields: Any) -> str:
    return key_of(player).sign(act(player, match, name, **fields))


def countersign(players: list[Client], match: str) -> None:
    for player in players:
        player.accept(match, signature=signature(player, match, "accept_result"))


def signed_receipt(viewer: Client, match: str) -> str:
    return str(viewer.match(match, "signedReceipt")["signedReceipt"])


def published_keys(viewer: Client) -> Json:
    return dict(viewer.http.get("/.well-known/jwks.json").raise_for_status().json())
