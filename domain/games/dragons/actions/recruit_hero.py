"""Recruiting a hero: once a turn, pay gold for a revealed one. Another is revealed in its place."""

from collections.abc import Iterable

from domain.games.dragons import facts, supply
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.paid_action import PlainAction
from domain.games.dragons.paying.power import HERO, Power, Target
from domain.games.dragons.paying.prices import Cards, CardsAndADragon, Payment, Price, identical
from domain.games.dragons.roster import HERO_COPIES, tier_of
from domain.table import KindName, Refusal, Words, say

_TIER_PRICES = {"silver": Cards("gold"), "gold": identical(2, "gold")}
PRICES: dict[str, Price] = {
    **{hero: _TIER_PRICES[tier_of(hero)] for hero in HERO_COPIES},
    "dragon_king": CardsAndADragon(_TIER_PRICES["gold"], least_points=3),
}


class RecruitHero(Power):
    takes = (HERO,)
    tells_payment = True
    text = say("Recruit a revealed hero, once a turn.")

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return ((hero,) for hero in (*kingdom.gold_heroes.kinds(), *kingdom.silver_heroes.kinds()))

    def price_of(self, hero: str) -> Price:
        return PRICES[hero]

    def check(self, kingdom: Kingdom, hero: str) -> Refusal | None:
        if kingdom.recruited:
            return Refusal(say("you may recruit one hero a turn, and you already have"))
        if hero not in kingdom.tier(tier_of(hero)).revealed:
            return Refusal(say("the {hero} is not among the revealed heroes", hero=KindName(hero)))
        return None

    def perform(self, kingdom: Kingdom, paid: Payment, hero: str) -> None:
        tier = tier_of(hero)
        kingdom.tier(tier).revealed.move(hero, to=kingdom.active.heroes)
        kingdom.recruited = 1
        kingdom.tell(facts.HeroRecruited(kingdom.active.seat, hero, paid))
        supply.reveal_heroes(kingdom, tier)

    def describe(self, hero: str) -> Words:
        return say("recruit the {hero}", hero=KindName(hero))


RECRUIT = PlainAction("recruit", RecruitHero())
