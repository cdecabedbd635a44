"""A ruler's score, told by its sum."""

from domain.games.dragons.cards import DRAGONS, Size
from domain.games.dragons.kingdom import Ruler
from domain.games.dragons.names import in_points
from domain.table import KindName, Words, joined, say


def score_of(ruler: Ruler) -> Words:
    """`20 in large dragons + 7 in small dragons = 27 points`. A score with one source is just its total."""
    terms: list[Words] = []
    if large := _points_in(ruler, "large"):
        terms.append(say("{points} in large dragons", points=large))
    if small := _points_in(ruler, "small"):
        terms.append(say("{points} in small dragons", points=small))
    if bonus := ruler.guardian_bonus:
        terms.append(say("{points} from the {guardian}", points=bonus, guardian=KindName("guardian")))
    total = in_points(ruler.points)
    return joined([joined(terms, " + "), total], " = ") if len(terms) > 1 else total


def _points_in(ruler: Ruler, size: Size) -> int:
    dragons = (DRAGONS[card.kind] for card in ruler.dragons)
    return sum(dragon.points for dragon in dragons if dragon.size == size)
