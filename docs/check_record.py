"""Check a Ludolog record's commitment, chain, draws and signatures: python check_record.py RECORD [KEYS]

KEYS is a server's JWK Set, one of which must then have signed the record. This needs only the standard library,
and knows no game's rules. record.md gives the formulas, and evidence.md what is signed.
"""

import gzip
import hmac
import json
import re
import sys
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import sha256, sha512
from pathlib import Path
from typing import Any

PRIME, ORDER = 2**255 - 19, 2**252 + 27742317777372353535851937790883648493
D = -121665 * pow(121666, -1, PRIME)
"""Ed25519's curve is -x^2 + y^2 = 1 + D x^2 y^2 modulo PRIME, and its base point has this ORDER (RFC 8032)."""

Point = tuple[int, int]


class Unsound(Exception):
    """Its arguments are the first bad version and what is wrong with it."""


def canonical(value: object) -> bytes:
    """RFC 8785, for values with ASCII keys and no floats."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def below(key: bytes, cursor: tuple[int, int], bound: int) -> tuple[int, tuple[int, int]]:
    """A draw, and the cursor after it."""
    epoch, index = cursor
    while True:
        number = int.from_bytes(hmac.digest(key, b"%d:%d" % (epoch, index), "sha256")[:8], "big")
        index += 1
        if number < 2**64 - 2**64 % bound:
            return number % bound, (epoch, index)


def check(header: dict[str, Any], entries: list[dict[str, Any]]) -> str:
    """The last receipt of a record that passes."""
    seed = bytes.fromhex(header["seed"])
    receipt = sha256(seed).digest()
    if receipt.hex() != header["commitment"].lower():
        raise Unsound(1, "the seed does not match the commitment")
    key, entropies = b"", {}
    cursors = [(0, 0)]  # By version: where chance stood after that entry.
    for version, line in enumerate(entries, start=1):
        entry = {name: value for name, value in line.items() if name != "receipt"}
        salt = hmac.digest(seed, b"salt:%d" % version, "sha256")
        receipt = sha256(receipt + salt + canonical(entry)).digest()
        if entry.get("version") != version or receipt.hex() != str(line.get("receipt")).lower():
            raise Unsound(version, "the chain is broken")
        cursor = cursors[-1]
        if entry["kind"] in ("JOINED", "ABSENT"):  # Whoever fills a seat last holds it.
            entropies[entry["seat"]] = entry.get("entropy", "")
        elif entry["kind"] == "STARTED":
            in_order = [entropies[seat] for seat in sorted(entropies)]
            key = hmac.digest(seed, b"chance:" + canonical(in_order), "sha256")
        elif entry["kind"] == "REWOUND":
            if not 1 <= entry["to"] < version:
                raise Unsound(version, "it rewinds to no earlier version")
            cursor = (version, 0) if entry["chance"] == "FRESH" else cursors[entry["to"]]
        for bound, claimed in entry["draws"]:
            if not 1 <= bound < 2**53:
                raise Unsound(version, f"nothing can be drawn below {bound}")
            drawn, cursor = below(key, cursor, bound)
            if drawn != claimed:
                raise Unsound(version, f"below({bound}) gives {drawn}, not {claimed}")
        cursors.append(cursor)
    if not entries or entries[-1]["kind"] != "SEALED":
        raise Unsound(len(entries) + 1, "the record stops before the match is sealed")
    return receipt.hex()


def point(data: bytes) -> Point:
    """From y, and in the top bit whether x is odd."""
    odd, y = divmod(int.from_bytes(data, "little"), 2**255)
    square = (y * y - 1) * pow(D * y * y + 1, -1, PRIME) % PRIME
    root = pow(square, (PRIME + 3) // 8, PRIME)
    for x in (root, root * pow(2, (PRIME - 1) // 4, PRIME) % PRIME):
        if x * x % PRIME == square and y < PRIME:
            return (x if x % 2 == odd else -x % PRIME), y
    raise ValueError("no such point")


def add(p: Point, q: Point) -> Point:
    twist = D * p[0] * q[0] * p[1] * q[1]
    x, y = p[0] * q[1] + p[1] * q[0], p[0] * q[0] + p[1] * q[1]
    return x * pow(1 + twist, -1, PRIME) % PRIME, y * pow(1 - twist, -1, PRIME) % PRIME


def times(count: int, p: Point) -> Point:
    total = (0, 1)
    for bit in f"{count:b}":
        total = add(add(total, total), p) if bit == "1" else add(total, total)
    return total


def decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def signed(jws: str, kind: str, x: str) -> dict[str, Any]:
    """The claims of a JWS of this kind, if the Ed25519 key `x` made it; else none."""
    try:
        header, claims, signature = map(decoded, jws.split("."))
        key, r, s = decoded(x), signature[:32], int.from_bytes(signature[32:], "little")
        challenge = int.from_bytes(sha512(r + key + jws.rpartition(".")[0].encode()).digest(), "little")
        base = point((4 * pow(5, -1, PRIME) % PRIME).to_bytes(32, "little"))
        holds = s < ORDER and times(s, base) == add(point(r), times(challenge % ORDER, point(key)))
        is_weak = times(8, point(key)) == (0, 1)
        return dict(json.loads(claims)) if holds and not is_weak and json.loads(header)["typ"] == kind else {}
    except (ValueError, LookupError):
        return {}


def check_seats_signatures(match: str, entries: list[dict[str, Any]]) -> int:
    """How many there are."""
    keys = {}
    for version, entry in enumerate(entries, start=1):
        if entry["kind"] == "JOINED":
            keys[entry["seat"]] = entry["command"].get("key", "")
        if "signature" not in entry:
            continue
        claims = signed(entry["signature"], "ludolog-act", keys.get(entry.get("seat"), ""))
        if claims.get("version") not in range(1, version):
            raise Unsound(version, "the seat's key did not sign this")
        seen, *since = entries[claims["version"] - 1 : version - 1]
        expected = {"match": match, "receipt": seen["receipt"].lower(), "command": entry["command"]}
        if claims | expected != claims:
            raise Unsound(version, "the seat signed something else")
        for other in since:
            name = (other["command"] or {}).get("name")
            is_routine = name in ("play", "bot_play", "accept_result", "answer_dispute")
            if not is_routine or other["actor"] == entry["actor"] or other["status"] != seen["status"]:
                raise Unsound(version, "the seat signed this at another point of the match")
    return sum("signature" in entry for entry in entries)


def check_servers_signature(header: dict[str, Any], entries: list[dict[str, Any]]) -> str:
    """The `x` of the key that made it."""
    x = json.loads(decoded(header["signature"].split(".")[0]))["jwk"]["x"]
    claims = signed(header["signature"], "ludolog-record", x)
    flows = [change["flow"] for entry in entries for change in entry["changes"] if "flow" in change]
    expected = {
        "match": header["match"].lower(),
        "game": header["game"],
        "receipt": entries[-1]["receipt"].lower(),
        "outcome": [flow["outcome"] for flow in flows if "outcome" in flow][-1],
        "players": {player.lower(): name for player, name in header["players"].items()},
    }
    if claims | expected != claims:
        raise Unsound(1, "the server's signature is not over this record")
    return str(x)


def objects_in(text: str) -> list[dict[str, Any]]:
    """One a line, pretty-printed or in an array; and perhaps in a Markdown fence."""
    before, *fenced = re.split(r"(?m)^[ \t]*(?:```|~~~).*$", text)
    if len(fenced) > 2:
        raise ValueError("there are several fenced blocks")
    text, at, objects = fenced[0] if fenced else before, 0, []
    while following := re.compile(r"[^\s,\[\]]").search(text, at):
        value, at = json.JSONDecoder().raw_decode(text, following.start())
        objects.append(value)
    return objects


def main(path: str, keys_path: str | None = None) -> int:
    try:
        data = Path(path).read_bytes()
        data = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
        header, *entries = objects_in(data.decode(json.detect_encoding(data)))
        if header["format"] != "ludolog-record" or header["version"] not in (1, 2):
            raise ValueError("this checker reads versions 1 and 2 of the ludolog-record format")
        receipt, by_seats = check(header, entries), check_seats_signatures(header["match"].lower(), entries)
        x = check_servers_signature(header, entries) if "signature" in header else None
        if keys_path and x not in [
            key.get("x", "") for key in json.loads(Path(keys_path).read_bytes())["keys"]
        ]:
            raise Unsound(1, "none of the given keys signed the record")
        print("The commitment, chain and draws hold. Last receipt:", receipt)
        kid = urlsafe_b64encode(sha256(canonical({"crv": "Ed25519", "kty": "OKP", "x": x})).digest()).rstrip(
            b"="
        )
        print(f"Signed by the key {kid.decode()}." if x else "Unsigned.", "Signatures by seats:", by_seats)
    except Unsound as error:
        print("NOT SOUND at version {}: {}".format(*error.args), file=sys.stderr)
        return 1
    except (OSError, EOFError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        print(f"unreadable: {error!r}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
