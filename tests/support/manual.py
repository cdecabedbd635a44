"""Run the manual's shell blocks as a reader would."""

import os
import re
import shutil
import subprocess

import pytest

from tests.support.server import Server

needs_curl_and_jq = pytest.mark.skipif(
    not (shutil.which("curl") and shutil.which("jq")) and "CI" not in os.environ,
    reason="the manual's requests need curl and jq",
)


def paste(markdown: str, server: Server) -> subprocess.CompletedProcess[str]:
    """Every `sh` block in one shell, aimed at this server in place of the default address."""
    script = "\n".join(re.findall(r"```sh\n(.*?)```", markdown, re.DOTALL))
    return subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script.replace("http://127.0.0.1:8000", server.url)],
        env={"PATH": os.environ["PATH"]},
        capture_output=True,
        text=True,
        timeout=120,
    )
