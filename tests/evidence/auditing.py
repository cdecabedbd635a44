"""An arbiter at the command line, and an operator who forges with the server's own key and seed."""

import hmac
import json
import runpy
from hashlib import sha256

import jwt
from click.testing import CliRunner
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jwt.utils import base64url_decode

from ludolog.cli import main
from tests.support.server import REPOSITORY
from tests.support.signing import published_keys
from tests.support.stores import execute
from tests.support.whole_matches import download_record

CHECKER = runpy.run_path(str(REPOSITORY / "docs/check_record.py"))


def lines_of(viewer, match):
    return [json.loads(line) for line in download_record(viewer, match).splitlines()]


class Audit:
    """Of records from one server, whose keys were fetched beforehand."""

    def __init__(self, folder, server):
        self.record, self.keys = folder / "record.jsonl", folder / "keys.json"
        self.keys.write_text(json.dumps(published_keys(server.client())))

    def run(self, lines, *flags):
        self.record.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
        return CliRunner().invoke(
            main, ["verify", str(self.record), *map(str, flags)], catch_exceptions=False
        )

    def verdict(self, lines, *flags):
        result = self.run(lines, "--json", "--key", self.keys, *flags)
        verdict = json.loads(result.stdout)
        assert result.exit_code == (0 if verdict["sound"] else 1)
        return verdict

    def by_the_stand_alone_checker(self):
        """Its exit code for the last record."""
        return CHECKER["main"](str(self.record), str(self.keys))


def doubts(verdict):
    return [warning["code"] for warning in verdict["warnings"]]


def forged(server, lines, **claims):
    """The lines, as they have been edited, with a whole new chain and the server's signature."""
    header, *entries = lines
    seed, receipt = bytes.fromhex(header["seed"]), bytes.fromhex(header["commitment"])
    for version, entry in enumerate(entries, start=1):
        entry.pop("receipt", None)
        salt = hmac.digest(seed, b"salt:%d" % version, "sha256")
        receipt = sha256(receipt + salt + CHECKER["canonical"](entry)).digest()
        entry["receipt"] = receipt.hex()
    ((secret,),) = execute(server.database, "SELECT secret FROM signing_keys WHERE in_use")
    old = jwt.decode_complete(header["signature"], options={"verify_signature": False})
    claims = old["payload"] | {"receipt": receipt.hex(), "version": len(entries)} | claims
    key = Ed25519PrivateKey.from_private_bytes(base64url_decode(secret))
    return [header | {"signature": jwt.encode(claims, key, "EdDSA", old["header"])}, *entries]
