"""A game in a package of its own gets all that Ludolog offers, just by being installed beside it."""

import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.matches import kinds, start, zone
from tests.support.server import REPOSITORY, Server, environment
from tests.support.whole_matches import download_record, play_to_the_end, rewind_by_consent, seal

NO_CHECKOUT = {"PYTHONPATH": ""}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=environment(NO_CHECKOUT), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def ludolog(tmp_path):
    """The command in a new environment, into which pip has put our wheel and the example's."""
    wheels, home = tmp_path / "wheels", tmp_path / "environment"
    for project in (REPOSITORY, REPOSITORY / "examples/liars-dice"):
        run(sys.executable, "-m", "hatchling", "build", "--target=wheel", "--directory", wheels, cwd=project)
    venv.create(home, symlinks=True)
    pip = (sys.executable, "-m", "pip", "--python", home / "bin/python")
    run(*pip, "install", "--no-index", "--no-deps", "--no-compile", *wheels.iterdir(), cwd=tmp_path)
    # Borrow the dependencies, to stay offline. Python reads no .pth file in a borrowed folder, so the editable
    # install is left behind.
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    (packages / "borrowed.pth").write_text("\n".join(map(sysconfig.get_path, ("purelib", "platlib"))))
    origin = run(home / "bin/python", "-c", "import ludolog; print(ludolog.__file__)", cwd=tmp_path)
    assert Path(origin.strip()).is_relative_to(packages)
    return home / "bin/ludolog"


def test_an_installed_game_is_played_rewound_sealed_verified_and_counted(ludolog, tmp_path):
    with Server(str(tmp_path / "ludolog.db"), command=[ludolog], env=NO_CHECKOUT) as server:
        first, second = players = server.players(2)
        match = start(players, "liars_dice", options={"dice": 2})
        dealt, cup = first.version(match), kinds(first.view(match), "cup", 0)
        assert len(cup) == 2
        assert kinds(second.view(match), "cup", 0) == kinds(server.client().view(match), "cup", 0) == []

        first.play(match, "bid 4 6")
        second.play(match, "challenge")
        assert sum(zone(first.view(match), "cup", seat)["size"] for seat in (0, 1)) == 3

        rewind_by_consent(players, match, dealt)
        assert kinds(first.view(match), "cup", 0) == cup
        assert zone(first.view(match), "cup", 1)["size"] == 2

        play_to_the_end(players, match, lambda moves: moves[-1])
        seal(players, match)
        (tmp_path / "record.jsonl").write_bytes(download_record(first, match))

    assert f"sound. liars_dice match {match}" in run(ludolog, "verify", "record.jsonl", cwd=tmp_path)
    stats = run(ludolog, "stats", "liars_dice", cwd=tmp_path)
    assert "Liar's Dice: 1 live match" in stats
    assert re.search(r"rewinds\W+1\b", stats)
    assert re.search(r"last_with_dice\W+1\b", stats)
    assert re.search(r"face_bid.*\n(\W*\n)?\W*6\W+[12]\b", stats)
