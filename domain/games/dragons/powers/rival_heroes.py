"""Powers over an opponent's hero: the Assassin removes it, and the Wizard changes places with it."""

from collections.abc import Iterable

from domain.games.dragons import facts
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.power import HERO, SEAT, Power, Target
from domain.games.dragons.paying.prices import Cards, Payment, Price
from domain.table import KindName, Refusal, SeatName, Words, say


class _OnAHero(Power):
    takes = (SEAT, HERO)

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return (
            (rival.seat, hero) for rival in kingdom.others(kingdom.active) for hero in rival.heroes.kinds()
        )

    def check(self, kingdom: Kingdom, seat: int, hero: str) -> Refusal | None:
        if hero not in kingdom.sides[seat].heroes:
            return Refusal(say("{seat} has no {hero}", seat=SeatName(seat), hero=KindName(hero)))
        return None


class Assassinate(_OnAHero):
    def __init__(self, price: Price) -> None:
        self.price = price
        self.text = say("Pay {price} to remove an opponent's hero from the game.", price=price.text)

    def perform(self, kingdom: Kingdom, paid: Payment, seat: int, hero: str) -> None:
        kingdom.sides[seat].heroes.move(hero, kingdom.removed_heroes)
        kingdom.tell(facts.HeroRemoved(kingdom.active.seat, seat, hero))

    def describe(self, seat: int, hero: str) -> Words:
        return say("remove {seat}'s {hero}", seat=SeatName(seat), hero=KindName(hero))


class SwapWizard(_OnAHero):
    price = Cards("magic")
    text = say("Pay {price} to swap the Wizard for an opponent's hero.", price=price.text)

    def perform(self, kingdom: Kingdom, paid: Payment, seat: int, hero: str) -> None:
        own, theirs = kingdom.active.heroes, kingdom.sides[seat].heroes
        own.move("wizard", theirs)
        theirs.move(hero, own)
        kingdom.tell(facts.HeroesSwapped(kingdom.active.seat, seat, hero))

    def describe(self, seat: int, hero: str) -> Words:
        return say("swap places with {seat}'s {hero}", seat=SeatName(seat), hero=KindName(hero))
