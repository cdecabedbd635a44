"""The pieces in the zones that not everyone sees, as one seat can account for them.

A piece that the seat cannot name is a blank from some bag. A bag is whatever was once mixed together, so it may
hold blanks from older bags, and more pieces than there are blanks. Where the seat could reason more finely, the
ledger forgets: it may allow a table that the seat could rule out, and never rules out the true one.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Self

from domain.table.game import Game
from domain.table.pieces import Piece, bare
from domain.table.state import Place

_TRIES_TO_DEAL = 20


class Blank(NamedTuple):
    bag: int
    among: frozenset[str]
    """The kinds that every zone it has lain in can hold."""


Slot = str | Blank
Heap = Place | int
"""A zone, or a bag by its number. A bag holds blanks only from bags with lower numbers."""


class Ledger:
    """Change only a `copy`, and `prune` it when done."""

    def __init__(self, game: Game[Any], heaps: Mapping[Heap, tuple[Slot, ...]], bags: int = 0) -> None:
        self._game = game
        self.heaps = dict(heaps)
        self._bags = bags

    def copy(self) -> Self:
        return type(self)(self._game, self.heaps, self._bags)

    def new_bag(self, contents: Iterable[Slot], place: Place) -> Blank:
        """Returns a blank from it, for this zone."""
        self._bags += 1
        self.heaps[self._bags] = tuple(contents)
        return Blank(self._bags, self._game.zones[place[0]].holds)

    def put(self, place: Place, slot: Slot, under: bool) -> None:
        holds = self._game.zones[place[0]].holds
        if isinstance(slot, Blank) and not slot.among <= holds:
            slot = Blank(slot.bag, slot.among & holds)
        self.heaps[place] = (*self.heaps[place], slot) if under else (slot, *self.heaps[place])

    def take_top(self, place: Place) -> Slot:
        top, self.heaps[place] = self.heaps[place][0], self.heaps[place][1:]
        return top

    def take(self, heap: Heap, kind: str) -> None:
        """A piece of this kind leaves a heap that has no order."""
        slots = self.heaps[heap]
        if kind in slots:
            self._drop(heap, kind)
            return
        blanks = [
            slot for slot in dict.fromkeys(slots) if isinstance(slot, Blank) and self._may_be(slot, kind)
        ]
        if len(bags := {blank.bag for blank in blanks}) > 1:
            self._merge(bags)
            self.take(heap, kind)
        elif blanks:
            blank = min(blanks, key=lambda each: len(each.among))
            self._drop(heap, blank)
            self.take(blank.bag, kind)
        else:
            # The game has brought a piece that it did not declare. The count of pieces still holds.
            self.heaps[heap] = slots[:-1]

    def name(self, place: Place, kinds: Sequence[str], at: int = 0) -> None:
        """These are in the zone: in a pile, from this depth down."""
        if place[0] not in self._game.piles:
            for kind in kinds:
                self.take(place, kind)
            self.heaps[place] = (*kinds, *self.heaps[place])
            return
        for index, kind in enumerate(kinds, start=at):
            if isinstance(slot := self.heaps[place][index], Blank):
                self.take(slot.bag, kind)
        self.heaps[place] = (*self.heaps[place][:at], *kinds, *self.heaps[place][at + len(kinds) :])

    def mix(self, place: Place) -> None:
        """The seat can no longer tell one piece of this zone from another."""
        if len(set(self.heaps[place])) > 1:
            self._count_cards()
            slots = self.heaps[place]
            self.heaps[place] = (self.new_bag(slots, place),) * len(slots)

    def prune(self) -> None:
        """Forget the bags that no blank comes from."""
        needed: set[Heap] = {heap for heap in self.heaps if not isinstance(heap, int)}
        waiting = list(needed)
        while waiting:
            for bag in _bags_in(self.heaps[waiting.pop()]) - needed:
                needed.add(bag)
                waiting.append(bag)
        self.heaps = {heap: slots for heap, slots in self.heaps.items() if heap in needed}

    def deal(self, random: Random) -> dict[Place, tuple[Piece, ...]]:
        """Name every blank by chance."""
        for tries_left in reversed(range(_TRIES_TO_DEAL)):
            if (heaps := self._dealt(random, insisting=not tries_left)) is not None:
                break
        assert heaps is not None
        return {
            place: tuple(map(bare, kinds if place[0] in self._game.piles else sorted(kinds)))
            for place, kinds in heaps.items()
            if not isinstance(place, int)
        }

    def _dealt(self, random: Random, insisting: bool) -> dict[Heap, list[Any]] | None:
        """None if a blank is left with nothing that fits it. When `insisting`, a piece is then made up."""
        heaps: dict[Heap, list[Any]] = {heap: list(slots) for heap, slots in self.heaps.items()}
        for bag, blanks in self._blanks:
            kinds = heaps[bag]
            random.shuffle(kinds)
            for heap, index, among in blanks:
                at = len(kinds) - 1
                while at >= 0 and kinds[at] not in among:
                    at -= 1
                if at < 0 and not insisting:
                    return None
                heaps[heap][index] = kinds.pop(at) if at >= 0 else random.choice(sorted(among))
        return heaps

    @cached_property
    def _blanks(self) -> list[tuple[int, list[tuple[Heap, int, frozenset[str]]]]]:
        """Where each bag's blanks are: the oldest bag first, and in each the hardest to fit first."""
        found: dict[int, list[tuple[Heap, int, frozenset[str]]]] = {}
        for heap, slots in self.heaps.items():
            for index, slot in enumerate(slots):
                if isinstance(slot, Blank):
                    found.setdefault(slot.bag, []).append((heap, index, slot.among))
        return [(bag, sorted(found[bag], key=lambda blank: len(blank[2]))) for bag in sorted(found)]

    def _drop(self, heap: Heap, slot: Slot) -> None:
        slots = self.heaps[heap]
        at = slots.index(slot)
        self.heaps[heap] = slots[:at] + slots[at + 1 :]

    def _may_be(self, slot: Slot, kind: str) -> bool:
        if isinstance(slot, str):
            return slot == kind
        return kind in slot.among and any(self._may_be(each, kind) for each in set(self.heaps[slot.bag]))

    def _merge(self, bags: set[int]) -> None:
        """Pour these bags, and those that they drew from, into the oldest of them."""
        while older := {parent for bag in bags for parent in _bags_in(self.heaps[bag])} - bags:
            bags = bags | older
        kinds = [slot for bag in sorted(bags) for slot in self.heaps.pop(bag) if isinstance(slot, str)]
        for heap, slots in self.heaps.items():
            self.heaps[heap] = tuple(
                Blank(min(bags), slot.among) if isinstance(slot, Blank) and slot.bag in bags else slot
                for slot in slots
            )
        self.heaps[min(bags)] = tuple(kinds)

    def _count_cards(self) -> None:
        """A hand that holds all that is left of a bag is known."""
        for heap, slots in self.heaps.items():
            if isinstance(heap, int) or heap[0] in self._game.piles:
                continue
            for bag in sorted(_bags_in(slots)):
                others = tuple(s for s in self.heaps[heap] if isinstance(s, str) or s.bag != bag)
                if len(others) + len(self.heaps[bag]) == len(self.heaps[heap]):
                    self.heaps[heap], self.heaps[bag] = others + self.heaps[bag], ()


def _bags_in(slots: Iterable[Slot]) -> set[int]:
    return {slot.bag for slot in set(slots) if isinstance(slot, Blank)}
