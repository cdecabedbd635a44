"""docs/bots.md, run as a reader would."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import REPOSITORY, environment

GUIDE = (REPOSITORY / "docs/bots.md").read_text()
FIRST_BOT, *EXAMPLES = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)


def test_the_first_bot_is_short_and_beats_random(tmp_path):
    (tmp_path / "my_bot.py").write_text(FIRST_BOT)
    [command] = re.findall(r"^ludolog (.*my_bot.*)$", GUIDE, re.MULTILINE)

    script = Path(sys.executable).with_name("ludolog")
    printed = subprocess.check_output([script, *command.split(), "--json"], cwd=tmp_path, env=environment())

    mine, _ = json.loads(printed)["bots"]
    assert len(FIRST_BOT.splitlines()) < 30
    assert mine["low"] > 0.5


@pytest.mark.parametrize("example", EXAMPLES, ids=["playing forward", "pettingzoo"])
def test_an_example_plays_a_game_to_its_end(example):
    names = {}

    exec(example, names)

    assert (names.get("state") or names["table"].unwrapped.game_state).outcome.winners
