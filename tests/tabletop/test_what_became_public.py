"""A dealt match, entered again from only what became public, gives the same table; and its rewinds can be followed."""

import pytest

from domain.table.physical import putting_back
from domain.table.physical.pieces import PhysicalPieces
from domain.table.zones import Pieces
from ludolog.testing import Nonconformance, check_physical
from tests.games.odd_one_out import OddOneOut
from tests.support.pinned import shipped_games
from tests.support.server import run_ludolog

GAMES = {game.id: game for game in shipped_games()}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_each_game_can_be_entered_by_a_scribe(game, seed):
    entries = check_physical(GAMES[game], seed, moves=120)

    assert any(entry.move.startswith("enter ") for entry in entries)


def test_the_check_notices_a_step_that_is_left_out(monkeypatch):
    monkeypatch.setattr(putting_back, "_shortened", lambda returns, game: returns[1:])

    with pytest.raises(Nonconformance, match="going back"):
        check_physical(GAMES["duel"], 0)


def test_the_check_notices_rules_that_read_a_hidden_card(monkeypatch):
    monkeypatch.setattr(PhysicalPieces, "top_among", Pieces.top_among)

    with pytest.raises(Nonconformance, match="read a hidden piece"):
        check_physical(GAMES["dede"], 0)


def test_a_game_that_cannot_be_entered_is_told_why():
    with pytest.raises(Nonconformance, match="a secret choice brings a new piece"):
        check_physical(OddOneOut(), 0)


@pytest.mark.parametrize(
    ("game", "told"),
    [("duel", "It can be refereed"), ("tests.games.odd_one_out:OddOneOut", "It cannot be refereed")],
)
def test_the_command_says_which_it_is(game, told):
    result = run_ludolog("check", game, "--playouts", "1")

    assert (result.returncode, told in result.stdout) == (0, True)
