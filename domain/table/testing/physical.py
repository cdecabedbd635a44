"""Whether a game can be refereed at a physical table: a dealt match is entered again from only what became public."""

from operator import call
from random import Random
from typing import Any

from domain.shared.refusal import Refusal
from domain.table.chance import key_for
from domain.table.explaining.telling import facts_for
from domain.table.game import Game
from domain.table.physical.explanations import explanations_of
from domain.table.physical.instructions import Instructions
from domain.table.physical.moves import ENTER
from domain.table.physical.putting_back import putting_back
from domain.table.physical.questions import Unplayable
from domain.table.physical.referee import PhysicalReferee
from domain.table.referee import Result
from domain.table.state import Table
from domain.table.testing.conformance import Guard, Nonconformance
from domain.table.testing.real_table import Real, RealReferee, mismatch_after
from domain.table.visibility import SPECTATOR, Viewer, fact_for, known_to, move_for

_SHARE_OF_RANDOM_MOVES = (0.0, 1.0, 0.3)
_MOVES_BETWEEN_REWINDS = 7
_LONGEST_REWIND = 30


def check_physical(
    game: Game[Any], seed: int, *, moves: int | None = None, guard: Guard = call
) -> list[Result]:
    """One game, by the bot or at random as the seed has it. Returns the scribe's entries.

    Raises `Nonconformance` with the reason if the game cannot be played this way.
    """
    configurations = game.configurations()
    scribe = _Scribe(game, *configurations[seed % len(configurations)], seed=seed)
    try:
        guard(scribe.enter_the_deal)
        while scribe.real[-1].result.table.flow.outcome is None and len(scribe.real) - 1 != moves:
            guard(scribe.enter_a_move)
    except _Mismatch as mismatch:
        raise Nonconformance(f"seed {seed}, {scribe.where}: {mismatch}", seed) from None
    except Unplayable as refusal:
        raise Nonconformance(f"seed {seed}, {scribe.where}: {Refusal(refusal.cause)}", seed) from None
    except Exception as error:
        problem = f"the rules raised {error!r}; they may read a hidden piece, which is `UNSEEN` here"
        raise Nonconformance(f"seed {seed}, {scribe.where}: {problem}", seed) from error
    return [entry for entries in scribe.entered for entry in entries]


class _Mismatch(Exception):
    pass


class _Scribe:
    def __init__(self, game: Game[Any], seats: int, options: Any, seed: int) -> None:
        self._game, self._key, self._random = game, key_for(seed), Random(seed)
        self._dealer, self._referee = RealReferee(game, seats, options), PhysicalReferee(game, seats, options)
        self._share = _SHARE_OF_RANDOM_MOVES[seed % len(_SHARE_OF_RANDOM_MOVES)]
        self.real: list[Real] = []
        self.entered: list[list[Result]] = []
        """For the deal and each move."""
        self.where = "the deal"

    def enter_the_deal(self) -> None:
        self.real.append(self._dealer.watch(self._dealer.start(self._key)))
        self.entered.append(self._answered(self._referee.start(b"")))

    def enter_a_move(self) -> None:
        table, known = self.real[-1].result.table, self.entered[-1][-1].table
        seat = self._random.choice(table.flow.to_act)
        if self._random.random() < self._share:
            move = self._random.choice(self._dealer.legal_moves(table, seat)).notation
        else:
            move = self._dealer.bot_move(table, seat, self._random)
        self.where = f"move {len(self.real)} ({move})"
        self.real.append(real := self._dealer.watch(self._dealer.play(table, self._key, seat, move)))
        self.entered.append(
            self._entered(known, seat, move_for(SPECTATOR, real.result.move, real.result.audiences))
        )
        if len(self.real) % _MOVES_BETWEEN_REWINDS == 0:
            self._check_the_words(known, seat)
            self._check_a_rewind(
                self._random.randrange(max(len(self.real) - _LONGEST_REWIND, 0), len(self.real) - 1)
            )

    def _entered(self, known: Table, seat: int, heard: str) -> list[Result]:
        """A move may have to be spelled out further, as with the cards that everyone saw paid."""
        legal = [move.notation for move in self._referee.legal_moves(known, seat)]
        problem = _Mismatch(f"'{heard}' is not among the scribe's moves")
        for move in (each for each in legal if f"{each} ".startswith(f"{heard} ")):
            try:
                return self._answered(self._referee.play(known, b"", seat, move))
            except _Mismatch as mismatch:
                problem = mismatch
        raise problem

    def _answered(self, first: Result) -> list[Result]:
        real, entries = self.real[-1], [first]
        seen = {subject: list(words) for subject, words in real.seen.items()}
        while pause := self._referee.pause(table := entries[-1].table):
            waiting = seen.get(pause.question.subject)
            if not waiting or (word := waiting.pop(0)) not in pause.question.answers:
                raise _Mismatch("the scribe is asked for what nobody saw, or may not enter what everyone did")
            entries.append(self._referee.play(table, b"", table.flow.to_act[0], f"{ENTER} {word}"))
        if self._public(entries[-1]) != self._public(real.result):
            raise _Mismatch(
                "what became public does not give the same table and facts; the rules read a hidden piece"
            )
        return entries

    def _public(self, result: Result) -> object:
        facts = [(fact.name, fact_for(SPECTATOR, fact)) for fact in result.facts]
        return known_to(SPECTATOR, self._game.sights, result.table), result.table.flow.outcome, facts

    def _check_the_words(self, known: Table, seat: int) -> None:
        for entry in self.entered[-1]:
            told = explanations_of(self._referee, known, Viewer(seat))
            texts = [told.prompt(), told.narration(seat, entry.move, ())]
            texts += [move.phrases for move in self._referee.legal_moves(known, seat)]
            texts += [move.phrases for move in told.blocked_moves()]
            texts += [
                fact.phrases for fact in facts_for(SPECTATOR, self._game, entry.facts, (known, entry.table))
            ]
            if not all(texts):
                raise _Mismatch("a question, move or fact has no words")
            known = entry.table

    def _check_a_rewind(self, to: int) -> None:
        now, then = self.entered[-1][-1].table, self.entered[to][-1].table
        handled = [each for entries in self.entered[to + 1 :] for entry in entries for each in entry.handled]
        steps = putting_back(self._game, now, then, handled, afresh=self._random.random() < 1 / 2)
        scene = self._referee.plain_scene((then, now))
        said = " ".join(map(scene.sentence, Instructions(self._game, now, then, scene).of(steps)))
        if wrong := mismatch_after(self._game, steps, self.real[to:]):
            raise _Mismatch(f"going back to move {to} leaves {wrong} wrong after: {said}")
