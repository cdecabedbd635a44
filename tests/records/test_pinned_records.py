"""The pinned records verify: today's rules give every entry that the release gave, byte for byte."""

import gzip
import re

import pytest

from ludolog import read_record
from tests.support.pinned import RECORDS, UNFINISHED, WITH_A_TEST_GAME, pinned_records, record_lines
from tests.support.server import run_ludolog

OF_A_TEST_GAME = pinned_records(WITH_A_TEST_GAME)
OF_SHIPPED_GAMES = [path for path in pinned_records("*") if path not in OF_A_TEST_GAME]


def name_of(path):
    return f"{path.parent.name}/{path.name}"


@pytest.mark.parametrize("path", OF_SHIPPED_GAMES, ids=name_of)
def test_a_pinned_record_verifies(path):
    assert read_record(path).receipt == record_lines(path)[-1]["receipt"]


@pytest.mark.parametrize("path", OF_A_TEST_GAME, ids=name_of)
def test_a_pinned_record_verifies_where_its_test_game_is_installed(path):
    done = run_ludolog("verify", str(path))

    assert (done.returncode, done.stderr) == (0, "")
    assert record_lines(path)[-1]["receipt"] in done.stdout


def test_a_games_own_records_are_dealt_and_played_to_the_end_by_its_rules():
    paths = pinned_records("*-[0-9]*")

    assert paths
    for path in paths:
        _, created, *entries = record_lines(path)
        assert path.parent.name == f"{created['game']}-{created['rules_version']}"
        assert "position" not in created, name_of(path)
        assert next(e for e in entries if e["status"] == "FINISHED")["kind"] == "MOVED", name_of(path)


def test_no_pinned_file_holds_a_date_a_folder_or_a_connection():
    files = [*RECORDS.glob("*/*"), *UNFINISHED.iterdir()]

    assert files
    for file in files:
        zipped = file.read_bytes()
        assert zipped[4:8] == bytes(4), f"{name_of(file)} has a modification time"
        found = re.search(rb"/(home|root|tmp|usr|var|work|Users)/|postgresql://", gzip.decompress(zipped))
        assert not found, name_of(file)
