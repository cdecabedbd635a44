"""What to do at a physical table to bring it back to an earlier one."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from domain.table.game import Game
from domain.table.handling import Handling
from domain.table.physical.draft import tabletop_of
from domain.table.pieces import Piece
from domain.table.state import Place, Seen, Table


class Return(NamedTuple):
    """Take a piece from where a handling left it, back to where it came from. In a pile it goes on top."""

    handling: Handling


class Remark(NamedTuple):
    piece: Piece
    """As it is to be."""
    seat: int | None
    mark: str
    value: Any


class Recount(NamedTuple):
    place: Place
    value: int


class Shuffle(NamedTuple):
    place: Place


PutBack = Return | Remark | Recount | Shuffle


def putting_back(
    game: Game[Any], now: Table, then: Table, handled: Sequence[Handling], *, afresh: bool
) -> list[PutBack]:
    """`handled` is all that was done since, in order. With `afresh`, no pile keeps a card on top that was seen."""
    returns = _shortened([each for each in reversed(handled) if each.shuffled is None], game)
    spoilt = [each.shuffled for each in handled if each.shuffled]
    spoilt += [each.source for each in returns if afresh and each.source and each.source[0] in game.piles]
    shuffles = [Shuffle(place) for place in dict.fromkeys(spoilt) if len(then.zones[place]) > 1]
    return [*map(Return, returns), *_markers(game, now, then), *shuffles]


def _shortened(returns: Sequence[Handling], game: Game[Any]) -> list[Handling]:
    """A piece that only passed through a zone goes straight back, and one that came back by itself stays."""
    kept: list[Handling] = []
    for handling in returns:
        at = next((i for i in reversed(range(len(kept))) if _continues(handling, kept, i, game)), None)
        if at is not None:
            handling = replace(kept.pop(at), source=handling.source)
        if handling.source != handling.target or _is_a_pile(handling.source, game):
            kept.append(handling)
    return kept


def _continues(handling: Handling, kept: Sequence[Handling], at: int, game: Game[Any]) -> bool:
    """Whether `kept[at]` brings back the very piece that `handling` takes further, and can wait until then.

    It cannot if a step between may need that piece in a hand, or needs a pile in order.
    """
    later, by_way_of = kept[at], handling.target
    if by_way_of is None or handling.kind is None or (later.kind, later.source) != (handling.kind, by_way_of):
        return False
    can_wait = game.sights[by_way_of[0]] is Seen.EVERYONE and not _is_a_pile(later.target, game)
    is_the_same = not handling.tag or later.tag == handling.tag
    return is_the_same and not _is_a_pile(by_way_of, game) and (can_wait or at == len(kept) - 1)


def _is_a_pile(place: Place | None, game: Game[Any]) -> bool:
    return place is not None and place[0] in game.piles


def _markers(game: Game[Any], now: Table, then: Table) -> Iterator[Remark | Recount]:
    kept = tabletop_of(game).markers
    present = {piece.tag: dict(piece.marks) for pieces in now.zones.values() for piece in pieces if piece.tag}
    for (_, seat), pieces in then.zones.items():
        for piece in pieces:
            has, had = present.get(piece.tag, {}), dict(piece.marks)
            for mark in sorted(has.keys() | had.keys()):
                if has.get(mark) != had.get(mark) and (kept is None or mark in kept):
                    yield Remark(piece, seat, mark, had.get(mark))
    for place, value in then.counters.items():
        if now.counters[place] != value and (kept is None or place[0] in kept):
            yield Recount(place, value)
