"""The moves that pay for a power: `ACTION [SOURCE] TARGET... [CARD...]`.

A move with no cards pays in the default way, with as few jokers as possible. Any other way names every card.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from domain.games.dragons.cards import DRAGONS, ELEMENTS
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.names import tally
from domain.games.dragons.paying.power import Power, Target
from domain.games.dragons.paying.prices import Payment, Price, Wealth
from domain.games.dragons.paying.source import PlainRule, Source
from domain.table import Action, Argument, Pieces, Refusal, Words, either, joined, many, one_of, say

_CARDS = many(one_of("CARD", [*ELEMENTS, *DRAGONS]))
_MOST_WAYS_NAMED = 6


class Purchase(NamedTuple):
    """A move, worked out: whose power, on what, for which cards."""

    source: Source
    power: Power
    target: Target
    payment: Payment

    @property
    def price(self) -> Price:
        return self.power.price_of(*self.target)


class PaidAction(Action[Kingdom]):
    """Lists, checks and pays for the powers of one class. A subclass says which sources offer them."""

    public = True

    def __init__(self, name: str, power_class: type[Power], *source_argument: Argument) -> None:
        """Give a `source_argument` if the move's first word names its source."""
        self.name = name
        self.takes = (*source_argument, *power_class.takes, _CARDS)
        self._power_class = power_class
        self._names_its_source = bool(source_argument)

    @abstractmethod
    def sources(self, kingdom: Kingdom) -> Iterable[Source]:
        """The sources worth checking. Every one that the active ruler can use must be among them."""

    def owned_sources(self, kingdom: Kingdom) -> Iterable[Source]:
        """The sources that the active ruler has, even those used this turn."""
        return self.sources(kingdom)

    @abstractmethod
    def source_of(self, arguments: tuple[Any, ...]) -> Source:
        """The source that a move with these arguments uses."""

    def candidates(self, kingdom: Kingdom) -> Iterator[tuple[Any, ...]]:
        for source in self.sources(kingdom):
            if not (powers := self._powers(kingdom, source)):
                continue
            wealth = kingdom.active.wealth
            affordable = {
                target: None
                for power in powers
                for target in power.targets(kingdom)
                if power.price_of(*target).ways(wealth)
            }
            for target in affordable:
                if ways := self._ways(kingdom, source, target):
                    words = (source, *target) if self._names_its_source else target
                    default = _default(kingdom, ways)
                    for way in ways:
                        yield words if way is default else (*words, *way.payment)

    def unmet_offers(self, kingdom: Kingdom) -> Iterator[tuple[Power, Target, str]]:
        """What the ruler's sources offer but cannot give now, each with the move that names its printed price."""
        for source in self.owned_sources(kingdom):
            powers = self._powers(kingdom, source)
            offers = {target: power for power in powers for target in power.targets(kingdom)}
            for target, power in offers.items():
                if not self._ways(kingdom, source, target):
                    words = (source, *target) if self._names_its_source else target
                    yield power, target, self.notation((*words, *power.price_of(*target).kinds))

    def spelled(self, kingdom: Kingdom, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        source, target, cards = self._split(arguments)
        default = _default(kingdom, self._ways(kingdom, source, target))
        return arguments[: len(self.takes) - 1] if default and default.payment == cards else arguments

    def check(self, kingdom: Kingdom, *arguments: Any) -> Refusal | None:
        try:
            self.purchase(kingdom, arguments)
        except Refusal as refusal:
            return refusal
        return None

    def perform(self, kingdom: Kingdom, *arguments: Any) -> None:
        source, power, target, payment = self.purchase(kingdom, arguments)
        source.mark_used(kingdom, power, payment)
        _pay(kingdom, payment, power.payee(kingdom, *target))
        power.perform(kingdom, payment, *target)
        kingdom.just_drew = 0
        kingdom.rescore()

    def label(self, kingdom: Kingdom, *arguments: Any) -> Words:
        source, power, target, payment = self.purchase(kingdom, arguments)
        deed = power.describe(*target)
        return source.label(
            kingdom, say("{deed} for {cards}", deed=deed, cards=tally(payment)) if payment else deed
        )

    def narrate(self, kingdom: Kingdom, *arguments: Any) -> Words:
        """Without the payment: working it out needs the mover's hand, which the reader may not see."""
        source, target, _ = self._split(arguments)
        return source.narrate(kingdom, self._covering(kingdom, source, target)[0].describe(*target))

    def purchase(self, kingdom: Kingdom, arguments: tuple[Any, ...]) -> Purchase:
        """What the move would buy. Raises a refusal that names the rule, or what is missing."""
        source, target, cards = self._split(arguments)
        ways = self._ways(kingdom, source, target)
        if not ways:
            raise self._why_no_way(kingdom, source, target)
        chosen = (
            next((way for way in ways if way.payment == cards), None) if cards else _default(kingdom, ways)
        )
        if chosen is None:
            raise _wrong_cards(cards, ways)
        return chosen

    def _ways(self, kingdom: Kingdom, source: Source, target: Target) -> list[Purchase]:
        """Every legal way to get the target from this source, the cheapest first."""
        ways: dict[Payment, Purchase] = {}
        for power in reversed(self._powers(kingdom, source)):
            payments = _affordable(kingdom, power.price_of(*target)) if power.covers(*target) else ()
            if payments and source.check(kingdom, power, target) is None:
                for payment in payments:
                    ways.setdefault(payment, Purchase(source, power, target, payment))
        return sorted(ways.values(), key=_expense) if len(ways) > 1 else list(ways.values())

    def _why_no_way(self, kingdom: Kingdom, source: Source, target: Target) -> Refusal:
        covering = self._covering(kingdom, source, target)
        if not covering:
            powers = self._powers(kingdom, source) or source.powers(kingdom.terrain_name)
            return Refusal(joined([source.inability, *(power.text for power in powers)]))
        refusals = []
        for power in covering:
            if (refusal := source.check(kingdom, power, target)) is None:
                return _too_dear(power, target, kingdom.active.wealth)
            refusals.append(refusal)
        return refusals[0]

    def _covering(self, kingdom: Kingdom, source: Source, target: Target) -> list[Power]:
        """The source's powers that have a price for the target, the preferred one first."""
        return [power for power in reversed(self._powers(kingdom, source)) if power.covers(*target)]

    def _powers(self, kingdom: Kingdom, source: Source) -> Sequence[Power]:
        return _powers_of_class(self._power_class, source, kingdom.terrain_name)

    def _split(self, arguments: tuple[Any, ...]) -> tuple[Source, Target, Payment]:
        first_target, first_card = int(self._names_its_source), len(self.takes) - 1
        return self.source_of(arguments), arguments[first_target:first_card], arguments[first_card:]


class PlainAction(PaidAction):
    """The move for a power that every ruler has."""

    def __init__(self, name: str, power: Power) -> None:
        super().__init__(name, type(power))
        self._rule = PlainRule(power)

    def sources(self, kingdom: Kingdom) -> Iterable[Source]:
        return (self._rule,)

    def source_of(self, arguments: tuple[Any, ...]) -> Source:
        return self._rule


@cache
def _powers_of_class(power_class: type[Power], source: Source, terrain: str | None) -> Sequence[Power]:
    return tuple(power for power in source.powers(terrain) if isinstance(power, power_class))


def _expense(way: Purchase) -> tuple[bool, int, int]:
    price = way.price
    return not price.has_default_way, price.jokers_in(way.payment), len(way.payment)


def _default(kingdom: Kingdom, ways: list[Purchase]) -> Purchase | None:
    """The way that a move with no cards means, if one is obvious. None is to a scribe, who cannot see the hand."""
    is_obvious = ways and ways[0].price.has_default_way and not kingdom.table.is_physical
    return ways[0] if len(ways) == 1 or is_obvious else None


def _affordable(kingdom: Kingdom, price: Price) -> Sequence[Payment]:
    """At a physical table each unseen card counts towards every element, yet it can be paid only once."""
    ruler = kingdom.active
    ways = price.ways(ruler.wealth)
    if not kingdom.table.is_physical:
        return ways
    return [way for way in ways if ruler.hand.can_give([kind for kind in way if kind in ELEMENTS])]


def _too_dear(power: Power, target: Target, wealth: Wealth) -> Refusal:
    deed, price = power.describe(*target), power.price_of(*target)
    return Refusal(
        say(
            "to {deed} takes {price}; {shortfall}",
            deed=deed,
            price=price.text,
            shortfall=say("you hold too few cards") if price.ways(wealth) else price.shortfall(wealth),
        )
    )


def _wrong_cards(cards: Payment, ways: list[Purchase]) -> Refusal:
    _, power, target, cheapest = ways[0]
    if not cheapest:
        return Refusal(say("this costs nothing"))
    examples = either(tally(way.payment) for way in ways[:_MOST_WAYS_NAMED])
    if not cards:
        return Refusal(say("this can be paid in several ways; name the cards, such as {ways}", ways=examples))
    return Refusal(
        say(
            "you cannot pay for this with {cards}; you can {deed} for {ways}",
            cards=tally(cards),
            deed=power.describe(*target),
            ways=examples,
        )
    )


def _pay(kingdom: Kingdom, payment: Payment, payee: Pieces) -> None:
    for kind in payment:
        if kind in DRAGONS:
            kingdom.active.dragons.move(kind, payee)
        else:
            kingdom.active.hand.move(kind, kingdom.discard)
