"""What things cost, and every way in which a ruler's cards can pay for them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from operator import itemgetter

from domain.games.dragons.cards import DRAGONS, ELEMENTS, SMALL
from domain.games.dragons.names import in_points, tally
from domain.table import Words, joined, say

Payment = tuple[str, ...]
"""Elements and dragons, sorted by name."""
Wealth = Mapping[str, int]
"""How many a ruler has of each element and dragon."""

_JOKERS = ("magic", "small_magic")
_NEVER_REPLACED = ("gem", "small_gem", *_JOKERS)
_MOST_HANDS_KEPT = 128
"""For each price. The ways to pay it depend on only a few counts, which come up again and again."""


class Price(ABC):
    text: Words
    kinds: Payment = ()
    """The cards that it asks for by name."""
    has_default_way = False
    """Whether the first way is the obvious one, so that a move need not name its cards."""

    @abstractmethod
    def ways(self, wealth: Wealth) -> Sequence[Payment]:
        """Every payment that this wealth allows, those with the fewest jokers first."""

    def held(self, wealth: Wealth) -> list[str]:
        """The cards that the ruler has towards it."""
        return _copies(DRAGONS, wealth)

    def shortfall(self, wealth: Wealth) -> Words:
        """Why this wealth allows no payment, for a refusal."""
        if held := self.held(wealth):
            return say("you hold {held}, which cannot make that up", held=tally(held))
        return say("you hold none")

    def jokers_in(self, payment: Payment) -> int:
        return 0


class Cards(Price):
    """Exactly these elements or small dragons. A magic card of the same sort replaces any but a gem."""

    has_default_way = True

    def __init__(self, *kinds: str, jokers: bool = True) -> None:
        self.kinds = tuple(sorted(kinds))
        self.text = tally(kinds)
        self._needed = Counter(kinds)
        self._joker = _JOKERS[any(kind in DRAGONS for kind in kinds)]
        self._replaceable = [kind for kind in self._needed if jokers and kind not in _NEVER_REPLACED]
        self._usable = (*_JOKERS, *self._needed)
        self._counts_in = itemgetter(*self._usable)
        self._ways_by_counts = lru_cache(_MOST_HANDS_KEPT)(self._ways_with)

    def without_jokers(self) -> "Cards":
        return Cards(*self.kinds, jokers=False)

    def ways(self, wealth: Wealth) -> Sequence[Payment]:
        return self._ways_by_counts(self._counts_in(wealth))

    def _ways_with(self, counts: tuple[int, ...]) -> Sequence[Payment]:
        wealth = dict(zip(self._usable, counts, strict=True))
        spare = wealth[self._joker] - self._needed[self._joker] if self._replaceable else 0
        if spare <= 0:
            return [self.kinds] if all(wealth[kind] >= n for kind, n in self._needed.items()) else []
        ways = []
        for replaced in product(*(range(min(self._needed[kind], spare) + 1) for kind in self._replaceable)):
            paid = self._needed.copy()
            paid.subtract(dict(zip(self._replaceable, replaced, strict=True)))
            paid[self._joker] += sum(replaced)
            if all(wealth[kind] >= n for kind, n in paid.items()):
                ways.append(tuple(sorted(paid.elements())))
        return sorted(ways, key=self.jokers_in)

    def held(self, wealth: Wealth) -> list[str]:
        return _copies(dict.fromkeys([*self._needed, *([self._joker] if self._replaceable else [])]), wealth)

    def lacking(self, wealth: Wealth) -> list[str]:
        """The cards still needed once every spare joker stands in for one."""
        spare, lacking = wealth[self._joker] - self._needed[self._joker], []
        for kind in (self._needed - Counter(wealth)).elements():
            if spare > 0 and kind in self._replaceable:
                spare -= 1
            else:
                lacking.append(kind)
        return lacking

    def shortfall(self, wealth: Wealth) -> Words:
        if held := self.held(wealth):
            return say(
                "you hold {held}, and lack {lacking}", held=tally(held), lacking=tally(self.lacking(wealth))
            )
        return say("you hold none")

    def jokers_in(self, payment: Payment) -> int:
        return payment.count(self._joker) - self._needed[self._joker]


FREE = Cards()


class AnyElement(Price):
    text = say("1 element")

    def ways(self, wealth: Wealth) -> list[Payment]:
        return [(element,) for element in ELEMENTS if wealth[element]]

    def held(self, wealth: Wealth) -> list[str]:
        return _copies(ELEMENTS, wealth)


class Fusion(Price):
    """Two small dragons worth exactly this much. The small magic dragon stands in for any value."""

    def __init__(self, points: int) -> None:
        self.points = points
        self.text = say("2 small dragons worth {points} together", points=in_points(points))

    def ways(self, wealth: Wealth) -> list[Payment]:
        usable = [str(d) for d in SMALL.values() if d.points < self.points or d.type == "magic"]
        return [p for p in _pairs(usable, wealth) if "small_magic" in p or _points(p) == self.points]


class TwoDragons(Price):
    """Any two dragons that are worth exactly this much."""

    def __init__(self, points: int) -> None:
        self.points = points
        self.text = say("2 dragons worth {points} together", points=in_points(points))

    def ways(self, wealth: Wealth) -> list[Payment]:
        return [pair for pair in _pairs(DRAGONS, wealth) if _points(pair) == self.points]


class DragonsWorth(Price):
    """Dragons worth at least this much, with none to spare. No change is given."""

    def __init__(self, points: int) -> None:
        self.points = points
        self.text = say("dragons worth {points} or more (with none to spare)", points=in_points(points))

    def ways(self, wealth: Wealth) -> list[Payment]:
        dearest_first = sorted(
            (kind for kind in DRAGONS if wealth[kind]), key=lambda kind: -DRAGONS[kind].points
        )
        return list(self._completing((), dearest_first, wealth))

    def _completing(self, paid: Payment, kinds: list[str], wealth: Wealth) -> Iterator[Payment]:
        # Each dragon added is the cheapest so far, so a set that has just reached the price has none to spare.
        if _points(paid) >= self.points:
            yield tuple(sorted(paid))
            return
        for index, kind in enumerate(kinds):
            if paid.count(kind) < wealth[kind]:
                yield from self._completing((*paid, kind), kinds[index:], wealth)


class CardsAndADragon(Price):
    def __init__(self, cards: Cards, least_points: int) -> None:
        self.cards = cards
        self.least_points = least_points
        self.kinds = cards.kinds
        self._dragon_text = say("a dragon worth {points} or more", points=in_points(least_points))
        self.text = joined([cards.text, self._dragon_text], " + ")

    def ways(self, wealth: Wealth) -> list[Payment]:
        dragons = self._dragons(wealth)
        return [tuple(sorted((*cards, dragon))) for cards in self.cards.ways(wealth) for dragon in dragons]

    def held(self, wealth: Wealth) -> list[str]:
        return self.cards.held(wealth) + _copies(self._dragons(wealth), wealth)

    def shortfall(self, wealth: Wealth) -> Words:
        lacking = [tally(cards)] if (cards := self.cards.lacking(wealth)) else []
        if not self._dragons(wealth):
            lacking.append(self._dragon_text)
        return say("you lack {lacking}", lacking=joined(lacking, " + "))

    def _dragons(self, wealth: Wealth) -> list[str]:
        return [
            kind for kind, dragon in DRAGONS.items() if wealth[kind] and dragon.points >= self.least_points
        ]


def identical(count: int, kind: object) -> Cards:
    return Cards(*[str(kind)] * count)


def _copies(kinds: Iterable[str], wealth: Wealth) -> list[str]:
    return [kind for kind in kinds for _ in range(wealth[kind])]


def _points(dragons: Iterable[str]) -> int:
    return sum(DRAGONS[kind].points for kind in dragons)


def _pairs(kinds: Iterable[str], wealth: Wealth) -> list[Payment]:
    held = sorted(kind for kind in kinds if wealth[kind])
    return [(a, b) for a, b in combinations_with_replacement(held, 2) if a != b or wealth[a] > 1]
