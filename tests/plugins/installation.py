"""The game Brittle as an installed package, whose faults can be changed under a running server."""

import json
import os

from tests.games.brittle import FAULTS_FILE
from tests.support.server import REPOSITORY, run_ludolog

OPERATOR_TOKEN = "the-operator-token-of-these-tests"


class Installation:
    def __init__(self, folder):
        (metadata := folder / "brittle-1.dist-info").mkdir()
        (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: brittle\nVersion: 1\n")
        self._entry_points = metadata / "entry_points.txt"
        self._faults = folder / "faults.json"
        self.env = {"PYTHONPATH": f"{REPOSITORY}{os.pathsep}{folder}", FAULTS_FILE: str(self._faults)}
        self.install()

    def install(self, faults=None):
        """With these faults, by place, and no others."""
        self._entry_points.write_text("[ludolog.games]\nbrittle = tests.games.brittle:Brittle\n")
        (draft := self._faults.with_suffix(".new")).write_text(json.dumps(faults or {}))
        draft.replace(self._faults)

    def uninstall(self):
        self._entry_points.unlink()

    def run(self, *arguments):
        return run_ludolog(*arguments, env=self.env)
