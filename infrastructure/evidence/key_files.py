"""Keys in files: the server's own secret one, and the public ones that a reader trusts."""

import json
import os
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from domain.shared.jws import PrivateKey, PublicKey
from domain.shared.refusal import Refusal

_LARGEST_FILE = 2**20


class BadFile(Exception):
    """Its message names the file and the cause."""


def signing_key_in(path: Path) -> PrivateKey:
    """The file is made if there is none."""
    try:
        if not path.exists():
            _make(path)
        key = serialization.load_pem_private_key(text_in(path).encode(), password=None)
    except OSError as error:
        raise BadFile(f"the signing key {path} cannot be made: {error.strerror}") from None
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise BadFile(f"{path} is not an Ed25519 private key in PEM, with no passphrase")
    return PrivateKey(key)


def trusted_keys_in(path: Path) -> list[PublicKey]:
    """A JWK Set, or one JWK. Keys of other types are passed over."""
    try:
        found = json.loads(text_in(path))
        jwks = [each for each in found.get("keys", [found]) if each.get("crv") == "Ed25519"]
    except (ValueError, AttributeError, TypeError, RecursionError):
        raise BadFile(f"{path} is not a JWK Set, such as a server gives at /.well-known/jwks.json") from None
    if not jwks:
        raise BadFile(f"{path} holds no Ed25519 key")
    try:
        return [PublicKey.from_jwk(each) for each in jwks]
    except Refusal as refusal:
        raise BadFile(f"{path}: {refusal}") from None


def text_in(path: Path) -> str:
    """A small file, in UTF-8 or UTF-16."""
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise BadFile(f"{path} cannot be read: {error.strerror}") from None
    if len(data) > _LARGEST_FILE:
        raise BadFile(f"{path} is larger than the limit of 1 MiB")
    return data.decode(json.detect_encoding(data), "replace").strip("\x00\x1a")


def _make(path: Path) -> None:
    """It appears whole, for its owner alone. Of several processes that make it at once, the first wins."""
    pem = Ed25519PrivateKey.generate().private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    with NamedTemporaryFile(dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(pem)
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)
