"""Calling on a hero or on the terrain: each works once a turn, and no hero gets past a Knight."""

from collections.abc import Iterable, Sequence
from typing import Any

from domain.games.dragons import facts
from domain.games.dragons.heroes import HEROES
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.paid_action import PaidAction
from domain.games.dragons.paying.power import Power
from domain.games.dragons.paying.prices import Payment
from domain.games.dragons.paying.source import Source
from domain.games.dragons.terrain_effects import EFFECT_NAMES
from domain.games.dragons.terrains import terrain_named
from domain.table import KindName, Refusal, SeatName, Words, one_of, say


class HeroSource(Source):
    """A hero's printed powers, and those that the terrain adds. They share each card's one use."""

    def __init__(self, hero: str) -> None:
        self.hero = hero
        self._name = KindName(hero)
        self.inability = say("that is beyond the {hero}.", hero=self._name)

    def __str__(self) -> str:
        return self.hero

    def powers(self, terrain: str | None) -> Sequence[Power]:
        return HEROES[self.hero] + terrain_named(terrain).hero_lines.get(self.hero, ())

    def unavailable(self, kingdom: Kingdom, power: Power) -> Refusal | None:
        if self.hero in kingdom.active.unused_heroes:
            return None
        if self.hero in kingdom.active.heroes:
            return Refusal(say("the {hero} works once a turn, and you have used it", hero=self._name))
        return Refusal(say("you have no {hero}", hero=self._name))

    def out_of_reach(self, kingdom: Kingdom, seat: int) -> Refusal | None:
        if refusal := super().out_of_reach(kingdom, seat):
            return refusal
        if kingdom.sides[seat].has_knight:
            return Refusal(
                say(
                    "the {knight} protects {seat} from your heroes",
                    knight=KindName("knight"),
                    seat=SeatName(seat),
                )
            )
        return None

    def mark_used(self, kingdom: Kingdom, power: Power, payment: Payment) -> None:
        ruler = kingdom.active
        ruler.heroes.mark(ruler.unused_cards(self.hero)[0], used=True)
        terrain = None if power in HEROES[self.hero] else kingdom.terrain_name
        kingdom.tell(facts.HeroUsed(ruler.seat, self.hero, terrain, () if power.tells_payment else payment))

    def label(self, kingdom: Kingdom, deed: Words) -> Words:
        return say("{card}: {text}", card=self._name, text=deed)

    def narrate(self, kingdom: Kingdom, deed: Words) -> Words:
        seat = SeatName(kingdom.active.seat)
        return say("{seat} turns to the {hero} to {deed}.", seat=seat, hero=self._name, deed=deed)


class TerrainSource(Source):
    """The terrain's own effects. Each has one use a turn, whichever of its powers is chosen."""

    inability = say("that is beyond this terrain.")

    def __str__(self) -> str:
        return "terrain"

    def powers(self, terrain: str | None) -> Sequence[Power]:
        return [power for powers in terrain_named(terrain).effects.values() for power in powers]

    def unavailable(self, kingdom: Kingdom, power: Power) -> Refusal | None:
        (card,) = kingdom.terrain
        if (effect := terrain_named(card.kind).effect_of(power)) in card.words("used"):
            return Refusal(
                say(
                    "the terrain's {effect} effect works once a turn, and you have used it",
                    effect=EFFECT_NAMES[effect],
                )
            )
        return None

    def mark_used(self, kingdom: Kingdom, power: Power, payment: Payment) -> None:
        (card,) = kingdom.terrain
        effect = terrain_named(card.kind).effect_of(power)
        kingdom.terrain.mark(card, used=(*card.words("used"), effect))
        kingdom.tell(facts.TerrainUsed(kingdom.active.seat, card.kind, effect))

    def label(self, kingdom: Kingdom, deed: Words) -> Words:
        (card,) = kingdom.terrain
        return say("{card}: {text}", card=KindName(card.kind), text=deed)

    def narrate(self, kingdom: Kingdom, deed: Words) -> Words:
        (card,) = kingdom.terrain
        seat = SeatName(kingdom.active.seat)
        return say("{seat} uses {terrain} to {deed}.", seat=seat, terrain=KindName(card.kind), deed=deed)


_TERRAIN = TerrainSource()
HERO_SOURCES = {hero: HeroSource(hero) for hero in HEROES}
_SOURCE = one_of("SOURCE", [_TERRAIN, *HERO_SOURCES.values()])


class CallOnHero(PaidAction):
    """The move for a power that only one hero has."""

    def __init__(self, name: str, power_class: type[Power], hero: str) -> None:
        super().__init__(name, power_class)
        self._source = HERO_SOURCES[hero]

    def sources(self, kingdom: Kingdom) -> Iterable[Source]:
        return (self._source,) if self._source.hero in kingdom.active.unused_heroes else ()

    def owned_sources(self, kingdom: Kingdom) -> Iterable[Source]:
        return (self._source,) if self._source.hero in kingdom.active.heroes else ()

    def source_of(self, arguments: tuple[Any, ...]) -> Source:
        return self._source


class CallOnSource(PaidAction):
    """The move for a power that several cards have. Its first word names a hero, or `terrain`."""

    def __init__(self, name: str, power_class: type[Power]) -> None:
        super().__init__(name, power_class, _SOURCE)

    def sources(self, kingdom: Kingdom) -> Iterable[Source]:
        return _TERRAIN, *[HERO_SOURCES[hero] for hero in kingdom.active.unused_heroes]

    def owned_sources(self, kingdom: Kingdom) -> Iterable[Source]:
        return _TERRAIN, *[HERO_SOURCES[hero] for hero in kingdom.active.heroes.kinds()]

    def source_of(self, arguments: tuple[Any, ...]) -> Source:
        source: Source = arguments[0]
        return source
