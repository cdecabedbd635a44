"""The requests in the guide to disputes work as they are written."""

import os
import re
import shutil
import subprocess

import pytest

from tests.support.server import REPOSITORY


@pytest.mark.skipif(
    not (shutil.which("curl") and shutil.which("jq")) and "CI" not in os.environ,
    reason="the guide needs curl and jq",
)
def test_the_guide_can_be_pasted_into_a_shell(any_server):
    guide = (REPOSITORY / "docs/disputes.md").read_text()
    script = "\n".join(re.findall(r"```sh\n(.*?)```", guide, re.DOTALL))

    done = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script.replace("http://127.0.0.1:8000", any_server.url)],
        env={"PATH": os.environ["PATH"]},
        capture_output=True,
        text=True,
        timeout=120,
    )

    assert (done.returncode, done.stderr) == (0, "")
    assert '"errors"' not in done.stdout
    assert "NEEDS_CONSENT" in done.stdout
    assert '"kind":"MOVED","undone":true' in done.stdout
    assert '"kind":"REWOUND","undone":false,"rewoundTo":4' in done.stdout
