"""What can be told of an entry whose game is not installed, so that a feed of all matches need not stop at it."""

from typing import Any, NamedTuple

from domain.match.match import AppliedMatchEvent
from domain.match.views.headlines import headline
from domain.match.views.perspective import SeenEntry
from domain.shared.canonical import Json
from domain.shared.phrasing import Phrase, Phraser
from domain.table import visibility
from domain.table.state import BARE_TABLE
from domain.table.visibility import Difference


class _UnwordedFact(NamedTuple):
    game_id: str
    name: str
    data: Json

    @property
    def text(self) -> str:
        return self.name

    @property
    def phrases(self) -> list[Phrase]:
        return [Phrase(self.name)]


class EntryWithoutItsGame(SeenEntry):
    """A stored fact says who may know each of its fields. Only the game says who sees a zone."""

    @staticmethod
    def _difference_in(applied: AppliedMatchEvent) -> Difference:
        return Difference({}, BARE_TABLE, BARE_TABLE)

    @property
    def phrases(self) -> list[Phrase]:
        move = self.move
        return [Phrase(move)] if move else Phraser(self.language).sentence_phrases(headline(self._entry))

    @property
    def facts(self) -> list[Any]:
        game = self.match.terms.game
        return [
            _UnwordedFact(game, fact.name, visibility.fact_for(self._viewer, fact))
            for fact in self._entry.facts
        ]
