"""The table as the rules see it: two duelists, each with seven zones and one counter."""

from typing import Any

from domain.games.duel.editions import EDITIONS, Edition
from domain.games.duel.pool import CREATURES, DECK_CARDS, LESSONS, SPELLS, WIZARDS
from domain.table import Counter, Draft, Facade, Piece, Seen, Side, Zone, derived

ACTIONS_PER_TURN = 2


class Duelist(Side):
    edition: Edition

    wizard = Zone(Seen.EVERYONE, WIZARDS)
    deck = Zone(Seen.NOBODY, DECK_CARDS)
    hand = Zone(Seen.OWNER, DECK_CARDS)
    lessons = Zone(Seen.EVERYONE, LESSONS)
    creatures = Zone(Seen.EVERYONE, CREATURES, marks={"damage": int})
    discard = Zone(Seen.EVERYONE, DECK_CARDS)
    resolving = Zone(Seen.EVERYONE, SPELLS)
    actions_left = Counter(most=ACTIONS_PER_TURN)

    @derived
    def kinds_in_hand(self) -> list[str]:
        return self.hand.kinds()

    @derived
    def creatures_by_tag(self) -> dict[str, Piece]:
        return {creature.tag: creature for creature in self.creatures}

    @derived
    def creature_damage(self) -> int:
        """What this side's creatures deal each turn."""
        return sum(self.edition.creatures[creature.kind].damage for creature in self.creatures)

    def creature(self, tag: str) -> Piece:
        """A creature that is known to be in play on this side."""
        return self.creatures_by_tag[tag]


class Duel(Facade[Duelist]):
    side = Duelist

    def __init__(self, table: Draft, options: Any, rules_version: int) -> None:
        super().__init__(table, options, rules_version)
        self.edition = EDITIONS[rules_version]
        self.cards = self.edition.cards
        for side in self.sides:
            side.edition = self.edition

    @property
    def opponent(self) -> Duelist:
        """The side whose turn it is not."""
        return self.after(self.active)

    @property
    def scores(self) -> list[int]:
        return [len(side.deck) for side in self.sides]

    def health_left(self, creature: Piece) -> int:
        return self.edition.creatures[creature.kind].health - creature.number("damage")
