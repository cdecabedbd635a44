"""Which hero and terrain cards there are. What each does is in `heroes` and `terrains`."""

from typing import Literal

Tier = Literal["gold", "silver"]

GOLD_HEROES = (
    "forest_keeper", "icelander", "fire_warrior", "silversmith", "mage", "knight", "hunter", "blacksmith",
    "guardian", "seer", "sand_golem", "sand_princess", "chancellor", "dragon_queen", "dark_prince", "dragon_king",
)  # fmt: skip
SILVER_HEROES = (
    "gold_miner", "overlord", "pirate", "sand_walker", "assassin", "lumberjack", "wizard", "thief",
    "dragon_slayer", "alchemist", "storm_rider", "sand_walker", "explorer", "sand_maker", "jeweler",
    "necromancer", "dragoon", "witch", "maiden", "sellsword", "dark_priest", "icebreaker",
)  # fmt: skip
"""One entry a card: the Sand Walker is printed twice."""

TIERS: dict[Tier, tuple[str, ...]] = {"gold": GOLD_HEROES, "silver": SILVER_HEROES}
HERO_COPIES = {hero: (GOLD_HEROES + SILVER_HEROES).count(hero) for hero in GOLD_HEROES + SILVER_HEROES}

TERRAIN_NAMES = (
    "lost_oasis", "forgotten_forest", "ice_barrier", "fire_mountain",
    "dark_alley", "dragon_lair", "forgotten_temple", "end_of_time",
)  # fmt: skip
"""In campaign order."""


def tier_of(hero: str) -> Tier:
    return "gold" if hero in GOLD_HEROES else "silver"
