"""Powers that recruit, renew, remove and swap heroes."""

from collections.abc import Iterable
from typing import Any

from domain.games.dragons import facts, supply
from domain.games.dragons.cards import named
from domain.games.dragons.kingdom import Kingdom, Tier
from domain.games.dragons.powers.power import Power, Target
from domain.games.dragons.prices import Cards, CardsAndADragon, Payment, Price, of
from domain.games.dragons.roster import GOLD_HEROES
from domain.table import Refusal


def tier_of(hero: str) -> Tier:
    return "gold" if hero in GOLD_HEROES else "silver"


class Recruit(Power):
    text = "Recruit a revealed hero, once a turn."
    tells_payment = True

    _BY_TIER = {"silver": of(1, "gold"), "gold": of(2, "gold")}
    _BY_HERO = {"dragon_king": CardsAndADragon(of(2, "gold"), least_points=3)}

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return ((hero,) for hero in (*kingdom.gold_heroes.kinds(), *kingdom.silver_heroes.kinds()))

    def price_of(self, *target: Any) -> Price:
        return self._BY_HERO.get(target[0]) or self._BY_TIER[tier_of(target[0])]

    def obstacle(self, kingdom: Kingdom, hero: str) -> Refusal | None:
        if kingdom.recruited:
            return Refusal("you may recruit one hero a turn, and you have")
        revealed = kingdom.tier(tier_of(hero))[0]
        return None if hero in revealed else Refusal(f"the {named(hero)} is not among the revealed heroes")

    def wanted(self, hero: str) -> str:
        return f"recruit the {named(hero)}"

    def perform(self, kingdom: Kingdom, paid: Payment, hero: str) -> None:
        kingdom.tier(tier_of(hero))[0].move(hero, kingdom.active.heroes)
        kingdom.recruited = 1
        kingdom.tell(facts.HeroRecruited(kingdom.active.seat, hero, paid))
        supply.reveal_heroes(kingdom, tier_of(hero))


class Renew(Power):
    price = Cards("gem")
    text = "Pay 1 gem to put a tier's revealed heroes under its pile, and reveal two more."
    tells_payment = True

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return (("gold",), ("silver",))

    def obstacle(self, kingdom: Kingdom, tier: Tier) -> Refusal | None:
        _, pile, renewed = kingdom.tier(tier)
        return None if pile or renewed else Refusal(f"no {tier} hero is left to reveal")

    def wanted(self, tier: Tier) -> str:
        return f"renew the {tier} heroes"

    def perform(self, kingdom: Kingdom, paid: Payment, tier: Tier) -> None:
        revealed, _, renewed = kingdom.tier(tier)
        supply.restock_heroes(kingdom, tier)  # First, or the two heroes sent away could come straight back.
        revealed.move_all(renewed)
        kingdom.tell(facts.HeroesRenewed(kingdom.active.seat, tier))
        supply.reveal_heroes(kingdom, tier)


class _OnAHero(Power):
    aims_at_a_seat = True

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return (
            (rival.seat, hero) for rival in kingdom.others(kingdom.active) for hero in rival.heroes.kinds()
        )

    def obstacle(self, kingdom: Kingdom, seat: int, hero: str) -> Refusal | None:
        return None if hero in kingdom.sides[seat].heroes else Refusal(f"seat {seat} has no {named(hero)}")


class Assassinate(_OnAHero):
    def __init__(self, price: Price) -> None:
        self.price = price
        self.text = f"Pay {price.text} to remove another seat's hero from the game."

    def wanted(self, seat: int, hero: str) -> str:
        return f"remove seat {seat}'s {named(hero)}"

    def perform(self, kingdom: Kingdom, paid: Payment, seat: int, hero: str) -> None:
        kingdom.sides[seat].heroes.move(hero, kingdom.removed_heroes)
        kingdom.tell(facts.HeroRemoved(kingdom.active.seat, seat, hero))


class SwapWizard(_OnAHero):
    price = Cards("magic")
    text = "Pay 1 magic to swap the Wizard for another seat's hero."

    def wanted(self, seat: int, hero: str) -> str:
        return f"swap for seat {seat}'s {named(hero)}"

    def perform(self, kingdom: Kingdom, paid: Payment, seat: int, hero: str) -> None:
        own, theirs = kingdom.active.heroes, kingdom.sides[seat].heroes
        own.move("wizard", theirs)
        theirs.move(hero, own)
        kingdom.tell(facts.HeroesSwapped(kingdom.active.seat, seat, hero))
