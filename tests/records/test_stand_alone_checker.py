"""docs/check_record.py and the vectors in docs/record.md agree with the server."""

import hmac
import re
import runpy
import subprocess
import sys

import pytest

from domain.match import chain
from domain.match.entries import Entry, Kind
from domain.table.chance import Chance, chance_key
from ludolog import read_record
from tests.records.samples import (
    DOCS,
    DRAW,
    DUEL,
    FRESH_REWIND,
    RELEASED,
    SEALED,
    STARTED,
    parsed,
    rechained,
    written,
)

CHECKER = runpy.run_path(str(DOCS / "check_record.py"))
PAGE = (DOCS / "record.md").read_text(encoding="utf-8")


@pytest.fixture
def checked(tmp_path, capsys):
    def check(data):
        (path := tmp_path / "record").write_bytes(data)
        return CHECKER["main"](path), capsys.readouterr().err

    return check


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_it_passes_a_released_record(path, capsys):
    assert CHECKER["main"](path) == 0
    assert read_record(path).receipt in capsys.readouterr().out


def test_it_runs_with_no_package_installed():
    command = [sys.executable, "-I", "-S", DOCS / "check_record.py", DUEL]
    assert parsed()[-1]["receipt"] in subprocess.check_output(command, text=True)


def test_it_names_the_first_bad_version(checked):
    changed, redrawn, reseeded = parsed(), parsed(), parsed()
    changed[DRAW]["at"] += 1
    redrawn[FRESH_REWIND]["draws"][0][1] ^= 1
    reseeded[0]["seed"] = "0" * 64

    for version, lines in {
        DRAW: changed,
        FRESH_REWIND: rechained(redrawn),
        1: reseeded,
        SEALED: parsed()[:-1],
    }.items():
        status, message = checked(written(lines))
        assert status == 1
        assert f"version {version}:" in message
    assert checked(b"{")[0] == 2


def test_it_takes_chance_back_with_a_same_rewind(checked):
    lines = parsed()
    entropies = [line["entropy"] for line in lines[1:] if line["kind"] == "JOINED"]
    key = chance_key(bytes.fromhex(lines[0]["seed"]), entropies)
    chance = Chance(key, (0, len(lines[STARTED]["draws"])))
    roll = {"kind": "MOVED", "draws": [[10**9, chance.below(10**9)]]}
    rewind = {"kind": "REWOUND", "to": STARTED, "chance": "SAME", "draws": []}
    opening = [*lines[: STARTED + 1], roll]

    assert checked(written(rechained([*opening, rewind, roll, lines[-1]])))[0] == 0
    assert checked(written(rechained([*opening, roll, lines[-1]])))[0] == 1


def test_the_documented_vectors_are_right():
    given = dict(
        re.findall(r"^(\S.*?) += (.+)$", PAGE.split("## Test vectors")[1].split("\n## ")[0], re.MULTILINE)
    )
    seed = bytes.fromhex(given.pop("seed"))
    key, entry = chance_key(seed, ["dé", ""]), given.pop("entry").encode()
    dice = Chance(key)

    assert given == {
        "commitment": chain.commitment(seed).hex(),
        "key": key.hex(),
        "block(0, 0)": hmac.digest(key, b"0:0", "sha256").hex(),
        "dice": str([dice.below(6) + 1 for _ in range(8)]),
        "shuffle": str(Chance(key, (11, 0)).shuffled(range(8))),
        "salt(1)": hmac.digest(seed, b"salt:1", "sha256").hex(),
        "receipt(1)": chain.receipt(seed, chain.commitment(seed), 1, entry).hex(),
    }


def test_the_page_describes_every_field_and_kind():
    assert [name for name in (*Entry.__struct_fields__, *Kind) if f"`{name}`" not in PAGE] == []
