"""Undoing, rewinding with what to put back, and correcting an old entry. The record verifies after each."""

import json

import pytest

from tests.evidence.auditing import Audit, doubts, lines_of
from tests.support.matches import kinds, refused
from tests.support.server import Server, run_ludolog
from tests.support.tabletop import TO_THE_FIRST_ATTACK, asked, choices, duel, enter, open_table, steps
from tests.support.waiting import eventually
from tests.support.whole_matches import download_record, verified_record

LESSON = "care_of_magical_creatures"


@pytest.fixture
def scribe(any_server):
    return any_server.register()


def sealed(scribe, match):
    scribe.resign(match, seat=1)
    scribe.accept(match)
    return verified_record(scribe, match)


def standing(scribe, match):
    return [entry["move"] for entry in scribe.log(match) if entry["move"] and not entry["undone"]]


def test_undo_is_free_after_a_draw_an_answer_and_the_end(scribe):
    match = duel(scribe, *TO_THE_FIRST_ATTACK, "enter surly_hound", "enter charms", "draw_card")
    scribe.resign(match, seat=0)

    for _ in range(3):
        scribe.undo(match)

    assert asked(scribe, match)["prompt"].endswith("(2/2)")
    enter(scribe, match, "enter surly_hound")
    assert kinds(scribe.view(match), "discard", 1) == ["surly_hound"] * 2
    assert sealed(scribe, match).moves == len(TO_THE_FIRST_ATTACK)


def test_undo_stops_at_the_first_question(scribe):
    match = open_table(scribe)
    enter(scribe, match, "enter menagerie")
    scribe.undo(match)

    with refused("ILLEGAL_MOVE", "no move to take back"):
        scribe.undo(match)


def test_a_rewind_says_what_to_put_back_and_needs_no_consent(scribe):
    match = duel(scribe, *TO_THE_FIRST_ATTACK, "enter surly_hound", "enter charms")

    assert steps(scribe, match, 8) == [
        "Move Charms and Surly Hound from Bo's discard back on top of Bo's deck, in that order.",
        "From Ann's hand, put back on top of Ann's deck the last card that came from there.",
        "From Bo's hand, put back on top of Bo's deck the last card that came from there.",
        "Move 2 \u00d7 Attic Bat from Ann's creatures back to Ann's hand.",
        "Shuffle Bo's deck.",
        "Shuffle Ann's deck.",
        "Play goes on with Ann.",
    ]
    assert not any("Shuffle" in step for step in steps(scribe, match, 8, "SAME"))
    assert steps(scribe, match, 12, "SAME") == [
        "Move Charms from Bo's discard back on top of Bo's deck.",
        "Play goes on with Bo.",
    ]
    assert steps(scribe.speaking("fr"), match, 8)[-2] == "Mélangez la zone « deck » de Ann."
    assert steps(scribe, match, 3) == ["Gather everything up, and set the table again."]
    scribe.dispute(match, 8, "Ann had one bat.")

    assert scribe.view(match)["zones"] == scribe.view(match, 8)["zones"]
    assert sealed(scribe, match).outcome.winners == (0,)


def test_a_token_is_moved_back_by_its_squares(scribe):
    match = open_table(scribe, "dede")
    before = enter(scribe, match, "enter 0")
    while len(moved := scribe.match(match, "log { facts { name } }")["log"]) < 14:
        enter(scribe, match, choices(scribe, match)[0])

    assert any(step.startswith("Move Chief (on ") for step in steps(scribe, match, before))
    assert any(
        " back to " in step and "'s Chief from " in step for step in steps(scribe, match, len(moved) - 4)
    )


def test_a_mistyped_card_is_corrected_and_all_that_followed_stands(server):
    scribe = server.register()
    match = duel(scribe, *TO_THE_FIRST_ATTACK)
    typo = enter(scribe, match, "enter surly_hound")
    enter(scribe, match, "enter charms", "draw_card", "draw_card", f"play_lesson {LESSON}")
    scribe.undo(match)
    before, receipts = standing(scribe, match), [entry["receipt"] for entry in scribe.log(match)]

    answers = [scribe.correct(match, typo, "enter marsh_adder", commandId="once") for _ in range(2)]

    assert answers[0] == answers[1]
    assert standing(scribe, match) == [move.replace("surly_hound", "marsh_adder") for move in before]
    assert kinds(scribe.view(match), "discard", 1) == ["charms", "marsh_adder"]
    log = scribe.match(match, "log { receipt insteadOf }")["log"]
    assert [entry["receipt"] for entry in log[: len(receipts)]] == receipts
    assert [entry["insteadOf"] for entry in log[len(receipts) :]] == [None, *range(typo, typo + 4)]
    assert sealed(scribe, match).outcome.winners == (0,)


def test_the_first_entry_that_no_longer_fits_is_named(scribe):
    match = duel(scribe, *TO_THE_FIRST_ATTACK)
    version = scribe.version(match)

    with refused(
        "ILLEGAL_MOVE", "version 9, 'play_creature attic_bat', would then no longer fit: Attic Bat needs 2"
    ):
        scribe.correct(match, 7, "draw_card")
    assert scribe.version(match) == version
    scribe.correct(match, 7, "draw_card", dropMisfits=True)

    assert standing(scribe, match)[3:] == [f"play_lesson {LESSON}", "draw_card", "end_turn"]
    assert sealed(scribe, match).moves == 3


@pytest.mark.parametrize(
    ("version", "move", "code", "cause"),
    [
        (2, "enter 0", "INVALID_INPUT", "reaches from version 3"),
        (99, "end_turn", "INVALID_INPUT", "reaches from version 3"),
        (7, "end_turn", "INVALID_INPUT", "still stands"),
        (8, "end_turn", "INVALID_INPUT", "still stands"),
        (6, "play_creature attic_bat", "ILLEGAL_MOVE", "needs 2 lessons"),
    ],
)
def test_a_bad_correction_is_refused_with_the_cause(scribe, version, move, code, cause):
    match = duel(scribe, "draw_card", "draw_card")
    scribe.undo(match)

    with refused(code, cause):
        scribe.correct(match, version, move)


def test_the_record_is_signed_counted_replayed_and_imported_as_the_scribes_word(tmp_path):
    with Server(str(tmp_path / "ludolog.db")) as server:
        scribe = server.register()
        match = duel(scribe, *TO_THE_FIRST_ATTACK, "enter surly_hound", "enter charms")
        sealed(scribe, match)
        audit, lines = Audit(tmp_path, server), lines_of(scribe, match)
        statistics = '{ stats(game: "duel", origin: TABLETOP) { matches } }'
        eventually(lambda: scribe.query(statistics)["matches"] == 1 or None, "the statistics")
        assert scribe.query(statistics.replace("TABLETOP", "LIVE"))["matches"] == 0
        original = download_record(scribe, match)

    verdict = audit.verdict(lines)
    assert (verdict["scribe"], doubts(verdict), verdict["trusted"]) == (scribe.name, ["SCRIBES_WORD"], True)
    assert f"only the word of its scribe, '{scribe.name}'" in audit.run(lines).stdout
    assert "Result: 'Ann' in seat 0 won" in audit.run(lines).stdout
    assert audit.by_the_stand_alone_checker() == 0
    assert (
        "Seat 0 (Ann): play_creature attic_bat" in run_ludolog("replay", str(audit.record), "--open").stdout
    )
    exported = run_ludolog("export", "matches", "--database", server.database).stdout
    assert json.loads(exported)["origin"] == "TABLETOP"
    moves = run_ludolog("export", "moves", "--database", server.database).stdout.splitlines()
    assert [json.loads(row)["move"] for row in moves] == list(TO_THE_FIRST_ATTACK)
    other = str(tmp_path / "other.db")
    assert run_ludolog("import", str(audit.record), "--database", other).returncode == 0
    with Server(other) as server:
        assert download_record(server.client(), match) == original


def test_a_table_that_is_left_is_void_and_nobody_loses_on_time(tmp_path):
    with Server(str(tmp_path / "ludolog.db"), "--abandon-after", "1", "--restart-grace", "0") as server:
        match = open_table(scribe := server.register())

        eventually(lambda: scribe.status(match) == "SEALED" or None, "the seal")

        assert verified_record(scribe, match).outcome.reason == "void"
