"""Every installed game passes the conformance suite. `python -m bench.conformance` runs far more of it."""

from importlib.metadata import entry_points

import pytest

from domain.table.testing import check_playout

GAMES = {entry.name: entry.load()() for entry in entry_points(group="ludolog.games")}
OPENING_MOVES = 25


@pytest.mark.parametrize(
    ("game_id", "index"),
    [(game_id, index) for game_id, game in GAMES.items() for index in range(len(game.configurations()))],
)
def test_the_opening_of_every_configuration_conforms(game_id, index):
    game = GAMES[game_id]

    results = check_playout(game, game.configurations()[index], seed=index, moves=OPENING_MOVES)

    assert len(results) == 1 + OPENING_MOVES or results[-1].table.flow.outcome


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game_id", GAMES)
def test_a_whole_game_conforms_and_ends(game_id, seed):
    game = GAMES[game_id]

    results = check_playout(game, game.configurations()[0], seed)

    assert results[-1].table.flow.outcome is not None


def test_each_game_is_installed_under_its_own_id():
    assert GAMES
    assert [game.id for game in GAMES.values()] == list(GAMES)
