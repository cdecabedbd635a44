"""Deciding: running a game's rules and chance on a table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import partial
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple, Self

from msgspec.structs import replace

from domain.shared.canonical import Json
from domain.shared.languages import Language
from domain.shared.messages import SeatName, each_of, say
from domain.shared.phrasing import ENGLISH, Phraser
from domain.shared.refusal import Code, Refusal, invalid
from domain.shared.words import not_among, quoted
from domain.table.actions import Action, Audience, Move, with_decision, without_decision
from domain.table.chance import Chance
from domain.table.draft import Draft
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import Reader, Scene
from domain.table.facade import Facade
from domain.table.facts import StoredFact
from domain.table.faults import impossible
from domain.table.game import Game
from domain.table.handling import Handling
from domain.table.options import Options, read_options
from domain.table.position import Position, lay_out
from domain.table.state import TIME_CALLED, Flow, Place, Table
from domain.table.steps import Decision
from domain.table.visibility import masked

_NO_KEY = b""


class Result(NamedTuple):
    """A new table, and all that happened on the way to it."""

    table: Table
    facts: Sequence[StoredFact] = ()
    draws: Sequence[tuple[int, int]] = ()
    seen: dict[int | None, list[str]] = {}
    move: str = ""
    audiences: Sequence[Audience] = ()
    """Who sees each of the move's arguments; empty when all are public."""
    handled: Sequence[Handling] = ()
    """Only at a physical table."""
    journal: Any = None
    """Only from a `NotingReferee`."""


class Referee:
    """A game's rules, for a certain number of seats and certain options. It changes no table it is given."""

    chance: type[Chance] = Chance
    draft: type[Draft] = Draft
    _first_seat: int | None = None
    _last_order: Sequence[int] | None = None

    def __init__(self, game: Game[Any], seats: int, options: Json | None = None) -> None:
        self.game = game
        self.seats = seats
        with self._wording_refusals():
            game.check_seat_count(seats)
            self.options = read_options(game.options, options, "options")
        self.empty = Table(
            zones=dict.fromkeys(self._places(game.shared_zones, game.seat_zones), ()),
            counters=dict.fromkeys(self._places(game.shared_counters, game.seat_counters), 0),
            flow=Flow(),
        )

    def beginning_with(self, seat: int | None) -> Self:
        """A copy whose deal gives this seat the first turn, if the game asks `first_of`. None leaves it to chance."""
        referee = copy(self)
        referee._first_seat = seat
        return referee

    def completing(self, order: Sequence[int]) -> Self:
        """A copy that ends the game on its scores where play would come round again in this order of seats."""
        referee = copy(self)
        referee._last_order = order
        return referee

    def read_seat(self, options: Json | None, others: Sequence[Json] = ()) -> Options:
        """Validate a joining seat's options, beside those of the seats already taken."""
        with self._wording_refusals():
            own, *rest = (
                read_options(self.game.seat_options, o, say("seat options")) for o in (options, *others)
            )
            if refusal := self.game.check_seat(own, rest):
                raise invalid(refusal.words)
        return own

    def read_position(self, given: Json) -> Position:
        position = read_options(Position, given, "position")
        phases = self.game.start_phases
        if not phases:
            raise invalid(say("{game} cannot start from a position", game=self.game.name))
        if position.phase is not None and position.phase not in phases:
            raise impossible(not_among(say("starting phase"), position.phase, phases))
        return position.model_copy(update={"phase": position.phase or phases[0]})

    def start(self, key: bytes, seat_options: Sequence[Json] = (), position: Json | None = None) -> Result:
        """Deal, or lay out a position, and run to the first decision."""
        seated = [self.read_seat(options) for options in seat_options or [{}] * self.seats]
        game = self.facade(self.empty, key)
        if position is None:
            game.table.first_seat = self._first_seat
            self.game.deal(game, seated)
        else:
            given = self.read_position(position)
            lay_out(given, game.table, self.game.zones, self.game.counters)
            with self._wording_refusals():
                self.game.resume(game, given, seated)
        return self._result(game.table, game.table.run(game))

    def legal_moves(self, table: Table, seat: int, language: Language = Language.ENGLISH) -> list[Move]:
        if seat not in table.flow.to_act:
            return []
        return moves_on(self.facade(table, mover=seat), self.scene(table, seat, language))

    def play(self, table: Table, key: bytes, seat: int, notation: str) -> Result:
        """Make a move and run to the next decision. Raises a refusal that names the rule."""
        if seat not in table.flow.to_act:
            problem = say(
                "it is not your turn: the table is waiting for {seats}",
                seats=each_of(map(SeatName, table.flow.to_act)),
            )
            raise Refusal(problem, Code.NOT_YOUR_TURN)
        game = self.facade(table, key, seat)
        try:
            action, arguments = self.admit(game, notation)
        except Refusal as refusal:
            refusal.settle(partial(self.scene, table, seat))
            raise
        move = action.notation(arguments)
        audiences = action.audiences(game, seat, arguments)
        game.table.answer()
        action.perform(game, *arguments)
        secret = list(audiences).count(None) < len(audiences)
        return self._result(game.table, game.table.run(game), move, audiences if secret else ())

    def admit(self, game: Any, notation: str) -> tuple[Action[Any], tuple[Any, ...]]:
        """The legal move that a notation stands for, on a facade. Raises a refusal that names the rule."""
        action, arguments = self.read_move(game.table.decision(Decision), notation)
        if refusal := action.check(game, *arguments):
            raise refusal
        arguments = action.spelled(game, arguments)
        candidates = action.candidates(game)
        if arguments not in (map(action.ordered, candidates) if len(arguments) > 1 else candidates):
            raise Refusal(
                say("{move} is not among your legal moves", move=quoted(action.notation(arguments)))
            )
        return action, arguments

    def scene(self, table: Table, seat: int, language: Language = Language.ENGLISH) -> Scene:
        """For words that are spoken to a seat."""
        return Scene(lexicon_of(self.game), language, (table,), Reader(seat, self.seats))

    def bot_move(self, table: Table, seat: int, random: Random) -> str:
        """The bot's choice, made from the seat's own view and legal moves alone."""
        known = self.facade(masked(seat, self.game.sights, table), mover=seat)
        scene = self.scene(table, seat)
        moves = [
            Move(known, without_decision(move.kind), move.values, scene)
            for move in self.legal_moves(table, seat)
        ]
        return self.game.bot(known, moves, random).notation

    def reshuffle(self, table: Table, key: bytes, epoch: int) -> Result:
        """Start chance anew and shuffle every face-down pile, in the order that views list them."""
        chance = self.chance(key, (epoch, 0))
        zones = {
            place: tuple(chance.shuffled(pieces)) if place[0] in self.game.piles else pieces
            for place, pieces in table.zones.items()
        }
        flow = replace(table.flow, chance=(epoch, chance.index), dice=())
        return Result(Table(zones, table.counters, flow), draws=chance.draws)

    def scores(self, table: Table) -> tuple[int, ...]:
        return tuple(self.game.scores(self.facade(table)))

    def facade(self, table: Table, key: bytes = _NO_KEY, mover: int | None = None) -> Any:
        """The game's facade on a new draft of this table."""
        draft = self.draft(table, self.seats, self.chance(key, table.flow.chance), self.game.steps)
        if mover is not None:
            draft.mover = mover
        facade: Facade[Any] = self.game.facade(draft, self.options, self.game.rules_version)
        if self._last_order is not None:
            draft.ends_before = partial(self._ends_on_scores, facade, self._last_order)
        return facade

    def read_move(self, decision: Decision[Any], notation: str) -> tuple[Action[Any], tuple[Any, ...]]:
        name, *words = notation.lower().split() or [""]
        for action in decision.actions:
            if action.name == name:
                return with_decision(action, decision), action.read(words)
        if name in self.game.action_names:
            phase = lexicon_of(self.game).name_of(decision.phase)
            raise Refusal(say("that is not a move of the {phase} phase", phase=phase))
        raise invalid(not_among(say("move"), name, [action.name for action in decision.actions]))

    def _ends_on_scores(self, game: Facade[Any], order: Sequence[int], seat: int) -> bool:
        """The next turn never begins, so nothing that opens it, such as a draw, counts in the scores."""
        so_far = [*takewhile(game.table.active.__ne__, order), game.table.active]
        if has_come_round := seat in so_far:
            game.table.finish(self.game.scores(game), TIME_CALLED)
        return has_come_round

    @contextmanager
    def _wording_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            refusal.settle(partial(Scene, lexicon_of(self.game)))
            raise

    def _places(self, shared: dict[str, Any], per_seat: dict[str, Any]) -> list[Place]:
        places: list[Place] = [(name, None) for name in shared]
        return places + [(name, seat) for seat in range(self.seats) for name in per_seat]

    def _result(
        self, draft: Draft, table: Table, move: str = "", audiences: Sequence[Audience] = ()
    ) -> Result:
        return Result(table, draft.facts, draft.chance.draws, draft.seen, move, audiences)


def moves_on(game: Any, phraser: Phraser = ENGLISH) -> list[Move]:
    """The legal moves of a facade's mover."""
    decision, moves = game.table.decision(Decision), {}
    for declared in decision.actions:
        action = with_decision(declared, decision) if declared._declares_decision else declared
        for candidate in action.candidates(game):
            arguments = action.ordered(candidate) if len(candidate) > 1 else candidate
            if action.check(game, *arguments) is None:
                move = Move(game, action, arguments, phraser)
                moves[move.notation] = move
    return list(moves.values())
