"""The table as the rules see it: the rulers, and the cards that they share."""

from collections.abc import Mapping
from typing import NamedTuple

from domain.games.dragons.cards import DRAGONS, ELEMENTS
from domain.games.dragons.roster import GOLD_HEROES, HERO_COPIES, SILVER_HEROES, TERRAIN_NAMES, Tier
from domain.table import Counter, Facade, Piece, Pieces, Seen, Side, Zone, derived

GUARDIAN_POINTS = 2
HEROES_REVEALED = 2

_NO_WEALTH = dict.fromkeys([*ELEMENTS, *DRAGONS], 0)


class Ruler(Side):
    hand = Zone(Seen.OWNER, ELEMENTS)
    dragons = Zone(Seen.EVERYONE, DRAGONS)
    heroes = Zone(Seen.EVERYONE, HERO_COPIES, marks={"used": bool})
    score = Counter()

    @derived
    def wealth(self) -> Mapping[str, int]:
        """The elements and dragons that this ruler could pay with."""
        wealth = _NO_WEALTH.copy()
        for piece in self.hand.possible + self.dragons.all:
            wealth[piece.kind] += 1
        return wealth

    @property
    def guardian_bonus(self) -> int:
        small = sum(DRAGONS[dragon.kind].size == "small" for dragon in self.dragons)
        return GUARDIAN_POINTS * small if "guardian" in self.heroes else 0

    @property
    def points(self) -> int:
        return sum(DRAGONS[dragon.kind].points for dragon in self.dragons) + self.guardian_bonus

    @property
    def has_knight(self) -> bool:
        return "knight" in self.heroes

    @derived
    def unused_heroes(self) -> list[str]:
        """Each hero that this ruler can still call on this turn, once."""
        return list(dict.fromkeys(card.kind for card in self.heroes if not card.has("used")))

    def unused_cards(self, hero: str) -> list[Piece]:
        """This ruler's cards of that hero that have not been used this turn."""
        return [card for card in self.heroes if card.kind == hero and not card.has("used")]


class TierZones(NamedTuple):
    revealed: Pieces
    pile: Pieces
    renewed: Pieces
    """Heroes sent away by renewing. They become the pile when it runs out."""


class Kingdom(Facade[Ruler]):
    side = Ruler

    deck = Zone(Seen.NOBODY, ELEMENTS)
    discard = Zone(Seen.EVERYONE, ELEMENTS)
    draft = Zone(Seen.EVERYONE, ELEMENTS)
    lair = Zone(Seen.EVERYONE, DRAGONS)
    terrain = Zone(Seen.EVERYONE, TERRAIN_NAMES, marks={"used": tuple})
    gold_heroes = Zone(Seen.EVERYONE, GOLD_HEROES)
    gold_pile = Zone(Seen.NOBODY, GOLD_HEROES)
    gold_renewed = Zone(Seen.EVERYONE, GOLD_HEROES)
    silver_heroes = Zone(Seen.EVERYONE, SILVER_HEROES)
    silver_pile = Zone(Seen.NOBODY, SILVER_HEROES)
    silver_renewed = Zone(Seen.EVERYONE, SILVER_HEROES)
    removed_heroes = Zone(Seen.EVERYONE, HERO_COPIES)
    storm = Zone(Seen.NOBODY, ELEMENTS)
    """Where the Storm Rider pools the hands. It is empty between moves."""
    recruited = Counter(most=1)
    """Whether the active ruler has recruited this turn."""
    just_drew = Counter(most=1)
    """Whether the active ruler has done nothing since the draw."""

    @derived
    def terrain_name(self) -> str | None:
        """Only a set-up position can be without a terrain."""
        cards = self.terrain.all
        return cards[0].kind if cards else None

    @property
    def can_draw(self) -> bool:
        return bool(self.deck or self.discard)

    @property
    def empty_piles(self) -> int:
        return len(DRAGONS) - len(self.lair.kinds())

    def tier(self, tier: Tier) -> TierZones:
        if tier == "gold":
            return TierZones(self.gold_heroes, self.gold_pile, self.gold_renewed)
        return TierZones(self.silver_heroes, self.silver_pile, self.silver_renewed)

    def rescore(self) -> None:
        for ruler in self.sides:
            ruler.score = ruler.points
