"""The ready-made decks, and the rules that a player's own list must meet."""

from collections import Counter
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from domain.games.duel.pool import DECK_CARDS, LESSONS, WIZARDS
from domain.table import Among, Id, Options, not_among, say

DECK_SIZE = 40
MOST_COPIES = 4
"""Of any card but a lesson."""
MOST_IN_A_DECK = {kind: DECK_SIZE if kind in LESSONS else MOST_COPIES for kind in DECK_CARDS}


def deck_of(**copies: int) -> tuple[str, ...]:
    return tuple(Counter(copies).elements())


DECKS = {
    "menagerie": deck_of(
        care_of_magical_creatures=11, charms=7,
        attic_bat=2, surly_hound=3, marsh_adder=3, granite_ram=1, thicket_boar=2, crag_griffin=1,
        stinging_spark=2, swatting_gust=1, quick_study=1, wandering_bolt=1, forked_lightning=2,
        gather_notes=1, warm_bedding=1, homing_whistle=1,
    ),
    "cauldron": deck_of(
        potions=12, charms=7,
        nettle_tea=2, sour_fumes=3, biting_acid=3, mending_draught=1, boiling_brew=2, bursting_cauldron=1,
        stinging_spark=2, swatting_gust=2, gather_notes=2, dazzling_flash=1, thunderclap=2,
    ),
    "changeling": deck_of(
        care_of_magical_creatures=11, transfiguration=7,
        ink_beetle=2, cinder_fox=1, marsh_adder=4, granite_ram=1, storm_heron=1, thicket_boar=2,
        cave_bear=1, elder_wyvern=1, leash_to_lace=1, wand_to_willow=1, flask_to_feather=1,
        books_to_moths=1, beast_to_button=2, fangs_to_flints=1, feeding_time=1, warm_bedding=1,
    ),
    "apothecary": deck_of(
        care_of_magical_creatures=9, potions=10,
        attic_bat=2, surly_hound=3, marsh_adder=2, moss_tortoise=1, thicket_boar=2, cave_bear=1, homing_whistle=1,
        nettle_tea=1, sour_fumes=2, biting_acid=2, boiling_brew=2, bursting_cauldron=1, golden_cordial=1,
    ),
}  # fmt: skip


class DeckChoice(Options):
    """A ready-made deck or your own list. With neither, you get a ready-made deck by chance."""

    deck: Annotated[str | None, Among(DECKS)] = Field(default=None, description="A ready-made deck.")
    cards: list[Id] | None = Field(
        default=None,
        description=f"Your own list of {DECK_SIZE} kinds, with at most {MOST_COPIES} copies of any "
        "card but a lesson. It stays secret until the match is sealed.",
    )

    @field_validator("cards")
    @classmethod
    def _is_a_legal_deck(cls, cards: list[str] | None) -> list[str] | None:
        if cards is None:
            return None
        for kind, copies in Counter(cards).items():
            if kind in WIZARDS:
                raise ValueError(say("{card} is a wizard, and a wizard stays outside the deck", card=kind))
            if kind not in DECK_CARDS:
                raise ValueError(not_among(say("card"), kind, DECK_CARDS))
            if copies > MOST_COPIES and kind not in LESSONS:
                raise ValueError(
                    say(
                        "a deck holds at most {most} copies of {card}, not {copies}",
                        most=MOST_COPIES,
                        card=kind,
                        copies=copies,
                    )
                )
        if len(cards) != DECK_SIZE:
            raise ValueError(
                say("a deck holds exactly {size} cards, not {given}", size=DECK_SIZE, given=len(cards))
            )
        return cards

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        if self.deck is not None and self.cards is not None:
            raise ValueError(say("give either a ready-made deck or your own cards, not both"))
        return self
