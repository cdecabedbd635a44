"""The conformance suite: what must hold at every move of every game."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from operator import call
from random import Random
from typing import Any

from domain.shared.canonical import flaw_in, plain
from domain.shared.refusal import Refusal
from domain.table.actions import Move
from domain.table.chance import key_for
from domain.table.changes import changes_between, fold
from domain.table.explaining.explanations import Explanations
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.telling import facts_for
from domain.table.facts import DieRolled
from domain.table.game import Configuration, Game
from domain.table.pieces import bare
from domain.table.referee import Referee, Result
from domain.table.state import Seen, Table
from domain.table.testing.secrecy import Twin
from domain.table.visibility import OPEN, SPECTATOR, Viewer, changes_for, counters_of, zones_for

MOST_LEGAL_MOVES = 500
_MOST_MOVES_IN_A_GAME = 100_000
_MOVES_BETWEEN_EXPLANATIONS = 10
"""Prompts, blocked moves, scores and figures are checked this often in each phase, from its first move."""
_SHARE_OF_RANDOM_MOVES = (0.0, 0.2, 0.5, 1.0)

Guard = Callable[..., Any]
"""Makes a call as `operator.call` does. The deal and each move go through it, so it can stop an endless one."""


class Nonconformance(AssertionError):
    """Names the seed, the move, and what leaked or broke."""

    def __init__(self, message: str, seed: int) -> None:
        super().__init__(message, seed)
        self.seed = seed

    def __str__(self) -> str:
        return str(self.args[0])


def check_playout(
    game: Game[Any], configuration: Configuration, seed: int, *, moves: int | None = None
) -> list[Result]:
    """Play one seeded game, by a mix of the bot and random moves, and check every move of it.

    It runs to the end unless `moves` cuts it short. Returns the deal and each move's result.
    """
    return _Playout(Referee(game, *configuration), seed).run(moves, call)


def check_seed(game: Game[Any], seed: int, *, guard: Guard = call) -> list[Result]:
    """One whole game. Seeds cycle through the game's configurations."""
    configurations = guard(game.configurations)
    referee = guard(Referee, game, *configurations[seed % len(configurations)])
    return _Playout(referee, seed).run(None, guard)


class _Playout:
    def __init__(self, referee: Referee, seed: int) -> None:
        self._referee, self._game = referee, referee.game
        self._seed, self._key, self._random = seed, key_for(seed), Random(seed)
        self._twin = Twin(referee, self._key, self._random)
        self._viewers = [SPECTATOR, *map(Viewer, range(referee.seats))]
        self._words: dict[str, None] = dict.fromkeys(("0", "9", "t1", "nonsense"))
        self._earlier_moves: list[str] = []
        self._moves_in_phase: Counter[str] = Counter()
        self._where = "the deal"

    def run(self, moves: int | None, guard: Guard) -> list[Result]:
        with self._reporting():
            results = [guard(self._deal)]
            pieces = guard(self._pieces, results[0].table)
            while (table := results[-1].table).flow.outcome is None and len(results) - 1 != moves:
                self._require(len(results) < _MOST_MOVES_IN_A_GAME, "the game does not end")
                self._where = f"before move {len(results)}"
                results.append(guard(self._move, table, len(results)))
                now = guard(self._pieces, results[-1].table)
                self._require(
                    now == pieces, f"pieces appeared or vanished: {(now - pieces) + (pieces - now)}"
                )
            return results

    def _deal(self) -> Result:
        deal = self._referee.start(self._key)
        self._require_repeatable(deal, self._referee.start(self._key))
        self._check_record(self._referee.empty, deal)
        for viewer in self._viewers:
            self._require_no(self._twin.leak_in_deal(viewer, deal), viewer)
        return deal

    def _move(self, table: Table, count: int) -> Result:
        legal = {seat: self._legal_moves(table, seat) for seat in table.flow.to_act}
        seat = self._random.choice(table.flow.to_act)
        self._check_others_are_refused(table, seat, legal[seat])
        self._referee.play(table, self._key, seat, self._random.choice(legal[seat]).notation)
        if self._random.random() < _SHARE_OF_RANDOM_MOVES[self._seed % len(_SHARE_OF_RANDOM_MOVES)]:
            move = self._random.choice(legal[seat]).notation
        else:
            move = self._referee.bot_move(table, seat, self._random)
        self._where = f"move {count} ({move})"
        result = self._referee.play(table, self._key, seat, move)
        self._require_repeatable(result, self._referee.play(table, self._key, seat, f" {move.upper()} "))
        self._check_record(table, result)
        self._twin.compares_explanations = (
            self._moves_in_phase[table.flow.phase] % _MOVES_BETWEEN_EXPLANATIONS == 0
        )
        self._moves_in_phase[table.flow.phase] += 1
        self._require_no(self._twin.leak_in_view(Viewer(seat), table), Viewer(seat))
        if self._twin.compares_explanations:
            self._check_a_blocked_move_is_refused_as_it_says(table, seat)
        onlooker = self._random.choice([viewer for viewer in self._viewers if viewer.seat != seat])
        for viewer in (Viewer(seat), onlooker):
            self._require_no(self._twin.leak_in_move(viewer, table, seat, result), viewer)
        if result.draws:
            self._require_no(self._twin.leak_in_draws(SPECTATOR, table, seat, result), SPECTATOR)
        return result

    def _legal_moves(self, table: Table, seat: int) -> list[Move]:
        moves = self._referee.legal_moves(table, seat)
        self._require(bool(moves), f"seat {seat} must act in phase {table.flow.phase}, but has no legal move")
        self._require(len(moves) < MOST_LEGAL_MOVES, f"seat {seat} has {len(moves)} legal moves")
        self._require(all(move.label for move in moves), "a move has no label")
        sample = self._random.choice(moves)
        self._earlier_moves.append(sample.notation)
        self._words.update(dict.fromkeys(sample.args))
        return moves

    def _check_others_are_refused(self, table: Table, seat: int, legal: list[Move]) -> None:
        """Try an earlier move, and a legal one with a word changed."""
        words = self._random.choice(legal).notation.split()
        index = self._random.randint(1, len(words))
        words[index : index + 1] = [self._random.choice(list(self._words))]
        listed = {move.notation for move in legal}
        for move in (self._random.choice(self._earlier_moves), " ".join(words)):
            try:
                accepted = self._referee.play(table, self._key, seat, move).move
            except Refusal:
                self._require_no(self._twin.leak_in_refusal(seat, table, move), Viewer(seat))
            else:
                self._require(accepted in listed, f"'{move}' is accepted but not listed")

    def _check_a_blocked_move_is_refused_as_it_says(self, table: Table, seat: int) -> None:
        """A game with no explainer may word a refusal from what the masked table lacks."""
        if not lexicon_of(self._game).is_explained:
            return
        if blocked := Explanations(self._referee, table, Viewer(seat)).blocked_moves():
            move = blocked[len(self._earlier_moves) % len(blocked)]
            refusals = self._twin.refusal(table, seat, move.notation)
            self._require(
                refusals == [move.reason],
                f"'{move.notation}' is blocked as '{move.reason}', but meets {refusals}",
            )

    def _check_record(self, before: Table, result: Result) -> None:
        changes = changes_between(before, result.table, self._game.piles)
        flaw = flaw_in(plain([changes, result.facts]))
        self._require(flaw is None, f"a fact, mark or step holds {flaw}")
        self._require(fold(before, changes) == result.table, "folding the changes does not give the table")
        for (name, seat), pieces in result.table.zones.items():
            if pieces is not before.zones[name, seat]:
                strays = {piece.kind for piece in pieces} - self._game.zones[name].holds
                self._require(not strays, f"{name} holds {sorted(strays)}, which it does not declare")
        self._check_hidden_dice_were_rolled_in_secret(before, result)
        for viewer in (self._random.choice(self._viewers), OPEN):
            self._check_changes_give_the_view(viewer, before, result.table)
        for fact in result.facts:
            self._require(fact.name in self._game.facts, f"{fact.name} is in none of the game's `modules`")
        is_secret = any(fact.seen_by for fact in result.facts)
        for viewer in (OPEN, *self._viewers) if is_secret else (OPEN,):
            for seen in facts_for(viewer, self._game, result.facts, (before, result.table)):
                text = seen.text
                self._require(bool(text) and "None" not in text, f"{seen.name} is worded '{text}'")

    def _check_hidden_dice_were_rolled_in_secret(self, before: Table, result: Result) -> None:
        """The twin cannot find this leak, because it keeps every open roll as it was."""
        rolls = [fact for fact in result.facts if fact.name == DieRolled.fact_name and not fact.seen_by]
        for roll in rolls:
            seat, die = roll.data["seat"], bare(str(roll.data["value"]))
            for (name, owner), pieces in result.table.zones.items():
                if owner == seat and self._game.sights[name] is not Seen.EVERYONE:
                    leak = f"in a roll: the {die.kind} in seat {seat}'s {name} needs `secret=True`"
                    is_hidden = pieces.count(die) > before.zones[name, owner].count(die)
                    self._require_no(leak if is_hidden else None, SPECTATOR)

    def _check_changes_give_the_view(self, viewer: Viewer, before: Table, after: Table) -> None:
        def picture(table: Table) -> dict[Hashable, tuple[int, list[Any]]]:
            seen: dict[Hashable, tuple[int, list[Any]]] = {}
            for zone in zones_for(viewer, self._game.sights, table):
                seen[zone.name, None, zone.seat] = zone.size, sorted(zone.pieces)
            for counter in counters_of(table):
                seen[None, counter.name, counter.seat] = counter.value, []
            return seen

        folded = picture(before)
        for change in changes_for(viewer, self._game.sights, before, after):
            pieces = folded[change.zone, change.counter, change.seat][1]
            for piece in change.removed:
                pieces.remove(piece)
            folded[change.zone, change.counter, change.seat] = change.value, sorted([*pieces, *change.added])
        self._require(folded == picture(after), "folding a viewer's changes does not give their view")

    def _pieces(self, table: Table) -> Counter[Hashable]:
        held = ((seat, piece.kind) for (_, seat), pieces in table.zones.items() for piece in pieces)
        return Counter(self._game.conserved(held))

    def _require_repeatable(self, first: Result, second: Result) -> None:
        problem = "the same move on the same table gave two results; take chance from the table, not `random`"
        self._require(first == second, problem)

    def _require_no(self, leak: str | None, viewer: Viewer) -> None:
        who = "a spectator" if viewer.seat is None else f"seat {viewer.seat}"
        self._require(leak is None, f"a secret leaks to {who} {leak}")

    def _require(self, holds: bool, problem: str) -> None:
        if not holds:
            raise self._failure(problem)

    def _failure(self, problem: str) -> Nonconformance:
        setting = f"{self._game.id}, {self._referee.seats} seats, seed {self._seed}"
        return Nonconformance(f"{setting}, {self._where}: {problem}", self._seed)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Nonconformance:
            raise
        except Refusal as refusal:
            raise self._failure(f"a listed move was refused: {refusal}") from refusal
        except Exception as error:
            raise self._failure(f"the rules raised {error!r}") from error
