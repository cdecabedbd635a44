"""Running a game's rules on what a scribe enters."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from domain.shared.canonical import Json
from domain.shared.languages import Language
from domain.shared.messages import SeatName, each_of, say
from domain.shared.refusal import Code, Refusal, invalid
from domain.table.actions import Action, Move, with_decision
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import Scene
from domain.table.facts import StoredFact
from domain.table.physical.bags import NoCopyLeft
from domain.table.physical.draft import PhysicalDraft
from domain.table.physical.moves import ENTER, Enter, Unspoken, as_entered, may_be_secret
from domain.table.physical.questions import Asked, Question
from domain.table.referee import Referee, Result
from domain.table.state import Asking, Table
from domain.table.steps import Decision


class Pause(NamedTuple):
    """Where a move stands while it waits for an answer."""

    question: Question
    table: Table
    """As far as the move has got."""
    news: Sequence[StoredFact]
    """What it has told since the last answer."""


class PhysicalReferee(Referee):
    """A move that needs an answer changes nothing but `Flow.asking`, until it has them all. No key is used."""

    def start(self, key: bytes, seat_options: Sequence[Json] = (), position: Json | None = None) -> Result:
        return self._advance(self.empty, Asking(None, 0, (), seat_options=tuple(seat_options)))

    def legal_moves(self, table: Table, seat: int, language: Language = Language.ENGLISH) -> list[Move]:
        if seat not in table.flow.to_act:
            return []
        scene = self.scene(table, seat, language)
        if pause := self.pause(table):
            return [Move(None, Enter(pause.question), (word,), scene) for word in pause.question.answers]
        game = self.facade(table, mover=seat)
        moves = (
            Move(game, *as_entered(m.kind, game, m.values), scene) for m in super().legal_moves(table, seat)
        )
        return list({move.notation: move for move in moves}.values())

    def play(self, table: Table, key: bytes, seat: int, notation: str) -> Result:
        if seat not in table.flow.to_act:
            waited_for = each_of(map(SeatName, table.flow.to_act))
            raise Refusal(say("the table is waiting for {seats}", seats=waited_for), Code.NOT_YOUR_TURN)
        try:
            if (asking := table.flow.asking) is None:
                move = self._spelled(table, seat, notation)
                return self._advance(table, Asking(move, seat, table.flow.to_act))._replace(move=move)
            name, *words = notation.lower().split() or [""]
            if name != ENTER or len(words) != 1:
                raise invalid("the referee has asked a question; its answer is written 'enter VALUE'")
            answered = replace(asking, answers=(*asking.answers, *words))
            return self._advance(table, answered)._replace(move=f"{ENTER} {words[0]}")
        except Refusal as refusal:
            refusal.settle(partial(self.scene, table, seat))
            raise

    def admit(self, game: Any, notation: str) -> tuple[Action[Any], tuple[Any, ...]]:
        decision, words = game.table.decision(Decision), notation.lower().split()
        for declared in decision.actions:
            if [declared.name] == words[:1] and may_be_secret(declared):
                action = with_decision(declared, decision)
                legal = (
                    each
                    for each in map(action.ordered, action.candidates(game))
                    if not action.check(game, *each)
                )
                for entered, arguments in (as_entered(action, game, each) for each in legal):
                    if isinstance(entered, Unspoken) and entered.notation(arguments).split() == words:
                        return entered, arguments
        action, arguments = super().admit(game, notation)
        entered, public = as_entered(action, game, arguments)
        if entered is not action:
            raise invalid(
                say("part of that move is secret; enter only '{move}'", move=entered.notation(public))
            )
        return action, arguments

    def pause(self, table: Table) -> Pause | None:
        if (asking := table.flow.asking) is None:
            return None
        draft, found = self._run(table, asking)
        if not isinstance(found, Question):
            raise Refusal("the rules no longer ask what they asked")
        so_far = Table(draft.zones, draft.counters, table.flow)
        return Pause(found, so_far, draft.facts[draft.told_when_asked :])

    def reshuffle(self, table: Table, key: bytes, epoch: int) -> Result:
        return Result(table)

    def facade(self, table: Table, key: bytes = b"", mover: int | None = None) -> Any:
        draft = PhysicalDraft(table, self.seats, self.game)
        if mover is not None:
            draft.mover = mover
        return self.game.facade(draft, self.options, self.game.rules_version)

    def plain_scene(self, tables: Sequence[Table], language: Language = Language.ENGLISH) -> Scene:
        """For words that are spoken to no seat."""
        return Scene(lexicon_of(self.game), language, tables)

    def _spelled(self, table: Table, seat: int, notation: str) -> str:
        try:
            action, arguments = self.admit(self.facade(table, mover=seat), notation)
        except Refusal as refusal:
            raise self._lacking_copy(table, seat, notation) or refusal from None
        return action.notation(arguments)

    def _lacking_copy(self, table: Table, seat: int, notation: str) -> NoCopyLeft | None:
        """If a move is refused only because every copy of a card is elsewhere, that is the better reason."""
        game = self.facade(table, mover=seat)
        game.table.trusts_the_scribe = True
        try:
            self._perform(game, notation)
        except NoCopyLeft as lacking:
            return lacking
        except (Refusal, Asked):
            pass
        return None

    def _advance(self, table: Table, asking: Asking) -> Result:
        draft, found = self._run(table, asking)
        handled = [] if asking.move is None else draft.handled[asking.handled :]
        if isinstance(found, Table):
            return Result(found, draft.facts, handled=handled)
        flow = replace(table.flow, to_act=(asking.seat,), asking=replace(asking, handled=len(draft.handled)))
        return Result(table._replace(flow=flow), handled=handled)

    def _run(self, table: Table, asking: Asking) -> tuple[PhysicalDraft, Table | Question]:
        """From the start of the move, with the answers so far."""
        before = table._replace(flow=replace(table.flow, to_act=asking.to_act, asking=None))
        game = self.facade(before, mover=asking.seat)
        game.table.answers = asking.answers
        try:
            if asking.move is None:
                self.game.deal(
                    game, [self.read_seat(each) for each in asking.seat_options or [{}] * self.seats]
                )
            else:
                self._perform(game, asking.move)
            return game.table, game.table.run(game)
        except Asked as asked:
            return game.table, asked.question

    def _perform(self, game: Any, notation: str) -> None:
        action, arguments = self.admit(game, notation)
        game.table.answer()
        action.perform(game, *arguments)
