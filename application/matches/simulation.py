"""Whole matches played by bots, with no server."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple
from uuid import UUID

import msgspec

from application import clock
from application.bots.naming import bot_named, checked_bots, level_named
from application.bots.seating import checked_seat_options
from application.bots.trail import Question, Retracer, Trail
from application.matches.match_type import MatchType
from application.store.errors import Conflict
from application.store.event_log import EventLog, Snapshot
from domain.match.commands import AddBot, BotPlay, Command, Create
from domain.match.commands.context import CommandContext
from domain.match.commands.deciding import decide
from domain.match.commands.playing import bot_command
from domain.match.commands.terms import checked_terms
from domain.match.events import MatchEvent
from domain.match.history import InMemoryHistory
from domain.match.match import AppliedMatchEvent, Match
from domain.match.registry import GameRegistry
from domain.match.state import MatchSetup
from domain.match.watched_referee import WatchedReferee
from domain.shared.canonical import Json, canonical
from domain.table.bots.levels import BotLevel

_EVENTS_PER_COMMIT = 1000
"""Live matches wait while a commit holds the write lock, so a batch ends at the match that reaches this."""


class Played(NamedTuple):
    """A whole match, ready to store."""

    events: list[MatchEvent]
    snapshots: list[Snapshot]

    @classmethod
    def of(cls, applied: Sequence[AppliedMatchEvent], games: GameRegistry) -> "Played":
        return cls([each.event for each in applied], MatchType(games).snapshots_among(applied))


class Experiment(NamedTuple):
    """All that a simulated match derives from, besides its index. A rerun gives the same matches."""

    terms: Create
    seat_options: Sequence[Json]
    rules_version: int
    seed: int
    bots: Sequence[str] = ()
    """By seat. With none, the basic bot plays every seat."""

    @classmethod
    def checked(
        cls, games: GameRegistry, terms: Create, seat_options: object, seed: int, bots: Sequence[str] = ()
    ) -> "Experiment":
        """`bots` go round the seats in order."""
        game = games.game(terms.game, terms.rules_version)
        terms = checked_terms(terms, games, game.rules_version)
        referee = WatchedReferee(game, terms.seats, terms.options)
        names = checked_bots(bots, terms.seats)
        seated = list(islice(cycle(names), terms.seats)) if set(names) - {"basic"} else []
        return cls(
            terms, checked_seat_options(referee, seat_options), referee.game.rules_version, seed, seated
        )

    def __reduce__(self) -> tuple[Callable[[bytes], "Experiment"], tuple[bytes]]:
        """Pickle as JSON. msgspec omits a default by identity, so a plain copy would hash to other seeds."""
        return _experiment_from, (canonical(self),)

    def setup(self, index: int) -> MatchSetup:
        seed = hashlib.sha256(canonical([*self[:-1], index, *self.bots])).digest()
        match_id = UUID(bytes=hashlib.sha256(b"id:" + seed).digest()[:16], version=5)
        return MatchSetup(match_id, self.terms, self.rules_version, creator=None, seed=seed)

    def is_stored(self, log: EventLog, index: int) -> bool:
        return bool(log.events_of(self.setup(index).id, upto=1))

    def play(self, games: GameRegistry, index: int) -> list[AppliedMatchEvent]:
        match = Match.new(self.setup(index), games)
        bots = self.bots or ["basic"] * self.terms.seats
        opening: list[Command] = [self.terms, *map(AddBot, self.seat_options, map(level_named, bots))]
        history, trail, retracer = InMemoryHistory(), Trail(), Retracer(games)

        def bots_move() -> BotPlay | None:
            nonlocal trail
            seat = match.bot_to_act
            if seat is None or match.seats[seat].bot_level in (BotLevel.RANDOM, BotLevel.BASIC):
                return bot_command(match)
            trail = trail.extended(history.entries(trail.version, match.version))
            return BotPlay(seat, retracer.answer(Question.of(match, seat, trail), bot_named(bots[seat])))

        while command := opening.pop(0) if opening else bots_move():
            history.applied += decide(CommandContext(match, history, None, clock.now()), command)
            match = history.applied[-1].after
        return history.applied


def _experiment_from(text: bytes) -> Experiment:
    return msgspec.json.decode(text, type=Experiment)


def store_in_batches(log: EventLog, matches: Iterable[Played]) -> Iterator[int]:
    """Store whole matches in order, several to a transaction. Yields how many each batch added."""
    batch: list[Played] = []
    for match in matches:
        batch.append(match)
        if sum(len(each.events) for each in batch) >= _EVENTS_PER_COMMIT:
            yield _store(log, batch)
            batch = []
    if batch:
        yield _store(log, batch)


def _store(log: EventLog, batch: Sequence[Played]) -> int:
    try:
        log.append(
            [e for match in batch for e in match.events], [s for match in batch for s in match.snapshots]
        )
    except Conflict:
        # Another run of the same experiment has stored some of these.
        return sum(_store(log, [match]) for match in batch) if len(batch) > 1 else 0
    return len(batch)
