"""The released records, and ways to take one apart, forge it and hand it to a command."""

import io
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from domain.match import chain
from domain.shared.canonical import canonical
from ludolog import UnsoundRecord, read_record
from ludolog.cli import main

_FOLDER = Path(__file__).parent / "released"
DOCS = Path(__file__).parents[2] / "docs"
RELEASED = sorted([*_FOLDER.glob("*.jsonl"), *_FOLDER.glob("*.jsonl.gz")])

DUEL = _FOLDER / "duel-1.jsonl"
TEXT = DUEL.read_text(encoding="utf-8")
STARTED, LESSON, UNDO, DRAW, FRESH_REWIND, SAME_REWIND, SEALED = 4, 5, 6, 7, 11, 19, 25
"""Versions in `DUEL`. Seat 1 plays the lesson, and draws a Transfiguration."""


def parsed(text=TEXT):
    """The header, then the entries, so that an entry's index is its version."""
    return [json.loads(line) for line in text.splitlines()]


def written(lines):
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def rechained(lines):
    """What a forger who knows the seed would do after an edit."""
    seed = bytes.fromhex(lines[0]["seed"])
    receipt, forged = chain.commitment(seed), lines[:1]
    for version, line in enumerate(lines[1:], start=1):
        entry = {key: value for key, value in line.items() if key != "receipt"} | {"version": version}
        receipt = chain.receipt(seed, receipt, version, canonical(entry))
        forged.append(entry | {"receipt": receipt.hex()})
    return forged


def fault_in(lines):
    with pytest.raises(UnsoundRecord) as caught:
        read_record(io.BytesIO(written(lines)))
    return caught.value


def ludolog(*arguments, stdin=None):
    runner = CliRunner(env={"LUDOLOG_DATABASE": None})
    return runner.invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)
