"""A game whose definition is at fault is reported on loading, with the cause, and the others still run."""

from pathlib import Path

import pytest

from tests.games import odd_one_out
from tests.support.server import run_ludolog

SOUND = Path(odd_one_out.__file__).read_text().replace('id = "odd_one_out"', 'id = "mine"')

FAULTS = {
    "does not import": ("TARGET = 12", "import no_such_module", "No module named 'no_such_module'"),
    "lacks its name": ('    name = "Odd One Out"\n', "", "does not define name"),
    "lacks scores": ("def scores(", "def points(", "does not define scores"),
    "lists an action's class": ("(Choose(),)", "(Choose,)", "actions that are instances of Action"),
    "has a fact with no words": ("def text(self):", "def words(self):", "SignChosen has no text()"),
    "has a kind with a space": ('"copper"', '"old copper"', "pile holds 'old copper'"),
    "takes another game's id": ('id = "mine"', 'id = "duel"', "another game has the id duel"),
}


def installed(folder, source):
    (folder / "mine.py").write_text(source)
    (metadata := folder / "mine-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[ludolog.games]\nmine = mine:OddOneOut\n")
    return {"PYTHONPATH": f"{folder}:{Path(__file__).parents[2]}"}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_cause_is_named(tmp_path, fault):
    sound, broken, cause = FAULTS[fault]

    checked = run_ludolog("check", "mine", env=installed(tmp_path, SOUND.replace(sound, broken, 1)))

    assert checked.returncode == 1
    assert "is at fault" in checked.stderr.splitlines()[-1]
    assert cause in checked.stderr.splitlines()[-1]
    assert "Traceback" not in checked.stderr


def test_the_other_games_still_run(tmp_path):
    env = installed(tmp_path, "raise SystemError('broken')")

    checked = run_ludolog("check", "duel", "--playouts", "1", env=env)

    assert checked.stdout.startswith("Wizard Duel passes")
    assert "the game mine (mine:OddOneOut) is left out: SystemError: broken" in checked.stderr


def test_a_sound_game_with_no_bot_of_its_own_passes(tmp_path):
    checked = run_ludolog("check", "mine:OddOneOut", "--playouts", "4", env=installed(tmp_path, SOUND))

    assert checked.stdout.startswith("Odd One Out passes: 4 playouts")
