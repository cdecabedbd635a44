"""What cards are called: on their own, inside a sentence, and several at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from domain.games.dragons.cards import DRAGONS
from domain.table import KindName, PieceName, Words, joined, plural, say

# Each is written out, so that a language can give each its own agreement and plural.
_COMMON_NOUNS: dict[str, Callable[[int], Words]] = {
    "sand": lambda count: plural("sand", "sand", count),
    "forest": lambda count: plural("forest", "forest", count),
    "ice": lambda count: plural("ice", "ice", count),
    "fire": lambda count: plural("fire", "fire", count),
    "silver": lambda count: plural("silver", "silver", count),
    "gold": lambda count: plural("gold", "gold", count),
    "gem": lambda count: plural("gem", "gem", count),
    "magic": lambda count: plural("magic", "magic", count),
    "small_sand": lambda count: plural("small sand dragon", "small sand dragons", count),
    "small_forest": lambda count: plural("small forest dragon", "small forest dragons", count),
    "small_ice": lambda count: plural("small ice dragon", "small ice dragons", count),
    "small_fire": lambda count: plural("small fire dragon", "small fire dragons", count),
    "small_silver": lambda count: plural("small silver dragon", "small silver dragons", count),
    "small_gold": lambda count: plural("small gold dragon", "small gold dragons", count),
    "small_elemental": lambda count: plural("small elemental dragon", "small elemental dragons", count),
    "small_gem": lambda count: plural("small gem dragon", "small gem dragons", count),
    "small_fusion": lambda count: plural("small fusion dragon", "small fusion dragons", count),
    "small_magic": lambda count: plural("small magic dragon", "small magic dragons", count),
    "large_sand": lambda count: plural("large sand dragon", "large sand dragons", count),
    "large_forest": lambda count: plural("large forest dragon", "large forest dragons", count),
    "large_ice": lambda count: plural("large ice dragon", "large ice dragons", count),
    "large_fire": lambda count: plural("large fire dragon", "large fire dragons", count),
    "large_silver": lambda count: plural("large silver dragon", "large silver dragons", count),
    "large_gold": lambda count: plural("large gold dragon", "large gold dragons", count),
    "large_elemental": lambda count: plural("large elemental dragon", "large elemental dragons", count),
    "large_gem": lambda count: plural("large gem dragon", "large gem dragons", count),
    "large_fusion": lambda count: plural("large fusion dragon", "large fusion dragons", count),
    "large_magic": lambda count: plural("large magic dragon", "large magic dragons", count),
}

HEROES_OF_TIER = {"gold": say("gold heroes"), "silver": say("silver heroes")}


def title_of(kind: str) -> str:
    """A card's name in the catalogue: `Fire`, `Small Fire Dragon`, `End of Time`."""
    title = kind.replace("_", " ").title().replace(" Of ", " of ")
    return f"{title} Dragon" if kind in DRAGONS else title


def named(kind: str, count: int = 1) -> KindName:
    """An element or a dragon inside a sentence: `fire`, `small fire dragons`."""
    return KindName(kind, called=_COMMON_NOUNS[kind](count))


def hero_of(seat: int, hero: str) -> PieceName:
    """`seat 1's Seer`. Moves and facts name a hero by its kind, so it has no tag."""
    return PieceName("", hero, seat)


def tally(kinds: Iterable[str]) -> Words:
    """`2 fire + 1 magic`."""
    terms = [joined([count, named(kind, count)]) for kind, count in Counter(kinds).items()]
    return joined(terms, " + ") if terms else say("nothing")


def in_points(points: int) -> Words:
    return plural("{count} point", "{count} points", points)


def summed(points: Sequence[int]) -> Words:
    """`4 + 3 = 7 points`, or just `4 points`."""
    total = in_points(sum(points))
    return joined([joined(points, " + "), total], " = ") if len(points) > 1 else total
