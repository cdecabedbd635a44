"""Check a Ludolog record's commitment, chain and draws: python check_record.py RECORD

It needs only the standard library, and knows no game's rules. record.md gives the formulas.
"""

import gzip
import hmac
import json
import sys
from hashlib import sha256
from pathlib import Path
from typing import Any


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
        if entry["kind"] == "JOINED":  # Whoever fills a seat last holds it.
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


def main(path: str) -> int:
    try:
        data = Path(path).read_bytes()
        data = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
        lines = data.decode(json.detect_encoding(data)).split("\n")
        header, *entries = (json.loads(line) for line in lines if line.strip())
        if (header["format"], header["version"]) != ("ludolog-record", 1):
            raise ValueError("this checker reads version 1 of the ludolog-record format")
        print("The commitment, chain and draws hold. Last receipt:", check(header, entries))
    except Unsound as error:
        print("NOT SOUND at version {}: {}".format(*error.args), file=sys.stderr)
        return 1
    except (OSError, EOFError, ValueError, LookupError, TypeError, AttributeError) as error:
        print(f"unreadable: {error!r}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
