"""How one match changes its players' skills: openskill's Plackett-Luce model, with two guards against farming."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

REPEATS_WINDOW_MS = 24 * 3600 * 1000
"""Within this long of a pair's first match, their nth counts for 1/n."""

_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> float:
        return self.mu - 3 * self.sigma


class Meetings(NamedTuple):
    """Of one pair, in their current window."""

    since: int = 0
    matches: int = 0

    def with_one_at(self, time: int) -> "Meetings":
        is_repeat = self.matches and time < self.since + REPEATS_WINDOW_MS
        return Meetings(self.since, self.matches + 1) if is_repeat else Meetings(time, 1)


def skills_after(
    before: Sequence[Skill], ranks: Sequence[int], weights: Sequence[float], conceded: Collection[int]
) -> list[Skill]:
    """All are by seat. A seat that conceded never gains, as it might by sharing the last rank with a better player."""
    rated = _MODEL.rate([[_MODEL.rating(*skill)] for skill in before], ranks=list(ranks))
    after = [
        Skill((1 - weight) * old.mu + weight * new.mu, (1 - weight) * old.sigma + weight * new.sigma)
        for old, (new,), weight in zip(before, rated, weights, strict=True)
    ]
    return [
        old if seat in conceded and new.rating > old.rating else new
        for seat, (old, new) in enumerate(zip(before, after, strict=True))
    ]
