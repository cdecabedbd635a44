"""A unit's strength in words, as the sum that it is about to roll: "D6 + 5 (Chief) - 1 (mushrooms)"."""

from collections.abc import Iterable

from domain.games.dede.combat.strength import Modifiers, best_dice, modifiers
from domain.games.dede.content.dice import Die
from domain.games.dede.realm import Realm, Unit
from domain.table import Words, joined, say


def strength_sum(dice: Iterable[Die], added: Modifiers, boost: int = 0) -> Words:
    gains = (
        (added.creature, say("{amount} (creature)", amount=added.creature)),
        (added.chief, say("{amount} (Chief)", amount=added.chief)),
        (added.bonuses, say("{amount} (bonuses)", amount=added.bonuses)),
        (added.gold, say("{amount} (gold)", amount=added.gold)),
        (boost, say("{amount} (card)", amount=boost)),
    )
    total = joined([*(die.named for die in dice), *(term for amount, term in gains if amount)], " + ")
    return (
        say("{total} - {amount} (mushrooms)", total=total, amount=-added.mushrooms)
        if added.mushrooms
        else total
    )


def odds(realm: Realm, attacker: Unit, defender: Unit) -> Words:
    """Of a combat that a move would start, with each side's best dice and no card."""
    leaving = attacker.tag
    attack = strength_sum(best_dice(realm, attacker, leaving), modifiers(realm, attacker, without=leaving))
    defence = strength_sum(
        best_dice(realm, defender), modifiers(realm, defender, defending=True, without=leaving)
    )
    return say("{attack} against {defence}", attack=attack, defence=defence)
