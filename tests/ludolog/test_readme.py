"""The README's first match works as it is written."""

import os
import re
import shutil
import subprocess

import pytest

from tests.support.server import REPOSITORY, Server


@pytest.mark.skipif(
    not (shutil.which("curl") and shutil.which("jq")) and "CI" not in os.environ,
    reason="the README's first match needs curl and jq",
)
def test_the_first_match_can_be_pasted_into_a_shell(tmp_path):
    section = (REPOSITORY / "README.md").read_text().split("\n## A first match\n")[1].split("\n## ")[0]
    script = "\n".join(re.findall(r"```sh\n(.*?)```", section, re.DOTALL))

    with Server(str(tmp_path / "ludolog.db")) as server:
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", script.replace("http://127.0.0.1:8000", server.url)],
            env={"PATH": os.environ["PATH"]},
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert (done.returncode, done.stderr) == (0, "")
        (edge,) = server.client().matches()["edges"]
        match = server.client().match(edge["node"]["id"])

    assert match["status"] == "SEALED"
    assert match["seed"] in done.stdout
    assert "begins turn 1" in done.stdout
    assert '"errors"' not in done.stdout
