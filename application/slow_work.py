"""Running pure code that may be slow or endless, such as a game's, without holding up the event loop.

Nearly every call ends within a moment, so it is first tried on the loop. One that does not is interrupted and
begun again on a thread, where it has longer. Its match is then known to be slow, and goes straight to the threads.
"""

from collections import OrderedDict
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple, TypeVar, TypeVarTuple
from uuid import UUID

from application import threads
from application.computing import compute
from application.store.errors import Unavailable
from domain.match.match import Match
from domain.match.watchdog import Overrun, within
from domain.shared.refusal import Code, Refusal

SECONDS_ON_THE_LOOP = 0.01
SECONDS_FOR_SLOW_WORK = 0.2
"""Both are of processor time. What needs more still has a thread of its own, so slow work never waits for it."""

_SECONDS_REMEMBERED = 10
_SLOW_MATCHES_OF_A_SLOW_GAME = 4
"""With so many found slow in one second, the game's other matches are not given the loop to find out."""

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Subject(NamedTuple):
    """What a call works on."""

    game: str | None = None
    match: UUID | None = None

    @classmethod
    def of(cls, match: Match) -> "Subject":
        return cls(match.setup.terms.game, match.setup.id)


_slow_since: OrderedDict[Subject, float] = OrderedDict()
"""Oldest first. A subject with no match stands for its whole game."""


def is_slow(subject: Subject) -> bool:
    while _slow_since and monotonic() - next(iter(_slow_since.values())) > _SECONDS_REMEMBERED:
        _slow_since.popitem(last=False)
    return bool(_slow_since) and (subject in _slow_since or Subject(subject.game) in _slow_since)


def on_the_loop(subject: Subject, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Raises `Overrun` after a moment."""
    try:
        return within(SECONDS_ON_THE_LOOP, call, *arguments)
    except Overrun:
        _note_slow(subject)
        raise


async def on_a_thread(subject: Subject, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Raises `Overrun` after a fraction of a second."""
    try:
        return await _run_on(threads.SLOW, within, SECONDS_FOR_SLOW_WORK, call, *arguments)
    except Overrun:
        _remember(subject)
        raise


async def run(subject: Subject, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Up to three tries. The last has no budget of its own: each call of a game's code in it must be watched."""
    if not is_slow(subject):
        try:
            return on_the_loop(subject, call, *arguments)
        except Overrun:
            pass
    try:
        return await on_a_thread(subject, call, *arguments)
    except Overrun:
        pass
    return await _run_on(threads.SLOWEST, call, *arguments)


async def _run_on(pool: threads.Threads, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    try:
        return await compute(pool, call, *arguments)
    except Unavailable:
        raise Refusal(
            "this takes long to work out, and too much else does just now; try again", Code.RATE_LIMITED
        ) from None


def _note_slow(subject: Subject) -> None:
    _remember(subject)
    a_second_ago = monotonic() - 1
    alike = sum(other.game == subject.game and since > a_second_ago for other, since in _slow_since.items())
    if alike >= _SLOW_MATCHES_OF_A_SLOW_GAME:
        _remember(Subject(subject.game))


def _remember(subject: Subject) -> None:
    _slow_since[subject] = monotonic()
    _slow_since.move_to_end(subject)
