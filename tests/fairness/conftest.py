"""One server with small limits, on which the endless game is installed."""

import os

import pytest

from tests.support.server import Server, environment

SMALL_LIMITS = """
from api import limits
from domain.match import watchdog

watchdog.LONGEST_RUN_SECONDS = 0.3
limits.SECONDS_TO_READ_A_MESSAGE = 1
"""


@pytest.fixture(scope="session")
def patched(tmp_path_factory):
    """The environment of a process that first runs some more lines of Python."""

    def env(lines=""):
        folder = tmp_path_factory.mktemp("site")
        (folder / "sitecustomize.py").write_text(SMALL_LIMITS + lines)
        (package := folder / "endless-0.dist-info").mkdir()
        (package / "METADATA").write_text("Metadata-Version: 2.1\nName: endless\nVersion: 0\n")
        (package / "entry_points.txt").write_text("[ludolog.games]\nendless = tests.games.endless:Endless\n")
        return {"PYTHONPATH": f"{folder}{os.pathsep}{environment()['PYTHONPATH']}"}

    return env


@pytest.fixture(scope="session")
def strict(patched, tmp_path_factory):
    with Server(str(tmp_path_factory.mktemp("strict") / "ludolog.db"), env=patched()) as server:
        yield server
