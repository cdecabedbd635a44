"""The facts of one move, as one viewer hears them, in one language."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from domain.shared.canonical import Json
from domain.shared.languages import Language
from domain.shared.messages import Words
from domain.shared.phrasing import Phrase
from domain.table.containment import contained
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import Scene
from domain.table.facts import Fact, StoredFact, as_heard
from domain.table.game import Game, as_shown
from domain.table.state import Table
from domain.table.visibility import Viewer, fact_for


class _Telling:
    """What the facts of one move share. Most clients ask for no words, so the scene is made only when one does."""

    __slots__ = ("_facts", "_language", "_scene", "_tables", "_viewer", "game")

    def __init__(
        self,
        viewer: Viewer,
        game: Game[Any],
        facts: Sequence[StoredFact],
        tables: Sequence[Table],
        language: Language,
    ) -> None:
        self._viewer, self.game, self._facts = viewer, game, facts
        self._tables, self._language = tables, language
        self._scene: Scene | None = None

    def words(self, index: int) -> Words:
        latest_first = _heard(self._viewer, self.game, self._facts[index::-1])
        return lexicon_of(self.game).explainer.tell(next(latest_first), latest_first)

    @property
    def scene(self) -> Scene:
        if self._scene is None:
            context = partial(_all_words, self._viewer, self.game, self._facts)
            self._scene = Scene(lexicon_of(self.game), self._language, self._tables, context=context)
        return self._scene


class SeenFact:
    __slots__ = ("_index", "_telling", "data", "name")

    def __init__(self, name: str, data: Json, telling: _Telling, index: int) -> None:
        self.name = name
        self.data = data
        self._telling = telling
        self._index = index

    @property
    def game_id(self) -> str:
        return self._telling.game.id

    @property
    def words(self) -> Words:
        return contained(self._telling.words, self._index)

    @property
    def text(self) -> str:
        return contained(self._telling.scene.sentence, self.words)

    @property
    def phrases(self) -> list[Phrase]:
        return contained(self._telling.scene.sentence_phrases, self.words)


def facts_for(
    viewer: Viewer,
    game: Game[Any],
    facts: Sequence[StoredFact],
    tables: Sequence[Table],
    language: Language = Language.ENGLISH,
) -> list[SeenFact]:
    """`tables` are those before and after the move, so that a piece is named even as it leaves play."""
    telling = _Telling(viewer, game, facts, tables, language)
    return [
        SeenFact(fact.name, as_shown(game, fact_for(viewer, fact)), telling, index)
        for index, fact in enumerate(facts)
    ]


def _all_words(viewer: Viewer, game: Game[Any], facts: Sequence[StoredFact]) -> Iterator[Words]:
    return (fact.text() for fact in _heard(viewer, game, facts))


def _heard(viewer: Viewer, game: Game[Any], facts: Sequence[StoredFact]) -> Iterator[Fact]:
    return (as_heard(game.facts[fact.name], fact_for(viewer, fact)) for fact in facts)
