"""Whole matches played by bots, with no server."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple
from uuid import UUID

import msgspec

from application import clock
from application.matches.match_type import MatchType
from application.store.errors import Conflict
from application.store.event_log import EventLog, Snapshot
from domain.match.commands import AddBot, Command, Create
from domain.match.commands.context import CommandContext
from domain.match.commands.deciding import decide
from domain.match.commands.playing import bot_command
from domain.match.commands.seating import checked_terms
from domain.match.events import MatchEvent
from domain.match.history import InMemoryHistory
from domain.match.match import AppliedMatchEvent, Match
from domain.match.registry import GameRegistry
from domain.match.state import MatchSetup
from domain.match.watched_referee import WatchedReferee
from domain.shared.canonical import Json, canonical
from domain.shared.messages import say
from domain.shared.refusal import invalid
from domain.shared.text import check_json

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

    @classmethod
    def checked(cls, games: GameRegistry, terms: Create, seat_options: object, seed: int) -> "Experiment":
        terms = checked_terms(terms, games)
        given = [None] * terms.seats if seat_options is None else seat_options
        if not isinstance(given, list) or len(given) != terms.seats:
            raise invalid(
                say(
                    "seat options must be a JSON list with one object for each of the {count} seats",
                    count=terms.seats,
                )
            )
        check_json(given, say("seat options"))
        referee = WatchedReferee(games.game(terms.game), terms.seats, terms.options)
        read = [referee.read_seat(own, given[:seat]) for seat, own in enumerate(given)]
        spelled = [options.model_dump(mode="json", by_alias=True, exclude_none=True) for options in read]
        return cls(terms, spelled, referee.game.rules_version, seed)

    def __reduce__(self) -> tuple[Callable[[bytes], "Experiment"], tuple[bytes]]:
        """Pickle as JSON. msgspec omits a default by identity, so a plain copy would hash to other seeds."""
        return _experiment_from, (canonical(self),)

    def setup(self, index: int) -> MatchSetup:
        seed = hashlib.sha256(canonical([*self, index])).digest()
        match_id = UUID(bytes=hashlib.sha256(b"id:" + seed).digest()[:16], version=5)
        return MatchSetup(match_id, self.terms, self.rules_version, creator=None, seed=seed)

    def is_stored(self, log: EventLog, index: int) -> bool:
        return bool(log.events_of(self.setup(index).id, upto=1))

    def play(self, games: GameRegistry, index: int) -> list[AppliedMatchEvent]:
        match = Match.new(self.setup(index), games)
        opening: list[Command] = [self.terms, *map(AddBot, self.seat_options)]
        history = InMemoryHistory()
        while command := opening.pop(0) if opening else bot_command(match):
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
