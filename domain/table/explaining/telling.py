"""The facts of one move, as one viewer hears them, in one language."""

from collections.abc import Sequence
from typing import Any

from domain.shared.canonical import Json
from domain.shared.languages import Language
from domain.shared.messages import Words
from domain.shared.phrasing import Phrase
from domain.table.containment import contained
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import Scene
from domain.table.facts import Fact, StoredFact, words_of
from domain.table.game import Game
from domain.table.state import Table
from domain.table.visibility import Viewer, fact_for


class SeenFact:
    __slots__ = ("_declared", "_scene", "data", "name")

    def __init__(self, name: str, data: Json, declared: type[Fact], scene: Scene) -> None:
        self.name = name
        self.data = data
        self._declared = declared
        self._scene = scene

    @property
    def words(self) -> Words:
        return contained(words_of, self._declared, self.data)

    @property
    def text(self) -> str:
        return contained(self._scene.sentence, self.words)

    @property
    def phrases(self) -> list[Phrase]:
        return contained(self._scene.sentence_phrases, self.words)


def facts_for(
    viewer: Viewer,
    game: Game[Any],
    facts: Sequence[StoredFact],
    tables: Sequence[Table],
    language: Language = Language.ENGLISH,
) -> list[SeenFact]:
    """`tables` are those before and after the move, so that a piece is named even as it leaves play."""
    heard = [(fact.name, fact_for(viewer, fact), game.facts[fact.name]) for fact in facts]
    scene = Scene(
        lexicon_of(game), language, tables, context=lambda: (words_of(cls, data) for _, data, cls in heard)
    )
    return [SeenFact(*each, scene) for each in heard]
