"""Renewing a tier's heroes: pay a gem to reveal two others, any number of times a turn."""

from collections.abc import Iterable

from domain.games.dragons import facts, supply
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.names import HEROES_OF_TIER
from domain.games.dragons.paying.paid_action import PlainAction
from domain.games.dragons.paying.power import Power, Target
from domain.games.dragons.paying.prices import Cards, Payment
from domain.games.dragons.roster import TIERS, Tier
from domain.table import Refusal, Words, one_of, say


class RenewHeroes(Power):
    takes = (one_of("TIER", list(TIERS)),)
    tells_payment = True
    price = Cards("gem")
    text = say(
        "Pay {price} to put a tier's revealed heroes under its pile, and reveal two more.", price=price.text
    )

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return ((tier,) for tier in TIERS)

    def check(self, kingdom: Kingdom, tier: Tier) -> Refusal | None:
        _, pile, renewed = kingdom.tier(tier)
        if not (pile or renewed):
            return Refusal(say("no {heroes} are left to reveal", heroes=HEROES_OF_TIER[tier]))
        return None

    def perform(self, kingdom: Kingdom, paid: Payment, tier: Tier) -> None:
        revealed, _, renewed = kingdom.tier(tier)
        supply.restock_heroes(kingdom, tier)  # First, or the two heroes sent away could come straight back.
        revealed.move_all(renewed)
        kingdom.tell(facts.HeroesRenewed(kingdom.active.seat, tier))
        supply.reveal_heroes(kingdom, tier)

    def describe(self, tier: Tier) -> Words:
        return say("renew the {heroes}", heroes=HEROES_OF_TIER[tier])


RENEW = PlainAction("renew", RenewHeroes())
