"""How the strong bot judges a game of dragons. `python -m bench.fitting dragons` fits the weights."""

from collections import Counter, defaultdict

from domain.games.dragons.cards import DRAGONS, ELEMENTS, LARGE, SMALL
from domain.games.dragons.kingdom import Kingdom, Ruler
from domain.games.dragons.turn import EMPTY_PILES_TO_END
from domain.games.dragons.weights import WEIGHTS
from domain.table import Estimator

_SET = 3
"""So many alike raise a small dragon, or a large one."""
_ALL_DRAGONS = sum(dragon.copies for dragon in DRAGONS.values())


def _stage(kingdom: Kingdom) -> float:
    """Half by the piles that are empty, and half by the dragons that are gone."""
    gone = min(2 * (1 - len(kingdom.lair) / _ALL_DRAGONS), 1)
    return (gone + min(kingdom.empty_piles / EMPTY_PILES_TO_END, 1)) / 2


def _features(kingdom: Kingdom, ruler: Ruler) -> dict[str, float]:
    found: dict[str, float] = defaultdict(float)
    lair, wealth = Counter(card.kind for card in kingdom.lair), ruler.wealth
    for element in ELEMENTS:
        found[f"{element}_cards"] = wealth[element]
        if (dragon := SMALL[element]) and lair[str(dragon)] and wealth[element] >= _SET - 1:
            found["points_in_pairs"] += dragon.points * (wealth[element] // (_SET - 1))
    for type_, small in SMALL.items():
        if owned := wealth[str(small)]:
            found["small_points"] += owned * small.points
            found["small_dragons"] += owned
            if lair[str(LARGE[type_])] and owned + lair[str(small)] >= _SET:
                found["one_of_three" if owned == 1 else "two_of_three"] += small.points
    for hero in ruler.heroes:
        found[hero.kind] += 1
    return {
        **found,
        "to_move": ruler is kingdom.active,
        "largest_draft_pile": max(Counter(kingdom.draft).values(), default=0) * (ruler is kingdom.active),
        "score": ruler.score,
        "late_score": ruler.score * (kingdom.empty_piles == EMPTY_PILES_TO_END - 1),
        "large_hand": max(len(ruler.hand) - 7, 0),
        "heroes": len(ruler.heroes),
        "many_heroes": max(len(ruler.heroes) - 4, 0),
    }


ESTIMATOR = Estimator(_features, WEIGHTS, _stage, turns=1, effort=60, width=6, calibration=0.8)
