"""A place in the feed. It names the event there too, since a log that has gone back uses its positions again."""

import re
from hashlib import sha256
from typing import NamedTuple

from domain.shared.messages import say
from domain.shared.refusal import invalid
from domain.shared.words import quoted

_SPELLING = re.compile("([0-9]{1,18})(?:-([0-9a-f]{12}))?")


class Cursor(NamedTuple):
    position: int = 0
    mark: str | None = None
    """None for a bare position, such as a command's answer gives."""

    @classmethod
    def at(cls, position: int, receipt: bytes) -> "Cursor":
        """A receipt is salted, so unlike a hash of the stored event it lets nobody test a guess at a hidden card."""
        return cls(position, sha256(receipt).hexdigest()[:12])

    @classmethod
    def read(cls, text: str) -> "Cursor":
        if not (found := _SPELLING.fullmatch(text.strip())):
            raise invalid(
                say("{text} is not a position; pass an event's, a page's, or `now`", text=quoted(text))
            )
        return cls(int(found[1]), found[2])

    def __str__(self) -> str:
        """Padded, so that positions sort as text."""
        return f"{self.position:012}-{self.mark}" if self.mark else f"{self.position:012}"
