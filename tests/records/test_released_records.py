"""A record that a released version wrote verifies for ever."""

from importlib.metadata import distribution

import pytest

from ludolog import read_record
from ludolog._runtime.games import GROUP, installed_games
from tests.records.samples import RELEASED


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_a_released_record_verifies(path):
    assert read_record(path).moves > 0


def test_every_rules_version_of_every_shipped_game_has_a_released_record():
    shipped = distribution("ludolog").entry_points.select(group=GROUP)
    games = [installed_games().game(entry.name) for entry in shipped]
    needed = {(game.id, version) for game in games for version in range(1, game.rules_version + 1)}

    assert {(record.game, record.rules_version) for record in map(read_record, RELEASED)} == needed
