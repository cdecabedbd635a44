"""Any edit to a record is caught, at the version where it was made."""

import json

import pytest

from tests.records.samples import (
    DRAW,
    DUEL,
    FRESH_REWIND,
    LESSON,
    SEALED,
    STARTED,
    fault_in,
    ludolog,
    parsed,
    rechained,
    written,
)

EDITS = {
    "changed": lambda lines, v: [*lines[:v], lines[v] | {"at": lines[v]["at"] + 1}, *lines[v + 1 :]],
    "given another receipt": lambda lines, v: [*lines[:v], lines[v] | {"receipt": "0" * 64}, *lines[v + 1 :]],
    "dropped": lambda lines, v: lines[:v] + lines[v + 1 :],
    "added": lambda lines, v: [*lines[:v], lines[LESSON] | {"version": v, "at": 0}, *lines[v:]],
    "cut off": lambda lines, v: lines[:v],
}
VERSIONS = range(1, SEALED + 1)


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_to_any_entry_fails_at_its_version(edit):
    assert [fault_in(EDITS[edit](parsed(), v)).version for v in VERSIONS] == list(VERSIONS)


def test_swapping_any_entry_with_the_next_fails_at_the_first():
    for version in VERSIONS[:-1]:
        lines = parsed()
        lines[version], lines[version + 1] = lines[version + 1], lines[version]
        assert fault_in(lines).version == version


def test_a_forger_can_add_nothing_after_the_seal():
    for line in parsed()[1:]:
        assert fault_in(rechained([*parsed(), line])).version == SEALED + 1


@pytest.mark.parametrize(
    "field", [{"seed": "0" * 64}, {"commitment": "0" * 64}, {"match": "0" * 32}, {"players": {}}], ids=str
)
def test_a_header_that_disagrees_with_the_entries_fails_at_version_1(field):
    header, *entries = parsed()
    assert fault_in([header | field, *entries]).version == 1


def test_a_forger_cannot_put_in_an_illegal_move():
    lines = parsed()
    lines[LESSON]["command"]["move"] = "play_creature crag_griffin"

    assert f"version {LESSON}: the rules refuse" in str(fault_in(rechained(lines)))


def test_a_forger_cannot_draw_a_better_card():
    lines = parsed()
    lines[DRAW] = json.loads(json.dumps(lines[DRAW]).replace("transfiguration", "crag_griffin"))

    fault = fault_in(rechained(lines))

    assert fault.version == DRAW
    assert "crag_griffin" in str(fault)


@pytest.mark.parametrize("version", [STARTED, FRESH_REWIND])
def test_a_forger_cannot_change_a_draw(version):
    lines = parsed()
    bound, result = lines[version]["draws"][0]
    lines[version]["draws"][0] = [bound, (result + 1) % bound]

    fault = fault_in(rechained(lines))

    assert fault.version == version
    assert "draws" in str(fault)


def test_a_forger_cannot_add_a_field_to_any_entry():
    for version in VERSIONS:
        lines = parsed()
        lines[version]["bonus"] = None
        assert fault_in(rechained(lines)).version == version


def test_only_a_kept_receipt_catches_a_forgery_that_obeys_the_rules():
    lines = parsed()
    lines[DRAW]["at"] += 1
    lines[DRAW]["due"] += 1
    forged = written(rechained(lines))

    assert ludolog("verify", stdin=forged).exit_code == 0
    assert ludolog("verify", "--receipt", lines[DRAW - 1]["receipt"], stdin=forged).exit_code == 0
    caught = ludolog("verify", "--receipt", lines[DRAW]["receipt"], stdin=forged)
    assert caught.exit_code == 1
    assert "not in its chain" in caught.stderr


def test_a_receipt_says_how_far_it_vouches():
    result = ludolog("verify", DUEL, "--receipt", parsed()[DRAW]["receipt"].upper())

    assert f"up to version {DRAW}." in result.stdout
    assert ludolog("verify", DUEL, "--receipt", "abc").exit_code == 2
