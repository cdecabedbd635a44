"""A small table to state one rule on. It is built by the same path as a match's set-up position."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Generic, Self

from domain.shared.canonical import Json
from domain.shared.languages import Language
from domain.shared.phrasing import text_of
from domain.shared.refusal import Refusal
from domain.table.chance import key_for
from domain.table.explaining.explanations import Explanations
from domain.table.explaining.telling import facts_for
from domain.table.game import F, Game, under_rules
from domain.table.pieces import Piece
from domain.table.referee import Referee, Result
from domain.table.state import Outcome
from domain.table.visibility import OPEN, Viewer, fact_for, move_for, zones_for

Contents = Mapping[str, Any]
"""Zones (lists of pieces) and counters (numbers) by name."""


class Scenario(Generic[F]):
    """A game in progress. Wherever a `seat` is left out, it is the first seat to act."""

    def __init__(self, referee: Referee, key: bytes, start: Result) -> None:
        self.referee = referee
        self.last = start
        """The result of the latest move."""
        self._key = key
        self._steps = [(referee.empty, start)]
        self._last_mover = 0

    @property
    def game(self) -> F:
        """The game's facade on the table as it stands. Changing it has no effect."""
        facade: F = self.referee.facade(self.last.table)
        return facade

    @property
    def phase(self) -> str:
        return self.last.table.flow.phase

    @property
    def to_act(self) -> list[int]:
        return list(self.last.table.flow.to_act)

    @property
    def pending(self) -> Json | None:
        return self.last.table.flow.pending

    @property
    def outcome(self) -> Outcome | None:
        return self.last.table.flow.outcome

    def play(self, *moves: str, seat: int | None = None) -> Self:
        """Make these moves in turn. Raises the refusal of one that is not legal."""
        for move in moves:
            before, mover = self.last.table, self._seat(seat)
            self.last = self.referee.play(before, self._key, mover, move)
            self._steps.append((before, self.last))
            self._last_mover = mover
        return self

    def attempt(self, move: str, seat: int | None = None) -> Refusal:
        """The refusal that this move meets. Fails the test if it is accepted."""
        try:
            self.referee.play(self.last.table, self._key, self._seat(seat), move)
        except Refusal as refusal:
            return refusal
        raise AssertionError(f"'{move}' was accepted")

    def moves(self, action: str = "", seat: int | None = None) -> list[str]:
        """The legal moves, or those of one action."""
        legal = self.referee.legal_moves(self.last.table, self._seat(seat))
        return [move.notation for move in legal if action in ("", move.action)]

    def bot_move(self, seat: int | None = None) -> str:
        return self.referee.bot_move(self.last.table, self._seat(seat), Random(0))

    def kinds(self, zone: str, seat: int | None = None) -> list[str]:
        """What a seat's zone, or without a seat a shared one, holds: a pile from the top, others sorted."""
        return [piece.kind for piece in self.last.table.zones[zone, seat]]

    def counter(self, name: str, seat: int | None = None) -> int:
        return self.last.table.counters[name, seat]

    def piece(self, name: str, seat: int | None = None) -> Piece | None:
        """The piece in play with this tag or the oldest of this kind, on one seat's side or on any."""
        found = [
            piece
            for (_, owner), pieces in self.last.table.zones.items()
            for piece in pieces
            if piece.tag and name in (piece.kind, piece.tag) and seat in (None, owner)
        ]
        return min(found, key=lambda piece: int(piece.tag[1:]), default=None)

    def tag(self, kind: str, seat: int | None = None) -> str:
        piece = self.piece(kind, seat)
        if piece is None:
            raise AssertionError(f"no {kind} is in play")
        return piece.tag

    def facts(self, name: str, viewer: Viewer = OPEN) -> list[Json]:
        """The data of every fact of this name so far, as a viewer was told it."""
        return [
            fact_for(viewer, fact) for _, result in self._steps for fact in result.facts if fact.name == name
        ]

    def texts(self, viewer: Viewer = OPEN, language: str = "en") -> list[str]:
        """Every fact so far, as it was worded for a viewer."""
        game, spoken = self.referee.game, Language.of(language)
        return [
            fact.text
            for before, result in self._steps
            for fact in facts_for(viewer, game, result.facts, (before, result.table), spoken)
        ]

    def labels(self, seat: int | None = None, language: str = "en") -> dict[str, str]:
        """The legal moves' labels, by notation."""
        legal = self.referee.legal_moves(self.last.table, self._seat(seat), Language.of(language))
        return {move.notation: move.label for move in legal}

    def blocked(self, seat: int | None = None, language: str = "en") -> dict[str, str]:
        """The blocked moves' reasons, by notation."""
        blocked = self._explained(Viewer(self._seat(seat)), language).blocked_moves()
        return {move.notation: move.reason for move in blocked}

    def prompt(self, seat: int | None = None, language: str = "en") -> str:
        return text_of(self._explained(Viewer(self._seat(seat)), language).prompt())

    def figures(self, name: str, seat: int | None = None) -> Json | None:
        """Of the piece that `piece` finds."""
        return self._explained(OPEN, "en").figures().get(self.tag(name, seat))

    def narration(self, viewer: Viewer = OPEN, language: str = "en") -> str:
        """The latest move, as it was told to a viewer."""
        before = Explanations(self.referee, self._steps[-1][0], viewer, Language.of(language))
        return text_of(before.narration(self._last_mover, self.last.move, self.last.audiences))

    def last_move(self, viewer: Viewer) -> str:
        return move_for(viewer, self.last.move, self.last.audiences)

    def visible(self, viewer: Viewer, zone: str, seat: int | None = None) -> list[str]:
        """The kinds that a viewer sees in a zone."""
        zones = zones_for(viewer, self.referee.game.sights, self.last.table)
        return [piece.kind for z in zones if (z.name, z.seat) == (zone, seat) for piece in z.pieces]

    def _explained(self, viewer: Viewer, language: str) -> Explanations:
        return Explanations(self.referee, self.last.table, viewer, Language.of(language))

    def _seat(self, seat: int | None) -> int:
        return next(iter(self.to_act), 0) if seat is None else seat


def scenario(
    game: type[Game[F]],
    active: Contents | None = None,
    *others: Contents,
    opponent: Contents | None = None,
    shared: Contents | None = None,
    seats: int | None = None,
    options: Json | None = None,
    seat_options: Sequence[Json] = (),
    seed: int = 0,
    rules_version: int | None = None,
    **position: Any,
) -> Scenario[F]:
    """Start from a position in which seat 0 is `active`, and seat 1 is the `opponent` or first of `others`.

    Further keywords are the position's own: `phase`, `turn`, `dice`.
    """
    sides = [active, *([opponent] if opponent is not None else []), *others]
    zones, counters = [], []
    for seat, contents in [(None, shared), *enumerate(sides)]:
        for name, value in (contents or {}).items():
            if isinstance(value, int):
                counters.append({"name": name, "seat": seat, "value": value})
            else:
                zones.append({"name": name, "seat": seat, "pieces": list(value)})
    referee = Referee(under_rules(game(), rules_version), seats or max(game.min_seats, len(sides)), options)
    start = referee.start(key_for(seed), seat_options, {"zones": zones, "counters": counters, **position})
    return Scenario(referee, key_for(seed), start)


def dealt(
    game: type[Game[F]],
    *,
    seats: int | None = None,
    options: Json | None = None,
    seat_options: Sequence[Json] = (),
    seed: int = 0,
    rules_version: int | None = None,
) -> Scenario[F]:
    """Start from the game's own deal."""
    referee = Referee(under_rules(game(), rules_version), seats or game.min_seats, options)
    return Scenario(referee, key_for(seed), referee.start(key_for(seed), seat_options))
