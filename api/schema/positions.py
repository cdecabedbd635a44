"""The argument `asOf`."""

from domain.shared.messages import say
from domain.shared.refusal import invalid
from domain.shared.words import quoted


def position_in(as_of: str | None) -> int | None:
    if as_of is not None and not (as_of.isascii() and as_of.isdigit() and len(as_of) < 19):
        raise invalid(
            say("asOf must be the `position` of an accepted command, not {text}", text=quoted(as_of))
        )
    return None if as_of is None else int(as_of)
