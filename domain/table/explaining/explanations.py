"""What a viewer is told of a table besides its pieces. Each is worked out on a masked copy, so it cannot leak."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import chain, islice
from typing import Any

from domain.shared.canonical import Json
from domain.shared.languages import Language
from domain.shared.messages import SeatName, Words, say, translated
from domain.shared.phrasing import Phrase, text_of
from domain.shared.refusal import Refusal
from domain.table.actions import Audience, with_decision, without_decision
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import Scene
from domain.table.referee import Referee
from domain.table.state import Table
from domain.table.steps import Decision
from domain.table.visibility import SPECTATOR, UNSEEN, Viewer, arguments_for, known_to, move_for

MOST_BLOCKED_MOVES = 500


class BlockedMove:
    """A move that was worth checking, and the refusal that it would meet."""

    __slots__ = ("notation", "phrases")

    def __init__(self, notation: str, phrases: list[Phrase]) -> None:
        self.notation = notation
        self.phrases = phrases

    @property
    def reason(self) -> str:
        return text_of(self.phrases)


class Explanations:
    """Of one table, for one viewer, in one language."""

    def __init__(
        self, referee: Referee, table: Table, viewer: Viewer, language: Language = Language.ENGLISH
    ) -> None:
        self._referee, self._table, self._viewer, self._language = referee, table, viewer, language
        self._lexicon = lexicon_of(referee.game)

    def prompt(self) -> list[Phrase]:
        """What the viewer is being asked; empty if it is not to act."""
        if (seat := self._seat_to_act) is None:
            return []
        return self._spoken_to(seat).sentence_phrases(self.prompt_words(seat))

    def blocked_moves(self) -> list[BlockedMove]:
        if (seat := self._seat_to_act) is None:
            return []
        scene = self._spoken_to(seat)
        return [BlockedMove(notation, scene.phrases(why)) for notation, why in self.why_not(seat).items()]

    def narration(self, mover: int, notation: str, audiences: Sequence[Audience]) -> list[Phrase]:
        """A move that was made on this table, less the arguments that the viewer may not know."""
        scene = Scene(self._lexicon, self._language, (self._table,))
        return scene.sentence_phrases(self.narration_words(mover, notation, audiences))

    def scores(self) -> Sequence[int]:
        if (outcome := self._table.flow.outcome) is not None:
            return outcome.scores
        if self._table.flow.steps:
            with self._lenient():
                return self._referee.scores(self._public)
        return (0,) * self._referee.seats

    def figures(self) -> dict[str, Json]:
        """By tag, for the pieces in play that have any."""
        if not self._lexicon.has_figures:
            return {}
        game, explainer = self._referee.facade(self._public), self._lexicon.explainer
        in_play = ((piece, seat) for (_, seat), pieces in self._table.zones.items() for piece in pieces)
        found = ((piece.tag, explainer.figures(game, piece, seat)) for piece, seat in in_play if piece.tag)
        return {tag: figures for tag, figures in found if figures is not None}

    def prompt_words(self, seat: int) -> Words:
        if self._lexicon.is_explained:
            game = self._known(seat)
            if prompt := game.table.decision(Decision).prompt(game):
                words: Words = prompt
                return words
        return say("Choose a move.")

    def why_not(self, seat: int) -> dict[str, Words]:
        """By notation: the game's tempting moves that are refused, then the candidates that fail their check."""
        legal = {move.notation for move in self._referee.legal_moves(self._table, seat)}
        game = self._known(seat)
        refused = chain(self._tempting(game, legal), self._failed_candidates(game, legal))
        return {notation: refusal.words for notation, refusal in islice(refused, MOST_BLOCKED_MOVES)}

    def narration_words(self, mover: int, notation: str, audiences: Sequence[Audience]) -> Words:
        heard = move_for(self._viewer, notation, audiences)
        decision = self._referee.facade(self._table).table.decision(Decision)
        declared, values = self._referee.read_move(decision, notation)
        action = declared if self._tells_decision else without_decision(declared)
        words: Words = heard.replace("_", " ").capitalize()
        with self._lenient():
            game = self._known(mover)
            known = arguments_for(self._viewer, values, audiences)
            if self._lexicon.is_explained and (narration := action.narrate(game, *known)):
                return narration
            if heard == notation:
                label = action.label(game, *values)
                words = translated(label) if isinstance(label, str) else label
        return say("{seat}: {move}", seat=SeatName(mover), move=words)

    def _tempting(self, game: Any, legal: set[str]) -> Iterator[tuple[str, Refusal]]:
        for notation in self._lexicon.explainer.tempting_moves(game):
            if notation not in legal:
                try:
                    self._referee.admit(game, notation)
                except Refusal as refusal:
                    yield notation, refusal

    def _failed_candidates(self, game: Any, legal: set[str]) -> Iterator[tuple[str, Refusal]]:
        if not self._tells_decision:
            return
        decision = game.table.decision(Decision)
        for declared in decision.actions:
            action = with_decision(declared, decision)
            with self._lenient():
                for arguments in map(action.ordered, action.candidates(game)):
                    notation = action.notation(arguments)
                    if notation in legal or UNSEEN in notation.split():
                        continue
                    if refusal := action.check(game, *arguments):
                        yield notation, refusal

    @property
    def _seat_to_act(self) -> int | None:
        return self._viewer.seat if self._viewer.seat in self._table.flow.to_act else None

    @property
    def _tells_decision(self) -> bool:
        """A step's fields are secret. Only a game with an explainer has undertaken to keep them out of these words."""
        at_hand = self._referee.game.steps[self._table.flow.steps[-1]["step"]]
        return self._lexicon.is_explained or not at_hand.__struct_fields__

    @property
    def _public(self) -> Table:
        return known_to(SPECTATOR, self._referee.game.sights, self._table)

    def _known(self, mover: int) -> Any:
        table = known_to(self._viewer, self._referee.game.sights, self._table, self._tells_decision)
        return self._referee.facade(table, mover=mover)

    def _spoken_to(self, seat: int) -> Scene:
        return self._referee.scene(self._table, seat, self._language)

    def _lenient(self) -> AbstractContextManager[None]:
        """A game with no explainer was not written for a masked table. If it fails on one, it just says less."""
        return nullcontext() if self._lexicon.is_explained else suppress(Exception)
