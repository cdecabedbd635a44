"""How likely a die's counts are if it is fair, by Pearson's chi-squared test."""

from collections.abc import Sequence
from math import erfc, exp, lgamma, log, sqrt

FEWEST_ROLLS_A_FACE = 5
"""With fewer the test's approximation is poor."""


def p_value(counts: Sequence[int]) -> float | None:
    """The chance that a fair die, rolled as often, gives counts at least as uneven. None if there are too few."""
    expected = sum(counts) / len(counts) if len(counts) > 1 else 0
    if expected < FEWEST_ROLLS_A_FACE:
        return None
    return _upper_tail(sum((count - expected) ** 2 for count in counts) / expected, len(counts) - 1)


def _upper_tail(chi_squared: float, freedom: int) -> float:
    """For whole degrees of freedom it is a finite sum, so it needs no library."""
    half = chi_squared / 2
    if not half:
        return 1.0
    powers = (freedom / 2 - step for step in range(1, freedom // 2 + 1))
    terms = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(terms + (erfc(sqrt(half)) if freedom % 2 else 0), 1.0)
