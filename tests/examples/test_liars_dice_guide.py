"""The guide to adding a game shows the example as it is, and the example keeps to the kit."""

import ast
import re
import sys

from ludolog import kit
from tests.support.server import REPOSITORY

EXAMPLE = REPOSITORY / "examples/liars-dice"
GAME = (EXAMPLE / "liars_dice.py").read_text()
GUIDE = (REPOSITORY / "docs/adding-a-game.md").read_text()
BLOCKS = re.findall(r"^```(?:python|toml)\n(.*?)^```", GUIDE, re.DOTALL | re.MULTILINE)


def test_every_block_of_code_is_the_examples_own_lines():
    files = [GAME, *((EXAMPLE / name).read_text() for name in ("pyproject.toml", "test_liars_dice.py"))]

    assert BLOCKS
    assert [block for block in BLOCKS if not any(block in file for file in files)] == []


def test_the_guide_shows_every_line_of_the_game():
    shown = "".join(block for block in BLOCKS if block in GAME)

    assert shown.split() == GAME.split()


def test_the_reference_has_every_name_in_the_kit():
    reference = GUIDE.partition("## The kit's names")[2]

    assert [name for name in kit.__all__ if not re.search(rf"`{name}\b", reference)] == []


def test_the_game_is_short_and_imports_only_the_kit():
    imported = set()
    for node in ast.walk(ast.parse(GAME)):
        if isinstance(node, ast.Import):
            imported.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            imported.update(f"{node.module}.{alias.name}" for alias in node.names)

    assert {name for name in imported if name.split(".")[0] not in sys.stdlib_module_names} == {"ludolog.kit"}
    assert len(GAME.splitlines()) < 200
