"""Which of the players who seek a match are put together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

FIRST_WINDOW = 3.0
WIDENING = 1.0
"""How far apart the ratings at a table may be at first, and how much more for each second of the longest wait."""


class Wish(NamedTuple):
    """Only players with the very same wish are put together."""

    game: str
    seats: int
    seconds_per_move: int | None


class Seek(NamedTuple):
    player: str
    wish: Wish
    rating: float
    since: int
    """In milliseconds since 1970."""


def tables_among(seeks: Iterable[Seek], now: int) -> Iterator[list[Seek]]:
    """Whoever has waited longest is served first, with the closest ratings that there are."""
    pools: defaultdict[Wish, list[Seek]] = defaultdict(list)
    for seek in sorted(seeks, key=lambda each: (each.rating, each.since, each.player)):
        pools[seek.wish].append(seek)
    for wish, pool in pools.items():
        for seek in sorted(pool, key=lambda each: (each.since, each.player)):
            if len(pool) >= wish.seats and seek in pool:
                at, window = pool.index(seek), FIRST_WINDOW + WIDENING * max(now - seek.since, 0) / 1000
                starts = range(max(at - wish.seats + 1, 0), min(at, len(pool) - wish.seats) + 1)
                spread, start = min(
                    (pool[each + wish.seats - 1].rating - pool[each].rating, each) for each in starts
                )
                if spread <= window:
                    yield pool[start : start + wish.seats]
                    del pool[start : start + wish.seats]
