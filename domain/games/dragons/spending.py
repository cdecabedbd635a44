"""The moves that use a power: `ACTION [SOURCE] TARGET... [CARD...]`.

A move with no cards pays in the plain way, with as few jokers as possible. Any other way names every card.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from domain.games.dragons import powers
from domain.games.dragons.cards import DRAGONS, ELEMENTS, named, tally
from domain.games.dragons.heroes import HEROES
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.powers import Power, Target
from domain.games.dragons.prices import Payment
from domain.games.dragons.sources import RULES, TERRAIN, Mode, modes_of, special_sources
from domain.table import Action, Argument, Refusal, listed, many, number, one_of

_SOURCE = one_of("SOURCE", [TERRAIN, *HEROES])
_SEAT = number("SEAT")
_DRAGON = one_of("DRAGON", list(DRAGONS))
_HERO = one_of("HERO", list(HEROES))
_ELEMENT = one_of("ELEMENT", list(ELEMENTS))
_CARDS = many(one_of("CARD", [*ELEMENTS, *DRAGONS]))
_MOST_WAYS_NAMED = 6


class Deal(NamedTuple):
    """A move, worked out: which power, on what, for which cards."""

    mode: Mode
    target: Target
    payment: Payment


class Spend(Action[Kingdom]):
    public = True

    def __init__(self, name: str, kind: type[Power], *target: Argument, source: str | None = None) -> None:
        """With no `source`, the move's first word names one."""
        self.name = name
        self.takes = (*([] if source else [_SOURCE]), *target, _CARDS)
        self._kind = kind
        self._source = source
        self._known_modes: dict[tuple[str, str | None], list[Mode]] = {}

    def candidates(self, kingdom: Kingdom) -> Iterator[tuple[Any, ...]]:
        wealth = kingdom.active.wealth
        for source in self._sources(kingdom):
            modes = self._modes(kingdom, source)
            affordable = {
                target: None
                for _, power, _ in modes
                for target in power.targets(kingdom)
                if power.price_of(*target).ways(wealth)
            }
            for target in affordable:
                ways = self._ways(kingdom, modes, target)
                head = target if self._source else (source, *target)
                plain = _plain_way(ways)
                yield from (head if way is plain else (*head, *way.payment) for way in ways)

    def spelled(self, kingdom: Kingdom, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        source, target, cards = self._split(arguments)
        plain = _plain_way(self._ways(kingdom, self._modes(kingdom, source), target))
        return arguments[: len(self.takes) - 1] if plain and plain.payment == cards else arguments

    def check(self, kingdom: Kingdom, *arguments: Any) -> Refusal | None:
        try:
            self.deal(kingdom, arguments)
        except Refusal as refusal:
            return refusal
        return None

    def perform(self, kingdom: Kingdom, *arguments: Any) -> None:
        mode, target, payment = self.deal(kingdom, arguments)
        mode.use(kingdom, target, payment)

    def label(self, kingdom: Kingdom, *arguments: Any) -> str:
        mode, target, payment = self.deal(kingdom, arguments)
        wanted = mode.power.wanted(*target) + (f" for {tally(payment)}" if payment else "")
        return wanted[0].upper() + wanted[1:] if mode.source == RULES else f"{named(mode.source)}: {wanted}"

    def deal(self, kingdom: Kingdom, arguments: tuple[Any, ...]) -> Deal:
        """Raises a refusal that names the rule, or what is missing."""
        source, target, cards = self._split(arguments)
        modes = self._modes(kingdom, source)
        ways = self._ways(kingdom, modes, target)
        chosen = next((way for way in ways if way.payment == cards), None) if cards else _plain_way(ways)
        if chosen is not None:
            return chosen
        if ways:
            options = listed((f"'{' '.join(way.payment)}'" for way in ways[:_MOST_WAYS_NAMED]), "or")
            problem = (
                f"you cannot pay for this with {tally(cards)}"
                if cards
                else "this can be paid in several ways"
            )
            raise Refusal(
                f"{problem}; name the cards, such as {options}" if ways[0].payment else "this costs nothing"
            )
        raise self._why_not(kingdom, source, modes, target)

    def _why_not(self, kingdom: Kingdom, source: str, modes: list[Mode], target: Target) -> Refusal:
        offered = [mode for mode in modes if mode.power.offers(*target)]
        if not offered:
            who = {RULES: "the plain rules", TERRAIN: "this terrain"}.get(source) or f"the {named(source)}"
            can_do = " ".join(mode.power.text for mode in modes or modes_of(kingdom, source))
            return Refusal(f"that is beyond {who}. {can_do}".strip())
        for mode in reversed(offered):  # A terrain's line for a hero comes last, and is the cheaper.
            if mode.obstacle(kingdom, target) is None:
                price = mode.power.price_of(*target)
                held = price.held(kingdom.active.wealth)
                return Refusal(f"to {mode.power.wanted(*target)} takes {price.text}; you hold {held}")
        return offered[-1].obstacle(kingdom, target) or Refusal("that cannot be done")

    def _ways(self, kingdom: Kingdom, modes: list[Mode], target: Target) -> list[Deal]:
        wealth, ways = kingdom.active.wealth, dict[Payment, Deal]()
        for mode in reversed(modes):
            payments = mode.power.price_of(*target).ways(wealth) if mode.power.offers(*target) else ()
            if payments and mode.obstacle(kingdom, target) is None:
                for payment in payments:
                    ways.setdefault(payment, Deal(mode, target, payment))
        return sorted(ways.values(), key=_dearness)

    def _sources(self, kingdom: Kingdom) -> Iterable[str]:
        if self._source is None:
            return special_sources(kingdom)
        return [self._source] if self._source == RULES or self._source in kingdom.active.heroes else []

    def _modes(self, kingdom: Kingdom, source: str) -> list[Mode]:
        terrain = kingdom.terrain.all
        key = source, terrain[0].kind if terrain else None
        if key not in self._known_modes:
            self._known_modes[key] = [m for m in modes_of(kingdom, source) if isinstance(m.power, self._kind)]
        return self._known_modes[key]

    def _split(self, arguments: tuple[Any, ...]) -> tuple[str, Target, Payment]:
        head, cards = arguments[: len(self.takes) - 1], arguments[len(self.takes) - 1 :]
        return (self._source, head, cards) if self._source else (head[0], head[1:], cards)


def _dearness(deal: Deal) -> tuple[bool, int, int]:
    price = deal.mode.power.price_of(*deal.target)
    return not price.has_plain_way, price.jokers_in(deal.payment), len(deal.payment)


def _plain_way(ways: list[Deal]) -> Deal | None:
    if len(ways) == 1 or (ways and ways[0].mode.power.price_of(*ways[0].target).has_plain_way):
        return ways[0]
    return None


BEFORE_THE_DRAW = (
    Spend("peek", powers.Peek, source="seer"),
    Spend("feed_draft", powers.FeedDraft, source="dragon_queen"),
    Spend("draw_more", powers.DrawMore),
)
AFTER_THE_DRAW = (
    Spend("look", powers.Look, _SEAT, source=RULES),
    Spend("raise", powers.Raise, _DRAGON, source=RULES),
    Spend("steal", powers.Steal, _SEAT, _DRAGON, source=RULES),
    Spend("recruit", powers.Recruit, _HERO, source=RULES),
    Spend("renew", powers.Renew, one_of("TIER", ("gold", "silver")), source=RULES),
    Spend("raise_with", powers.Raise, _DRAGON),
    Spend("steal_with", powers.Steal, _SEAT, _DRAGON),
    Spend("look_with", powers.Look, _SEAT),
    Spend("exchange", powers.Exchange, _ELEMENT),
    Spend("assassinate", powers.Assassinate, _SEAT, _HERO, source="assassin"),
    Spend("swap_wizard", powers.SwapWizard, _SEAT, _HERO, source="wizard"),
    Spend("ride_storm", powers.Storm, source="storm_rider"),
    Spend("draw_three", powers.Draw, source="explorer"),
    Spend("take_draft", powers.TakeDraft, source="sellsword"),
)
