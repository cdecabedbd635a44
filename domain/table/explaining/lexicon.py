"""A game's words for its own things, read once from its catalogue and its explainer."""

import sys
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from domain.shared.languages import Language
from domain.shared.messages import Words, say, translated
from domain.shared.phrasing import Phrase, Phraser
from domain.table.explaining.explainer import Explainer, Term
from domain.table.state import AGREEMENT, FINISHED, TIME_CALLED, WAITING

if TYPE_CHECKING:
    from domain.table.game import Game

_OF_EVERY_GAME = (
    Term(WAITING, say("Waiting"), say("Play starts once every seat is taken."), "phase"),
    Term(FINISHED, say("Finished"), say("The game is over, and no more moves can be made."), "phase"),
    Term("resignation", say("Resignation"), say("A player gave up, and only one was left to win."), "ending"),
    Term("timeout", say("Timeout"), say("A player ran out of time, and only one was left to win."), "ending"),
    Term(
        "forfeit",
        say("Forfeit"),
        say("A player did not come or was ruled to have lost, and at most one was left to win."),
        "ending",
    ),
    Term(AGREEMENT, say("Agreed draw"), say("The players agreed to stop, and share the win."), "ending"),
    Term(
        TIME_CALLED,
        say("Time called"),
        say("Time was called, the turn order was completed, and the best score won."),
        "ending",
    ),
    Term("void", say("Void"), say("The match was called off, and nobody wins."), "ending"),
)


class Lexicon:
    def __init__(self, game: "Game[Any]") -> None:
        declared = game.explainer
        self._game = game
        self._kinds: dict[Language, dict[str, Phrase]] = {}
        self.explainer: Explainer[Any] = Explainer()
        self.is_explained = False
        """A game with no explainer may use the names of the newer hooks for its own ends, so none is called."""
        self.package: str | None = None
        """Where the game's catalogues are."""
        if isinstance(declared, type) and issubclass(declared, Explainer):
            self.explainer, self.is_explained = declared(), True
            self.explainer.rules_version = game.rules_version
            self.package = sys.modules[declared.__module__].__package__
        self.has_figures = type(self.explainer).figures is not Explainer.figures

    def kinds(self, language: Language) -> Mapping[str, Phrase]:
        """Each kind's name."""
        if language not in self._kinds:
            text = Phraser(language, self.package).text
            catalogue = self._game.catalogue()
            self._kinds[language] = {each.kind: Phrase(text(each.name), kind=each.kind) for each in catalogue}
        return self._kinds[language]

    @property
    def glossary(self) -> Sequence[Term]:
        """The game's own terms, then those that every game has."""
        own = list(self.explainer.glossary())
        keys = {term.key for term in own}
        return own + [term for term in _OF_EVERY_GAME if term.key not in keys]

    def name_of(self, key: str) -> Words:
        """Of a phase, an ending or any other term."""
        name = next((term.name for term in self.glossary if term.key == key), key.replace("_", " "))
        return translated(name) if isinstance(name, str) else name


@cache
def lexicon_of(game: "Game[Any]") -> Lexicon:
    return Lexicon(game)
