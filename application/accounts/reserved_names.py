"""What the server and the console show where a player's name would be. No player's may look like one."""

from functools import cache

from application.accounts.lookalikes import looks_of
from application.accounts.names import ERASED_NAME, UNKNOWN_NAME, NewName
from domain.match.dispute import OPERATOR
from domain.table.definitions import MOST_SEATS

_PLAIN = (OPERATOR, "opérateur", UNKNOWN_NAME, ERASED_NAME, "Bot", "Empty seat", "Siège libre")
_NUMBERED = ("Bot", "Seat", "Siège")


def is_reserved(name: NewName) -> bool:
    return not name.looks.rivals.isdisjoint(_looks())


@cache
def _looks() -> frozenset[str]:
    numbered = (f"{word} {number}" for word in _NUMBERED for number in range(MOST_SEATS + 1))
    return frozenset(look for name in (*_PLAIN, *numbered) for look in looks_of(name).own)
