"""What one response has taken so far, in time and in bytes, and what keeps both from hurting anyone else."""

import asyncio
from time import monotonic
from typing import Any

from msgspec import Raw
from msgspec.json import encode

from api import limits
from application.computing import Meter, short_turns
from domain.shared.messages import Words, say
from domain.shared.refusal import invalid

TIME_SLICE_SECONDS = 0.002
"""A long answer lets other requests run after this much work."""

_LONGEST_STRETCH_SECONDS = 0.05
"""The watchdog allows none longer, so the rest was the machine's doing."""
_LARGEST_PART_PACKED = 256 * 1024
"""In bytes. Packing copies a part, and saves little on one that is made of large packed parts."""
_CONTAINERS = (dict, list, tuple)
_SHORT_TEXT = 65
"""In characters. One character may take up to six bytes of JSON."""
_BYTES_OF_A_SCALAR = 6
_BYTES_OF_PUNCTUATION = 4


_ADVICE = say("ask for fewer entries at a time, or less of each")


class OverTheLimit(BaseException):
    """It ends the whole operation. It is no `Exception`, which would be taken for the failure of one field."""

    def __init__(self, limit: Words) -> None:
        self.refusal = invalid(say("{limit}; {advice}", limit=limit, advice=_ADVICE))


async def pause_after(stretch: float, *, resting: bool = False) -> float:
    """A move needs several turns of the event loop, so a long stretch of work is followed by as long a rest.

    With `resting`, so is a short one, which lets other threads have the interpreter.
    Gives the seconds that count as work.
    """
    worked = min(stretch, _LONGEST_STRETCH_SECONDS)
    await asyncio.sleep(worked if resting or worked > 2 * TIME_SLICE_SECONDS else 0)
    return worked


class Effort(Meter):
    """An operation is heavy once it holds one of the slots, which it does until `release`.

    Threads take short turns meanwhile: a commit needs the interpreter dozens of times, and would wait for each.
    """

    size = 0
    """The bytes of the response so far, near enough."""
    _longest_text = 0
    _is_heavy = False

    def __init__(self, heavy_slots: asyncio.Semaphore) -> None:
        self._heavy_slots = heavy_slots
        self.slice_ends = monotonic() + TIME_SLICE_SECONDS

    @property
    def must_pause(self) -> bool:
        return (
            monotonic() > self.slice_ends
            or self.seconds > limits.LONGEST_ANSWER_SECONDS
            or (self.size > limits.HEAVY_BYTES and not self._is_heavy)
        )

    async def pause(self) -> None:
        self.seconds += await pause_after(monotonic() - self.slice_ends + TIME_SLICE_SECONDS)
        if self.seconds > (most := limits.LONGEST_ANSWER_SECONDS):
            raise OverTheLimit(say("an answer may be at most {seconds} seconds of work", seconds=most))
        if self.size > limits.HEAVY_BYTES:
            await self.become_heavy()
        self.slice_ends = monotonic() + TIME_SLICE_SECONDS

    def waited_since(self, began: float) -> None:
        """Waiting is not work."""
        self.slice_ends += monotonic() - began

    async def become_heavy(self) -> None:
        if not self._is_heavy:
            began = monotonic()
            self._is_heavy = await self._heavy_slots.acquire()
            short_turns.begin()
            self.waited_since(began)

    def release(self) -> None:
        if self._is_heavy:
            self._is_heavy = False
            self._heavy_slots.release()
            short_turns.end()

    def counted(self, value: Any) -> Any:
        """A finished value for the response. All but a short ASCII text or a number is packed, to count it."""
        kind = type(value)
        if kind in _CONTAINERS or (kind is str and not (len(value) < _SHORT_TEXT and value.isascii())):
            value, kind = Raw(encode(value)), Raw
        self.add(len(value) if kind is str or kind is Raw else _BYTES_OF_A_SCALAR)
        return value

    def counted_text(self, text: Raw) -> Raw:
        """The longest of these is left out of the limit, so that one record of any size can be read."""
        self._longest_text = max(self._longest_text, len(text))
        self.add(len(text))
        return text

    def packed(self, part: Any, size_before: int) -> Any:
        """A finished part whose values are counted already. As JSON it takes a tenth of the memory."""
        return Raw(encode(part)) if self.size - size_before <= _LARGEST_PART_PACKED else part

    def add(self, size: int) -> None:
        self.size += size + _BYTES_OF_PUNCTUATION
        if self.size - self._longest_text > limits.LARGEST_ANSWER:
            raise OverTheLimit(say("an answer may be at most {size} bytes", size=limits.LARGEST_ANSWER))
