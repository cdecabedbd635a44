"""Every shipped game explains itself, in words that a player can read, in English and in French."""

import os

import pytest

from application.matches.game_description import describe
from application.matches.guide_page import guide_page
from domain.shared.languages import Language
from domain.shared.phrasing import Phrase
from ludolog._runtime.catalogues import Catalogue
from ludolog._runtime.records import verified
from ludolog._runtime.wording import wording_of
from tests.support.declared_names import declared_by_game
from tests.support.pinned import pinned_records, shipped_games
from tests.support.server import REPOSITORY
from tests.support.wording import flaws_in_entry, flaws_in_phrases

EVERY_NTH_CHOICE = int(os.environ.get("LUDOLOG_TEST_EVERY_NTH_CHOICE", 7))
"""Every fact and move is read. The choices are read at each new phase of a match, and then this often."""

each_game = pytest.mark.parametrize("game", shipped_games(), ids=lambda game: game.id)
each_language = pytest.mark.parametrize("language", Language)


@pytest.mark.parametrize(
    "path",
    [path for game in shipped_games() for path in pinned_records(f"{game.id}-{game.rules_version}")],
    ids=lambda path: f"{path.parent.name}-{path.name.partition('.')[0]}",
)
def test_all_that_a_whole_match_shows_can_be_read(path):
    flaws, phases = {}, set()

    for applied in verified(path).applied:
        phase = applied.after.table.flow.phase
        with_choices = phase not in phases or applied.after.version % EVERY_NTH_CHOICE == 0
        phases.add(phase)
        for flaw in flaws_in_entry(applied, with_choices=with_choices):
            flaws.setdefault(flaw, applied.after.version)

    assert not flaws, "\n".join(f"version {version}: {flaw}" for flaw, version in list(flaws.items())[:20])


@each_game
def test_every_message_has_its_french_and_the_compiled_catalogue_is_current(game):
    catalogue = Catalogue(wording_of(game), Language.FRENCH)

    assert list(catalogue.faults()) == []
    assert catalogue.is_saved(), f"run: ludolog translate {game.id}"


@each_game
@each_language
def test_the_guide_is_short(game, language):
    guide = describe(game, language).guide

    words = [word for each in guide for word in f"{each.name} {each.text}".split() if word[0].isalnum()]
    assert 100 < len(words) < 400


@each_game
def test_the_glossary_has_every_phase_ending_zone_counter_and_kind_of_square(game):
    declared = [name.split() for name in declared_by_game(game)]
    wanted = {name[1] for name in declared if name[0] in ("phase", "outcome", "zone", "counter")}
    wanted.update(square.kind for square in game.board())

    terms = [(term.topic, term.key) for term in describe(game).glossary]

    assert wanted - {key for _, key in terms} == set()
    assert len({key for _, key in terms}) == len(terms)


@each_game
@each_language
def test_cards_guide_and_glossary_can_be_read(game, language):
    described = describe(game, language)
    parts = [*described.catalogue, *described.guide, *described.glossary]

    texts = [text for each in parts for text in (each.name, each.text)]

    assert len(described.catalogue) == len(game.catalogue())
    assert [flaw for text in texts for flaw in flaws_in_phrases([Phrase(text)])] == []


@each_game
def test_the_manual_has_the_guide_that_the_game_gives(game):
    page = (REPOSITORY / f"docs/games/{game.id}-guide.md").read_text(encoding="utf-8")

    printed = "\n".join(guide_page(describe(game), Language.ENGLISH)) + "\n"

    assert page == printed, f"run: ludolog guide {game.id} > docs/games/{game.id}-guide.md"
