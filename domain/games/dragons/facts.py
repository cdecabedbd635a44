"""What happens in the kingdom, and who hears of it."""

from typing import Annotated

from domain.games.dragons.cards import named, tally
from domain.table import Fact, Public, SeenBy, counted, listed


def _paying(paid: tuple[str, ...]) -> str:
    return f", paying {tally(paid)}" if paid else ""


class TerrainPlaced(Fact):
    terrain: Public[str]

    def text(self) -> str:
        return f"The terrain is {named(self.terrain)}."


class CardsDrawn(Fact):
    seat: Public[int]
    count: Public[int]
    cards: Annotated[list[str] | None, SeenBy("seat")]

    def text(self) -> str:
        return f"Seat {self.seat} draws {tally(self.cards) if self.cards else counted(self.count, 'card')}."


class DeckReshuffled(Fact):
    count: Public[int]

    def text(self) -> str:
        return f"The discard is shuffled into a new deck of {counted(self.count, 'card')}."


class DraftTaken(Fact):
    seat: Public[int]
    cards: Public[list[str]]

    def text(self) -> str:
        return f"Seat {self.seat} takes {tally(self.cards)} from the draft."


class DraftFed(Fact):
    seat: Public[int]
    element: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} adds {self.element} to the draft."


class DeckPeeked(Fact):
    seat: Public[int]
    element: Annotated[str | None, SeenBy("seat")]

    def text(self) -> str:
        return f"Seat {self.seat} looks at the top of the deck{f': {self.element}' if self.element else ''}."


class HandLookedInto(Fact):
    seat: Public[int]
    victim: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat} looks into seat {self.victim}'s hand."


class CardTaken(Fact):
    seat: Public[int]
    victim: Public[int]
    element: Annotated[str | None, SeenBy("seat", "victim")]

    def text(self) -> str:
        return f"Seat {self.seat} takes {self.element or 'a card'} from seat {self.victim}."


class HandsRedealt(Fact):
    seat: Public[int]
    seats: Public[list[int]]

    def text(self) -> str:
        return f"A storm shuffles the hands of seats {listed(self.seats)}, and deals them out again."


class DragonRaised(Fact):
    seat: Public[int]
    dragon: Public[str]
    paid: Public[tuple[str, ...]]

    def text(self) -> str:
        return f"Seat {self.seat} raises a {named(self.dragon)}{_paying(self.paid)}."


class DragonStolen(Fact):
    seat: Public[int]
    victim: Public[int]
    dragon: Public[str]
    paid: Public[tuple[str, ...]]

    def text(self) -> str:
        return f"Seat {self.seat} steals a {named(self.dragon)} from seat {self.victim}{_paying(self.paid)}."


class CardsExchanged(Fact):
    seat: Public[int]
    paid: Public[tuple[str, ...]]
    received: Public[tuple[str, ...]]

    def text(self) -> str:
        return f"Seat {self.seat} exchanges {tally(self.paid)} for {tally(self.received)}."


class HeroRecruited(Fact):
    seat: Public[int]
    hero: Public[str]
    paid: Public[tuple[str, ...]]

    def text(self) -> str:
        return f"Seat {self.seat} recruits the {named(self.hero)}{_paying(self.paid)}."


class HeroRevealed(Fact):
    tier: Public[str]
    hero: Public[str]

    def text(self) -> str:
        return f"The {named(self.hero)} is revealed among the {self.tier} heroes."


class HeroesRenewed(Fact):
    seat: Public[int]
    tier: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} pays a gem to renew the {self.tier} heroes."


class HeroUsed(Fact):
    """`terrain` is set when the hero is used in the way that the terrain adds."""

    seat: Public[int]
    hero: Public[str]
    terrain: Public[str | None] = None
    paid: Public[tuple[str, ...]] = ()

    def text(self) -> str:
        helped = f", helped by {named(self.terrain)}" if self.terrain else ""
        return f"Seat {self.seat} calls on the {named(self.hero)}{helped}{_paying(self.paid)}."


class TerrainUsed(Fact):
    seat: Public[int]
    terrain: Public[str]
    effect: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} uses the {self.effect} of {named(self.terrain)}."


class HeroRemoved(Fact):
    seat: Public[int]
    victim: Public[int]
    hero: Public[str]

    def text(self) -> str:
        return f"Seat {self.victim}'s {named(self.hero)} is removed from the game."


class HeroesSwapped(Fact):
    seat: Public[int]
    victim: Public[int]
    hero: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} gives the Wizard to seat {self.victim}, and takes the {named(self.hero)}."


class KnightProtected(Fact):
    seat: Public[int]

    def text(self) -> str:
        return f"The Knight keeps seat {self.seat} out of the storm."


class GuardianScored(Fact):
    seat: Public[int]
    points: Public[int]

    def text(self) -> str:
        return f"The Guardian brings seat {self.seat} {counted(self.points, 'point')}."
