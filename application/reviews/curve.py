"""The chances of a review, once concessions and the result have been taken into account."""

from collections.abc import Sequence

from application.reviews.review import Course, WinChances

_PARTS = 10_000


def curve_of(course: Course, estimates: Sequence[Sequence[float]]) -> tuple[WinChances, ...]:
    """`estimates` are of the table at the start, and after each move."""
    moves = (each.version for each in course.footprints if each.seat is not None)
    tables = dict(zip([course.started or 0, *moves], estimates, strict=True))
    points: dict[int, Sequence[float]] = {}
    chances = estimates[0]
    for version in sorted({*tables, *dict(course.concessions)}):
        chances = tables.get(version, chances)
        gone = {seat for conceded_at, seat in course.concessions if conceded_at <= version}
        points[version] = [0 if seat in gone else chance + 1e-9 for seat, chance in enumerate(chances)]
    if course.ending is not None:
        version, outcome = course.ending
        points[version] = [seat in outcome.winners for seat in range(len(chances))]
    return tuple(WinChances(version, _adding_up_to_one(weights)) for version, weights in points.items())


def _adding_up_to_one(weights: Sequence[float]) -> tuple[float, ...]:
    """To four places. If nobody can win, all share alike."""
    weights = weights if any(weights) else [1] * len(weights)
    parts = [round(_PARTS * each / sum(weights)) for each in weights]
    parts[parts.index(max(parts))] += _PARTS - sum(parts)
    return tuple(each / _PARTS for each in parts)
