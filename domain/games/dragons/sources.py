"""Where a power comes from, how often it may be used, and whom it cannot touch."""

from collections.abc import Iterator
from typing import NamedTuple

from domain.games.dragons import powers
from domain.games.dragons.cards import ELEMENTS, LARGE, SMALL, Dragon, named
from domain.games.dragons.facts import HeroUsed, TerrainUsed
from domain.games.dragons.heroes import HEROES
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.powers import Power, Target
from domain.games.dragons.prices import Cards, Fusion, Payment, Price, of
from domain.games.dragons.terrains import terrain_of
from domain.table import Refusal

RULES = "rules"
TERRAIN = "terrain"
OVERSIZED_HAND = 13

RECIPES: dict[Dragon, Price] = {
    **{SMALL[element]: of(3, element) for element in ELEMENTS},
    SMALL["elemental"]: Cards("forest", "ice", "fire", "silver", "gold"),
    SMALL["fusion"]: Fusion(),
    **{dragon: of(3, SMALL[type_]) for type_, dragon in LARGE.items()},
}

_PLAIN_RULES = (
    powers.Raise(RECIPES, "Raise a dragon by its recipe."),
    powers.Steal({SMALL[e]: of(5, e) for e in ELEMENTS}, "Steal a small dragon for 5 cards of its element."),
    powers.LookAfterTheDraw(OVERSIZED_HAND),
    powers.Recruit(),
    powers.Renew(),
)


class Mode(NamedTuple):
    """One power of one source: the plain rules, the terrain, or a hero."""

    source: str
    power: Power
    effect: str = ""
    """The terrain's name for this effect; for a hero, the terrain that adds it."""

    def obstacle(self, kingdom: Kingdom, target: Target) -> Refusal | None:
        return (
            self._unavailable(kingdom)
            or self._out_of_reach(kingdom, target)
            or self.power.obstacle(kingdom, *target)
        )

    def use(self, kingdom: Kingdom, target: Target, payment: Payment) -> None:
        ruler = kingdom.active
        if hero := ruler.unused(self.source):
            ruler.heroes.mark(hero, used=True)
            paid = () if self.power.tells_payment else payment
            kingdom.tell(HeroUsed(ruler.seat, self.source, self.effect or None, paid))
        elif self.source == TERRAIN and (land := kingdom.land):
            kingdom.terrain.mark(land, used=(*land.words("used"), self.effect))
            kingdom.tell(TerrainUsed(ruler.seat, land.kind, self.effect))
        powers.pay(kingdom, payment, self.power.payee(kingdom, *target))
        self.power.perform(kingdom, payment, *target)
        kingdom.just_drew = 0
        kingdom.rescore()

    def _unavailable(self, kingdom: Kingdom) -> Refusal | None:
        if self.source == TERRAIN and (land := kingdom.land) and self.effect in land.words("used"):
            return Refusal(f"the terrain's {self.effect} works once a turn, and you have used it")
        if self.source in HEROES and not kingdom.active.unused(self.source):
            owned = self.source in kingdom.active.heroes
            hero = named(self.source)
            return Refusal(
                f"the {hero} works once a turn, and you have used it" if owned else f"you have no {hero}"
            )
        return None

    def _out_of_reach(self, kingdom: Kingdom, target: Target) -> Refusal | None:
        if not self.power.aims_at_a_seat:
            return None
        seat = target[0]
        if seat >= len(kingdom.sides) or seat == kingdom.active.seat:
            return Refusal(f"seat {seat} is not one of your opponents")
        if self.source in HEROES and kingdom.sides[seat].has_knight:
            return Refusal(f"the Knight protects seat {seat} from your heroes")
        return None


_PLAIN_MODES = [Mode(RULES, power) for power in _PLAIN_RULES]


def modes_of(kingdom: Kingdom, source: str) -> list[Mode]:
    if source == RULES:
        return _PLAIN_MODES
    terrain = terrain_of(kingdom)
    if source == TERRAIN:
        return [Mode(source, power, effect) for effect, each in terrain.effects.items() for power in each]
    modes = [Mode(source, power) for power in HEROES[source]]
    if land := kingdom.land:
        modes += [Mode(source, power, land.kind) for power in terrain.hero_lines.get(source, ())]
    return modes


def special_sources(kingdom: Kingdom) -> Iterator[str]:
    """The terrain, and the heroes that the active ruler has still to use."""
    yield TERRAIN
    yield from dict.fromkeys(hero.kind for hero in kingdom.active.heroes if not hero.has("used"))
