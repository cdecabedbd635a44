"""Powers over an opponent's hero: the Assassin removes it, and the Wizard changes places with it."""

from collections.abc import Iterable

from domain.games.dragons import facts
from domain.games.dragons.cards import named
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.power import HERO, SEAT, Power, Target
from domain.games.dragons.paying.prices import Cards, Payment, Price
from domain.table import Refusal


class _OnAHero(Power):
    takes = (SEAT, HERO)

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return (
            (rival.seat, hero) for rival in kingdom.others(kingdom.active) for hero in rival.heroes.kinds()
        )

    def check(self, kingdom: Kingdom, seat: int, hero: str) -> Refusal | None:
        return None if hero in kingdom.sides[seat].heroes else Refusal(f"seat {seat} has no {named(hero)}")


class Assassinate(_OnAHero):
    def __init__(self, price: Price) -> None:
        self.price = price
        self.text = f"Pay {price.text} to remove another seat's hero from the game."

    def perform(self, kingdom: Kingdom, paid: Payment, seat: int, hero: str) -> None:
        kingdom.sides[seat].heroes.move(hero, kingdom.removed_heroes)
        kingdom.tell(facts.HeroRemoved(kingdom.active.seat, seat, hero))

    def describe(self, seat: int, hero: str) -> str:
        return f"remove seat {seat}'s {named(hero)}"


class SwapWizard(_OnAHero):
    price = Cards("magic")
    text = "Pay 1 magic to swap the Wizard for another seat's hero."

    def perform(self, kingdom: Kingdom, paid: Payment, seat: int, hero: str) -> None:
        own, theirs = kingdom.active.heroes, kingdom.sides[seat].heroes
        own.move("wizard", theirs)
        theirs.move(hero, own)
        kingdom.tell(facts.HeroesSwapped(kingdom.active.seat, seat, hero))

    def describe(self, seat: int, hero: str) -> str:
        return f"swap for seat {seat}'s {named(hero)}"
