"""Taking the fast path of `serializers.py` without holding up the event loop.

A serializer cannot pause, and one with a list or a game's code beneath it may take any time. So it is watched,
and if it overruns, the walk goes down a level and tries the parts one by one.
"""

from collections.abc import Sequence
from time import monotonic
from typing import Any

from msgspec import Raw
from msgspec.json import encode

from api.execution.effort import TIME_SLICE_SECONDS
from api.execution.serializers import Serialize, attempt
from application import slow_work
from application.feed.events import FeedEvent
from application.read.match_reader import MatchReader
from application.slow_work import Subject
from domain.match.views.perspective import SeenEntry
from domain.match.watchdog import Overrun, within

NO_MATCH = Subject()
_OF_A_MATCH = frozenset({MatchReader, SeenEntry, FeedEvent})


def subject_of(value: Any, otherwise: Subject = NO_MATCH) -> Subject:
    return Subject.of(value.match) if type(value) in _OF_A_MATCH else otherwise


def serialized(subject: Subject, serialize: Serialize | None, value: Any, is_bounded: bool) -> Any:
    """The value's JSON, or None if it must take the slow path."""
    if serialize is None or is_bounded:
        return attempt(serialize, value)
    if slow_work.is_slow(subject):
        return None
    try:
        return slow_work.on_the_loop(subject, serialize, value)
    except Exception:
        return None


async def serialized_items(
    subject: Subject, serialize: Serialize, values: Sequence[Any], start: int, is_bounded: bool
) -> list[Raw]:
    """As many items from `start` on as one slice of time allows. None, if the first must take the slow path."""
    items: list[Raw] = []

    def serialize_some() -> None:
        slice_ends = monotonic() + TIME_SLICE_SECONDS
        for index in range(start, len(values)):
            if (item := attempt(serialize, values[index])) is None:
                return
            items.append(Raw(encode(item)))
            if monotonic() > slice_ends:
                return

    try:
        if is_bounded:
            serialize_some()
        elif slow_work.is_slow(subject):
            await slow_work.on_a_thread(subject, within, slow_work.SECONDS_ON_THE_LOOP, serialize_some)
        else:
            slow_work.on_the_loop(subject, serialize_some)
    except Overrun:
        pass
    return items
