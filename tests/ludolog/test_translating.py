"""`ludolog translate` and `ludolog guide`, as the author of a game that is its own package uses them."""

import os
import re
from pathlib import Path

import pytest

from tests.support.server import REPOSITORY, run_ludolog

PAGE = (REPOSITORY / "docs/explaining-a-game.md").read_text(encoding="utf-8")
(GAME,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


class Package:
    def __init__(self, folder):
        (folder / "bluff").mkdir()
        self.source = folder / "bluff/__init__.py"
        self.source.write_text(GAME)
        self.catalogue = folder / "bluff/locale/fr/LC_MESSAGES/messages.po"
        paths = REPOSITORY, REPOSITORY / "examples/liars-dice", folder
        self._env = {"PYTHONPATH": os.pathsep.join(map(str, paths))}

    def run(self, command, *flags):
        return run_ludolog(command, "bluff:Bluff", *flags, env=self._env)

    def translate(self, english, french):
        replace_in(self.catalogue, f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{french}"')


def replace_in(file: Path, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture
def package(tmp_path):
    return Package(tmp_path)


def test_the_cores_catalogue_is_whole_and_current():
    result = run_ludolog("translate", "--check")

    assert (result.returncode, result.stderr) == (0, "")


def test_a_plug_in_ships_its_own_catalogue_and_what_it_lacks_is_said_in_english(package):
    first = package.run("translate")
    package.translate("How to win", "Pour gagner")
    package.translate("A claim of {least} or more alike.", "Un pari sur {nombre} dés.")
    replace_in(
        package.catalogue,
        'msgstr[0] ""\nmsgstr[1] ""',
        'msgstr[0] "Gardez un dé."\nmsgstr[1] "Gardez {count} dés."',
    )
    stale = package.run("translate", "--check")
    second = package.run("translate")

    page = package.run("guide", "--lang", "fr").stdout

    assert (first.returncode, stale.returncode, second.returncode) == (1, 1, 1)
    assert "has no translation: 'How to win'" in first.stderr
    assert "out of date" in stale.stderr
    assert "How to win" not in second.stderr
    assert "is translated with other {names}: 'A claim of {least} or more alike.'" in second.stderr
    assert "## Pour gagner\n\nGardez un dé." in page
    assert "- **Bid** (`bid`) : A claim of 1 or more alike." in page
    assert "- **Abandon** (`resignation`)" in page


def test_a_template_that_is_not_written_out_is_named(package):
    replace_in(package.source, 'say("A claim of {least}', 'say(f"A claim of {1}')

    result = package.run("translate")

    assert re.search(r"__init__.py:\d+: the text of say\(\) must be a template, written out", result.stderr)


def test_a_damaged_catalogue_is_named_and_left_as_it_is(package):
    package.catalogue.parent.mkdir(parents=True)
    package.catalogue.write_text("msgid oops\n<<<<<<< HEAD\n")

    result = package.run("translate")

    assert result.returncode == 1
    assert "messages.po is not a gettext catalogue" in result.stderr
    assert package.catalogue.read_text() == "msgid oops\n<<<<<<< HEAD\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "latin-1"])
def test_a_catalogue_saved_on_windows_is_read_or_its_encoding_is_named(package, encoding):
    package.run("translate")
    package.translate("Bid", "Enchère")
    package.catalogue.write_text(package.catalogue.read_text("utf-8"), encoding, newline="\r\n")

    result = package.run("translate")

    if encoding == "latin-1":
        assert "save it as UTF-8" in result.stderr
    else:
        assert "**Enchère**" in package.run("guide", "--lang", "fr").stdout


def test_the_guide_gives_each_card_with_its_type_and_figures():
    page = run_ludolog("guide", "duel", "--cards", "--lang", "fr").stdout

    assert "(`thunderclap`) : Sortilège, Charmes, Coût 5. Infligez 6 dommages à votre adversaire." in page
