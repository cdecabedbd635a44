"""The moves that lead to a match's table, from which a bot's knowledge is worked out anew in any process."""

from collections import OrderedDict
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from domain.match.commands import BotPlay, Create, Play
from domain.match.commands.forking import table_of
from domain.match.commands.playing import bot_seed
from domain.match.dispute import ChanceAfterRewind
from domain.match.entries import Entry, Kind
from domain.match.match import Match
from domain.match.registry import GameRegistry
from domain.shared.canonical import Json
from domain.table.bots.state import Bot, State, condensed, reshuffled, resumed, started
from domain.table.knowing.journal import NotingReferee

_MOST_STATES_KEPT = 1000


class Footprint(NamedTuple):
    """A move, or with no seat the shuffle of a rewind with fresh chance."""

    version: int
    seat: int | None = None
    move: str = ""

    def taken_from(self, state: State) -> State:
        return reshuffled(state, self.version) if self.seat is None else state.play(self.seat, self.move)


class Trail(NamedTuple):
    """Only the current line counts: a bot forgets what it saw in moves that were undone."""

    version: int = 0
    footprints: tuple[Footprint, ...] = ()

    def extended(self, entries: Iterable[Entry]) -> "Trail":
        version, footprints = self.version, list(self.footprints)
        for entry in entries:
            version = entry.version
            if entry.kind is Kind.MOVED and isinstance(entry.command, Play | BotPlay):
                footprints.append(Footprint(version, entry.seat, entry.command.move))
            elif entry.kind is Kind.REWOUND and entry.to is not None:
                footprints = [each for each in footprints if each.version <= entry.to]
                if entry.chance is ChanceAfterRewind.FRESH:
                    footprints.append(Footprint(version))
        return Trail(version, tuple(footprints))


class Opening(NamedTuple):
    """All that a match's first table follows from. It can be sent to another process."""

    terms: Create
    rules_version: int
    seat_options: tuple[Json, ...]
    key: bytes

    @classmethod
    def of(cls, match: Match) -> "Opening":
        seat_options = tuple(each.options for each in match.seats)
        return cls(match.terms, match.setup.rules_version, seat_options, match.state.key)

    def state(self, games: GameRegistry) -> State:
        terms = self.terms
        referee = NotingReferee(games.game(terms.game, self.rules_version), terms.seats, terms.options)
        if terms.fork is not None:
            return resumed(referee, self.key, table_of(terms.fork, referee))
        return started(referee.beginning_with(terms.first_seat), self.key, self.seat_options, terms.position)


class Question(NamedTuple):
    """Which move a seat is to make. It can be sent to another process."""

    opening: Opening
    footprints: tuple[Footprint, ...]
    seat: int
    seed: bytes

    @classmethod
    def of(cls, match: Match, seat: int, trail: Trail) -> "Question":
        return cls(Opening.of(match), trail.footprints, seat, bot_seed(match))


class Retracer:
    """It keeps each seat's latest state, so that the next question costs only the moves made since."""

    def __init__(self, games: GameRegistry) -> None:
        self._games = games
        self._kept: OrderedDict[tuple[bytes, int], tuple[int, int, State]] = OrderedDict()
        """By the match's key and the seat: how many footprints led to a state, their hash, and the state."""

    def answer(self, question: Question, bot: Bot) -> str:
        footprints, whose = question.footprints, (question.opening.key, question.seat)
        done, state = self._resumed(question)
        for footprint in footprints[done:]:
            state = footprint.taken_from(state)
        self._kept[whose] = len(footprints), hash(footprints), condensed(state, [question.seat])
        if len(self._kept) > _MOST_STATES_KEPT:
            self._kept.popitem(last=False)
        return bot(state.known_to(question.seat), Random(question.seed))

    def _resumed(self, question: Question) -> tuple[int, State]:
        if kept := self._kept.pop((question.opening.key, question.seat), None):
            done, fingerprint, state = kept
            if hash(question.footprints[:done]) == fingerprint:
                return done, state
        return 0, question.opening.state(self._games)
