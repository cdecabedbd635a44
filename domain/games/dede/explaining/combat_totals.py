"""A combat's totals as sums. Only the totals are stored, but its dice are the facts just before it."""

from collections.abc import Iterator, Sequence

from domain.games.dede.facts import CombatFought
from domain.table import Fact, Words, joined, say
from domain.table.facts import DieRolled


def with_sums(combat: CombatFought, earlier: Iterator[Fact]) -> Words:
    attacking: list[int] = []
    defending: list[int] = []
    while isinstance(roll := next(earlier, None), DieRolled):
        (attacking if roll.seat == combat.seat else defending).insert(0, roll.value or 0)
    return combat.with_totals(_as_a_sum(combat.attack, attacking), _as_a_sum(combat.defence, defending))


def _as_a_sum(total: int, dice: Sequence[int]) -> Words | int:
    """A total of 0 may have been raised to it, so what else went into it is not known."""
    if not (dice and total) or list(dice) == [total]:
        return total
    terms: Words = say("{dice} rolled", dice=joined(dice, " + "))
    if rest := total - sum(dice):
        terms = joined([terms, abs(rest)], " + " if rest > 0 else " - ")
    return say("{total} ({terms})", total=total, terms=terms)
