"""What happens in the kingdom, and who hears of it."""

from collections.abc import Sequence
from typing import Annotated

from domain.games.dragons.cards import DRAGONS
from domain.games.dragons.kingdom import GUARDIAN_POINTS
from domain.games.dragons.names import HEROES_OF_TIER, hero_of, named, summed, tally
from domain.games.dragons.terrain_effects import EFFECT_NAMES, SPELLED_OUT
from domain.table import Fact, KindName, Public, SeatName, SeenBy, Words, each_of, plural, say


def _valued(cards: Words, dragons: Sequence[str]) -> Words:
    return say("{cards} ({points})", cards=cards, points=summed([DRAGONS[kind].points for kind in dragons]))


def _dragon(kind: str) -> Words:
    """`small fire dragon (4 points)`."""
    return _valued(named(kind), [kind])


def _payment(paid: Sequence[str]) -> Words:
    """The elements, then any dragons with the points that they were worth."""
    dragons = [kind for kind in paid if kind in DRAGONS]
    cards = tally([*(kind for kind in paid if kind not in DRAGONS), *dragons])
    return _valued(cards, dragons) if dragons else cards


class TerrainPlaced(Fact):
    terrain: Public[str]

    def text(self) -> Words:
        return say("The terrain is {terrain}.", terrain=KindName(self.terrain))


class CardsDrawn(Fact):
    seat: Public[int]
    count: Public[int]
    cards: Annotated[list[str] | None, SeenBy("seat")]

    def text(self) -> Words:
        if self.cards:
            return say("{seat} draws {cards}.", seat=SeatName(self.seat), cards=tally(self.cards))
        return plural(
            "{seat} draws {count} card.", "{seat} draws {count} cards.", self.count, seat=SeatName(self.seat)
        )


class DeckReshuffled(Fact):
    count: Public[int]

    def text(self) -> Words:
        return plural(
            "The discard is shuffled into a new deck of {count} card.",
            "The discard is shuffled into a new deck of {count} cards.",
            self.count,
        )


class DraftTaken(Fact):
    seat: Public[int]
    cards: Public[list[str]]

    def text(self) -> Words:
        return say("{seat} takes {cards} from the draft.", seat=SeatName(self.seat), cards=tally(self.cards))


class DraftFed(Fact):
    seat: Public[int]
    element: Public[str]

    def text(self) -> Words:
        return say("{seat} adds {card} to the draft.", seat=SeatName(self.seat), card=tally([self.element]))


class DeckPeeked(Fact):
    seat: Public[int]
    element: Annotated[str | None, SeenBy("seat")]

    def text(self) -> Words:
        seat = SeatName(self.seat)
        if self.element is None:
            return say("{seat} looks at the top of the deck.", seat=seat)
        return say("{seat} looks at the top of the deck: {element}.", seat=seat, element=named(self.element))


class HandLookedInto(Fact):
    seat: Public[int]
    victim: Public[int]

    def text(self) -> Words:
        return say(
            "{seat} looks into {victim}'s hand.", seat=SeatName(self.seat), victim=SeatName(self.victim)
        )


class CardTaken(Fact):
    seat: Public[int]
    victim: Public[int]
    element: Annotated[str | None, SeenBy("seat", "victim")]

    def text(self) -> Words:
        card = tally([self.element]) if self.element else say("a card")
        return say(
            "{seat} takes {card} from {victim}.",
            seat=SeatName(self.seat),
            card=card,
            victim=SeatName(self.victim),
        )


class HandsRedealt(Fact):
    seat: Public[int]
    seats: Public[list[int]]

    def text(self) -> Words:
        return say(
            "A storm shuffles the hands of {seats}, and deals them out again.",
            seats=each_of(map(SeatName, self.seats)),
        )


class DragonRaised(Fact):
    seat: Public[int]
    dragon: Public[str]
    paid: Public[tuple[str, ...]]

    def text(self) -> Words:
        return say(
            "{seat} raises a {dragon}, paying {paid}.",
            seat=SeatName(self.seat),
            dragon=_dragon(self.dragon),
            paid=_payment(self.paid),
        )


class DragonStolen(Fact):
    seat: Public[int]
    victim: Public[int]
    dragon: Public[str]
    paid: Public[tuple[str, ...]]

    def text(self) -> Words:
        return say(
            "{seat} steals a {dragon} from {victim}, paying {paid}.",
            seat=SeatName(self.seat),
            dragon=_dragon(self.dragon),
            victim=SeatName(self.victim),
            paid=_payment(self.paid),
        )


class CardsExchanged(Fact):
    seat: Public[int]
    paid: Public[tuple[str, ...]]
    received: Public[tuple[str, ...]]

    def text(self) -> Words:
        return say(
            "{seat} exchanges {paid} for {received}.",
            seat=SeatName(self.seat),
            paid=_payment(self.paid),
            received=tally(self.received),
        )


class HeroRecruited(Fact):
    seat: Public[int]
    hero: Public[str]
    paid: Public[tuple[str, ...]]

    def text(self) -> Words:
        return say(
            "{seat} recruits the {hero}, paying {paid}.",
            seat=SeatName(self.seat),
            hero=KindName(self.hero),
            paid=_payment(self.paid),
        )


class HeroRevealed(Fact):
    tier: Public[str]
    hero: Public[str]

    def text(self) -> Words:
        return say(
            "The {hero} is revealed among the {heroes}.",
            hero=KindName(self.hero),
            heroes=HEROES_OF_TIER[self.tier],
        )


class HeroesRenewed(Fact):
    seat: Public[int]
    tier: Public[str]

    def text(self) -> Words:
        return say(
            "{seat} pays {paid} to renew the {heroes}.",
            seat=SeatName(self.seat),
            paid=tally(["gem"]),
            heroes=HEROES_OF_TIER[self.tier],
        )


class HeroUsed(Fact):
    """`terrain` is set when the hero is used in the way that the terrain adds."""

    seat: Public[int]
    hero: Public[str]
    terrain: Public[str | None] = None
    paid: Public[tuple[str, ...]] = ()

    def text(self) -> Words:
        seat, hero, paid = SeatName(self.seat), KindName(self.hero), _payment(self.paid)
        if self.terrain is None:
            if self.paid:
                return say("{seat} calls on the {hero}, paying {paid}.", seat=seat, hero=hero, paid=paid)
            return say("{seat} calls on the {hero}.", seat=seat, hero=hero)
        parts: dict[str, Words] = {"seat": seat, "hero": hero, "terrain": KindName(self.terrain)}
        if self.paid:
            return say("{seat} calls on the {hero}, helped by {terrain}, paying {paid}.", paid=paid, **parts)
        return say("{seat} calls on the {hero}, helped by {terrain}.", **parts)


class TerrainUsed(Fact):
    seat: Public[int]
    terrain: Public[str]
    effect: Public[str]

    def text(self) -> Words:
        return say(
            "{seat} uses the {effect} effect of {terrain}.",
            seat=SeatName(self.seat),
            effect=EFFECT_NAMES[SPELLED_OUT.get(self.effect, self.effect)],
            terrain=KindName(self.terrain),
        )


class HeroRemoved(Fact):
    seat: Public[int]
    victim: Public[int]
    hero: Public[str]

    def text(self) -> Words:
        return say("{hero} is removed from the game.", hero=hero_of(self.victim, self.hero))


class HeroesSwapped(Fact):
    seat: Public[int]
    victim: Public[int]
    hero: Public[str]

    def text(self) -> Words:
        return say(
            "{seat} gives the {wizard} to {victim}, and takes the {hero}.",
            seat=SeatName(self.seat),
            wizard=KindName("wizard"),
            victim=SeatName(self.victim),
            hero=KindName(self.hero),
        )


class KnightProtected(Fact):
    seat: Public[int]

    def text(self) -> Words:
        return say(
            "The {knight} keeps {seat} out of the storm.", knight=KindName("knight"), seat=SeatName(self.seat)
        )


class GuardianScored(Fact):
    seat: Public[int]
    points: Public[int]

    def text(self) -> Words:
        small_dragons = self.points // GUARDIAN_POINTS
        return plural(
            "{guardian} scores for {count} small dragon: {points}.",
            "{guardian} scores for {count} small dragons: {points}.",
            small_dragons,
            guardian=hero_of(self.seat, "guardian"),
            points=summed([GUARDIAN_POINTS] * small_dragons),
        )
