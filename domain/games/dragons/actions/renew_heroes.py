"""Renewing a tier's heroes: pay a gem to reveal two others, any number of times a turn."""

from collections.abc import Iterable

from domain.games.dragons import facts, supply
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.paid_action import PlainAction
from domain.games.dragons.paying.power import Power, Target
from domain.games.dragons.paying.prices import Cards, Payment
from domain.games.dragons.roster import TIERS, Tier
from domain.table import Refusal, one_of


class RenewHeroes(Power):
    takes = (one_of("TIER", list(TIERS)),)
    tells_payment = True
    price = Cards("gem")
    text = "Pay 1 gem to put a tier's revealed heroes under its pile, and reveal two more."

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return ((tier,) for tier in TIERS)

    def check(self, kingdom: Kingdom, tier: Tier) -> Refusal | None:
        _, pile, renewed = kingdom.tier(tier)
        return None if pile or renewed else Refusal(f"no {tier} hero is left to reveal")

    def perform(self, kingdom: Kingdom, paid: Payment, tier: Tier) -> None:
        revealed, _, renewed = kingdom.tier(tier)
        supply.restock_heroes(kingdom, tier)  # First, or the two heroes sent away could come straight back.
        revealed.move_all(renewed)
        kingdom.tell(facts.HeroesRenewed(kingdom.active.seat, tier))
        supply.reveal_heroes(kingdom, tier)

    def describe(self, tier: Tier) -> str:
        return f"renew the {tier} heroes"


RENEW = PlainAction("renew", RenewHeroes())
