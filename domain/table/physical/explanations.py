"""What is told of a physical table. All that the referee knows of one is public, so nothing is masked."""

from collections.abc import Sequence
from typing import Any

from domain.shared.languages import Language
from domain.shared.messages import SeatName, Words, joined, say
from domain.shared.phrasing import Phrase
from domain.table.actions import Audience
from domain.table.explaining.explanations import Explanations
from domain.table.explaining.telling import facts_for
from domain.table.physical.moves import ENTER, Unspoken
from domain.table.physical.referee import PhysicalReferee
from domain.table.referee import Referee
from domain.table.state import Table
from domain.table.visibility import SPECTATOR, Viewer

_FACTS_BEFORE_A_QUESTION = 2


def explanations_of(
    referee: Referee, table: Table, viewer: Viewer, language: Language = Language.ENGLISH
) -> Explanations:
    kind = _PhysicalExplanations if isinstance(referee, PhysicalReferee) else Explanations
    return kind(referee, table, viewer, language)


class _PhysicalExplanations(Explanations):
    _referee: PhysicalReferee

    def prompt(self) -> list[Phrase]:
        """A question comes after what led to it, since those facts are not in the log until the move is whole."""
        if self._seat_to_act is None or (pause := self._referee.pause(self._table)) is None:
            return super().prompt()
        tables, phrases = (self._table, pause.table), []
        facts = facts_for(SPECTATOR, self._referee.game, pause.news, tables, self._language)
        for fact in facts[-_FACTS_BEFORE_A_QUESTION:]:
            phrases += [*fact.phrases, Phrase(" ")]
        scene = self._referee.plain_scene(tables, self._language)
        return phrases + scene.sentence_phrases(pause.question.words(scene))

    def prompt_words(self, seat: int) -> Words:
        return say(
            "For {seat}: {prompt}", seat=SeatName(seat), prompt=self._sentence(super().prompt_words(seat))
        )

    def why_not(self, seat: int) -> dict[str, Words]:
        if pause := self._referee.pause(self._table):
            return {f"{ENTER} {word}": refusal.words for word, refusal in pause.question.ruled_out.items()}
        return super().why_not(seat)

    def narration_words(self, mover: int, notation: str, audiences: Sequence[Audience]) -> Words:
        if pause := self._referee.pause(self._table):
            asked = pause.question.words(self._referee.plain_scene((), self._language))
            return joined([asked, say("{answer}.", answer=pause.question.answers[notation.split()[1]])])
        game = self._known(mover)
        action, arguments = self._referee.admit(game, notation)
        if isinstance(action, Unspoken):
            return action.label(game, *arguments)
        return super().narration_words(mover, notation, audiences)

    def _sentence(self, words: Words) -> Words:
        return self._spoken_to(0).text(words) if isinstance(words, str) else words

    def _known(self, mover: int) -> Any:
        return self._referee.facade(self._table, mover=mover)
