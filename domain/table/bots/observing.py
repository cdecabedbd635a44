"""A view as a list of numbers, in which each position keeps its meaning."""

from collections.abc import Iterator, Mapping

from domain.table.bots.spelling import PIECES_IN_A_ZONE, Spelling, Vocabulary, oldest_first
from domain.table.bots.view import View
from domain.table.referee import Referee

_PENDING_VALUES = 16
_SPELLED_INDEXES = 16


class Observer:
    """`labels` says what each position holds. A text is its index in the vocabulary, or 0, and a list its length."""

    def __init__(self, referee: Referee, vocabulary: Vocabulary) -> None:
        game, table, seats = referee.game, referee.empty, range(referee.seats)
        phases = sorted({step.phase for step in game.steps.values() if hasattr(step, "phase")})
        self._keys: list[tuple[object, ...]] = [
            ("turn",),
            *((role, seat) for role in ("own seat", "active", "to act") for seat in seats),
            *(("phase", phase) for phase in phases),
            *(("pending", at) for at in range(_PENDING_VALUES)),
            *(("spelled", at) for at in range(_SPELLED_INDEXES)),
            *(("counter", *place) for place in table.counters),
            *(("size", *place) for place in table.zones),
            *(
                ("count", *place, kind)
                for place in table.zones
                for kind in sorted(game.zones[place[0]].holds)
            ),
            *(
                ("piece", *place, age, name)
                for place in vocabulary.in_play
                for age in range(PIECES_IN_A_ZONE)
                for name in ("<kind>", *game.zones[place[0]].marks)
            ),
        ]
        self._positions = {key: position for position, key in enumerate(self._keys)}
        self._in_play = vocabulary.in_play

    @property
    def labels(self) -> list[str]:
        return [" ".join(str(part) for part in key if part is not None) for key in self._keys]

    def numbers(self, view: View, indexes: Mapping[str, int], spelled: Spelling) -> list[float]:
        numbers = [0.0] * len(self._keys)
        for key, value in self._entries(view, spelled):
            if (position := self._positions.get(key)) is not None:
                numbers[position] += _as_a_number(value, indexes)
        return numbers

    def _entries(self, view: View, spelled: Spelling) -> Iterator[tuple[tuple[object, ...], object]]:
        yield from ((("turn",), view.turn), (("own seat", view.seat), 1), (("active", view.active), 1))
        yield ("phase", view.phase), 1
        yield from ((("to act", seat), 1) for seat in view.to_act)
        yield from ((("pending", at), leaf) for at, leaf in enumerate(_leaves(view.pending)))
        yield from ((("spelled", at), index) for at, index in enumerate(spelled[-_SPELLED_INDEXES:]))
        yield from ((("counter", *place), value) for place, value in view.counters.items())
        for place, pieces in view.pieces.items():
            yield ("size", *place), view.sizes[place]
            yield from ((("count", *place, piece.kind), 1) for piece in pieces)
        for place in self._in_play:
            for age, piece in enumerate(oldest_first(view.pieces[place])):
                for name, value in (("<kind>", piece.kind), *piece.marks):
                    yield ("piece", *place, age, name), value


def _leaves(pending: Mapping[str, object] | None) -> Iterator[object]:
    """By key. The items of lists come last, so that they shift no other value."""
    values = [value for _, value in sorted((pending or {}).items())]
    yield from values
    yield from (item for value in values if isinstance(value, list) for item in value)


def _as_a_number(value: object, indexes: Mapping[str, int]) -> float:
    if isinstance(value, str):
        return indexes.get(value, 0)
    if isinstance(value, list | tuple | dict):
        return len(value)
    return value if isinstance(value, int) else 0
