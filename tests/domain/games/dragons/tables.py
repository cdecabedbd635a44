"""Small tables for the rule tests. Cards are written as words: `2 fire magic` is two fire and one magic."""

from collections import Counter

from domain.games.dragons import GameOfDragons
from domain.table.testing import scenario

ELEMENTS = {"sand": 16, "forest": 14, "ice": 13, "fire": 12, "silver": 10, "gold": 11, "gem": 6, "magic": 6}


def cards(words):
    kinds, count = [], 1
    for word in words.split():
        if word.isdigit():
            count = int(word)
        else:
            kinds += [word] * count
            count = 1
    return kinds


def side(words):
    """A seat's zones, each card in the one that it belongs to."""
    zones = {"hand": [], "dragons": [], "heroes": []}
    for kind in cards(words):
        is_dragon = kind.startswith(("small_", "large_"))
        zones["hand" if kind in ELEMENTS else "dragons" if is_dragon else "heroes"].append(kind)
    return zones


def table(own="", *rivals, phase="actions", terrain=None, turn=None, seed=0, bare=False, **shared):
    """Seat 0 is to act. On a `bare` table, elements left out are in the last seat's hand, not the deck."""
    sides = [side(words) for words in (own, *(rivals or [""]))]
    zones = {name: cards(words) for name, words in shared.items()}
    if bare:
        placed = Counter(kind for each in (*sides, zones) for zone in each.values() for kind in zone)
        sides[-1]["hand"] += (Counter(ELEMENTS) - placed).elements()
    options = {"terrain": terrain} if terrain else None
    return scenario(GameOfDragons, *sides, shared=zones, options=options, phase=phase, turn=turn, seed=seed)


def holds(game, seat, words):
    """Whether a seat's hand, dragons and heroes are exactly these."""
    held = [kind for zone in ("hand", "dragons", "heroes") for kind in game.kinds(zone, seat)]
    return sorted(held) == sorted(cards(words))
