"""A plug-in that a test installs for itself, and a server that has it."""

import pytest

from tests.plugins.installation import OPERATOR_TOKEN, Installation
from tests.support.server import Server


@pytest.fixture
def plugin(tmp_path):
    return Installation(tmp_path)


@pytest.fixture
def serving(plugin, tmp_path):
    def serving(database=None):
        flags = ("--operator-token", OPERATOR_TOKEN, "--restart-grace", "0")
        return Server(database or str(tmp_path / "ludolog.db"), *flags, env=plugin.env)

    return serving
