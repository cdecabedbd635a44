"""What each terrain does, for every ruler and all game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from domain.games.dragons.actions.raise_dragon import RaiseDragon, raises
from domain.games.dragons.actions.steal_dragon import steals
from domain.games.dragons.actions.take_from_hand import LookIntoHand
from domain.games.dragons.cards import DRAGONS
from domain.games.dragons.paying.power import Power, alternatives
from domain.games.dragons.paying.prices import Cards, TwoDragons
from domain.games.dragons.powers.exchange import Exchange
from domain.games.dragons.powers.rival_heroes import Assassinate
from domain.table import KindName, Words, joined, say

REFILL = 3
"""The cards drawn into an empty hand, unless the terrain gives more."""
EXPLORE = 1
"""The cards that exploring adds to the draft, unless the terrain adds more."""


@dataclass(frozen=True)
class Terrain:
    effects: Mapping[str, tuple[Power, ...]] = field(default_factory=dict)
    """By name. Each can be used once a turn."""
    hero_lines: Mapping[str, tuple[Power, ...]] = field(default_factory=dict)
    """Further powers for the owners of these heroes. They share the hero's one use."""
    refill: int = REFILL
    explore: int = EXPLORE

    def effect_of(self, power: Power) -> str:
        """The name of the effect that one of this terrain's own powers belongs to."""
        return next(name for name, powers in self.effects.items() if power in powers)

    @property
    def text(self) -> Words:
        lines = [alternatives(powers) for powers in self.effects.values()]
        if self.refill != REFILL:
            lines.append(say("An empty hand is refilled with {count} cards.", count=self.refill))
        if self.explore != EXPLORE:
            lines.append(say("Exploring adds {count} cards to the draft.", count=self.explore))
        for hero, powers in self.hero_lines.items():
            lines.append(say("{card}: {text}", card=KindName(hero), text=alternatives(powers)))
        return joined(lines)


def _discount(element: str, **others: Power) -> dict[str, tuple[Power, ...]]:
    return {
        "discount": (raises(element, 2), steals(element, 4)),
        **{name: (p,) for name, p in others.items()},
    }


_MERGER = RaiseDragon(
    {dragon: TwoDragons(dragon.points) for dragon in DRAGONS.values()},
    say("Return 2 of your dragons for one that is worth exactly their sum."),
)

TERRAINS = {
    "lost_oasis": Terrain(_discount("sand")),
    "forgotten_forest": Terrain(
        _discount("forest"),
        {"forest_keeper": (raises("forest", 1),), "lumberjack": (Exchange(Cards("forest"), "fire"),)},
    ),
    "ice_barrier": Terrain(
        _discount("ice"),
        {"icelander": (raises("ice", 1),), "icebreaker": (Exchange(Cards("ice"), "gem"),)},
        refill=REFILL + 1,
    ),
    "fire_mountain": Terrain(
        _discount("fire", exchange=Exchange(Cards("gem"), "fire")),
        {"fire_warrior": (raises("fire", 1),), "alchemist": (Exchange(Cards("fire"), "magic"),)},
    ),
    "dark_alley": Terrain(
        _discount("silver", pickpocket=LookIntoHand(8)),
        {
            "silversmith": (raises("silver", 1),),
            "thief": (LookIntoHand(4),),
            "assassin": (Assassinate(Cards("gold")),),
        },
    ),
    "dragon_lair": Terrain(
        _discount("gold", exchange=Exchange(Cards("silver"), "gold")), {"gold_miner": (raises("gold", 1),)}
    ),
    "forgotten_temple": Terrain(
        _discount("gem"),
        {"dragoon": (raises("gem", 1, "magic"), steals("gem", 2, "magic"))},
        explore=EXPLORE + 1,
    ),
    "end_of_time": Terrain(_discount("magic", merger=_MERGER), {"dark_priest": (raises("magic", 1),)}),
}


_NO_TERRAIN = Terrain()


def terrain_named(name: str | None) -> Terrain:
    """`None` gives the plain rules, for a set-up position that has no terrain."""
    return _NO_TERRAIN if name is None else TERRAINS[name]
