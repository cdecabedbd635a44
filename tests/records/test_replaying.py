"""Stepping through a record as each seat, on the command line and from Python."""

import pytest

from ludolog import UnreadableRecord, read_record
from tests.records.samples import DRAW, DUEL, LESSON, SEALED, STARTED, UNDO, ludolog, parsed
from tests.support.pinned import SCRIPTED, pinned_records
from tests.support.wording import flaws_in_phrases


@pytest.mark.parametrize(
    ("viewer", "sees_first_hand", "sees_second_draw"),
    [
        ([], False, False),
        (["--seat", 0], True, False),
        (["--seat", 1], False, True),
        (["--open"], True, True),
    ],
)
def test_a_replay_shows_only_what_the_viewer_saw(viewer, sees_first_hand, sees_second_draw):
    result = ludolog("replay", DUEL, "--to", DRAW, *viewer)

    assert result.exit_code == 0
    assert ("Crag Griffin" in result.stdout) == sees_first_hand
    assert ("Seat 1 draws Transfiguration." in result.stdout) == sees_second_draw
    assert "draw_card [undone]" in result.stdout
    assert f"The table at version {DRAW}" in result.stdout
    assert "resigns" not in result.stdout


@pytest.mark.parametrize("flags", [["--seat", 2], ["--seat", -1], ["--to", 0], ["--to", SEALED + 1]], ids=str)
def test_a_replay_refuses_a_seat_or_version_that_does_not_exist(flags):
    result = ludolog("replay", DUEL, *flags)

    assert result.exit_code == 2
    assert str(flags[1]) in result.stderr


def test_python_steps_through_a_record():
    record = read_record(str(DUEL))

    assert (record.game, record.version, record.outcome.winners) == ("duel", SEALED, (0,))
    assert [record.players[player] for player in record.seats] == ["first_seat", "second_seat"]
    assert [entry.view.version for entry in record.log(seat=1)] == list(range(1, SEALED + 1))
    assert (
        record.view(UNDO, seat=1).zones == record.view(STARTED, seat=1).zones != record.view(LESSON, 1).zones
    )
    assert record.version_of(parsed()[0]["commitment"]) == 0


def test_python_reports_a_missing_file_as_unreadable(tmp_path):
    with pytest.raises(UnreadableRecord, match="No such file"):
        read_record(tmp_path / "absent")


def test_a_replay_can_be_told_in_french():
    result = ludolog("replay", DUEL, "--seat", 1, "--lang", "fr")

    assert result.exit_code == 0
    assert f"{DRAW:>5}  Siège 1 (second_seat) : draw_card [ligne annulée]" in result.stdout
    assert "Siège 1 pige Métamorphose." in result.stdout
    assert "Sorcier (1) : Jeune Sorcière" in result.stdout
    assert "Seat" not in result.stdout


def test_the_servers_own_notes_are_stored_in_english_and_told_in_french():
    records = [read_record(path) for path in pinned_records(SCRIPTED)]

    told = {
        (english.note, french.note, french.dispute and french.dispute.note)
        for record in records
        for english, french in zip(record.log(), record.log(language="fr"), strict=True)
    }

    assert ("The match never filled.", "La partie n'a jamais été au complet.", None) in told
    assert ("The time to answer ran out.", *["Le délai de réponse est écoulé."] * 2) in told


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_kind_of_entry_has_its_phrases_and_can_be_replayed(language):
    for path in pinned_records(SCRIPTED):
        entries = list(read_record(path).log(language=language))

        assert [flaw for entry in entries for flaw in flaws_in_phrases(entry.phrases)] == []
        assert ludolog("replay", path, "--lang", language).exit_code == 0
