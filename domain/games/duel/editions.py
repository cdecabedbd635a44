"""All that differs between the versions of the rules. Every version has the same kinds of card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from domain.games.duel import version_1
from domain.games.duel.cards import Card, Creature, Spell
from domain.games.duel.decks import DECKS
from domain.games.duel.pool import CREATURES, LESSONS, SPELLS, WIZARDS


@dataclass(frozen=True)
class Edition:
    creatures: Mapping[str, Creature]
    spells: Mapping[str, Spell]
    decks: Mapping[str, Sequence[str]]
    price_of_going_first: int
    """The damage that the first seat takes before its first turn."""

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        return {**WIZARDS, **LESSONS, **self.creatures, **self.spells}


EDITIONS = {
    1: Edition(
        CREATURES | version_1.CREATURES, SPELLS | version_1.SPELLS, version_1.DECKS, price_of_going_first=0
    ),
    2: Edition(CREATURES, SPELLS, DECKS, price_of_going_first=3),
}
