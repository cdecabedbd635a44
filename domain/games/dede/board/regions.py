"""The dragon's anatomy: where each region runs on the canvas, and what it is joined to."""

from dataclasses import dataclass
from itertools import pairwise
from math import cos, dist, radians, sin

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Region:
    """A run of squares along a polyline, on a 120 by 70 canvas with y downwards."""

    name: str
    line: tuple[Point, ...]
    joins: tuple[str, ...] = ()  # squares elsewhere that touch its first square
    leads_to: tuple[str, ...] = ()  # squares elsewhere that touch its last square
    is_shortcut: bool = False
    in_tail: bool = False

    def keys(self, count: int) -> list[str]:
        """Squares are numbered from 1. A lone square takes the region's name."""
        return [self.name] if count == 1 else [f"{self.name}_{number}" for number in range(1, count + 1)]

    def centres(self, count: int) -> list[Point]:
        """`count` points spaced evenly along the line, from end to end."""
        length = sum(dist(start, end) for start, end in pairwise(self.line))
        return [self._along(length * index / max(count - 1, 1)) for index in range(count)]

    def _along(self, distance: float) -> Point:
        for start, end in pairwise(self.line):
            share = distance / dist(start, end)
            if share <= 1:
                x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
                return round(x, 2), round(y, 2)
            distance -= dist(start, end)
        return self.line[-1]


def _tail(number: int, *line: Point) -> Region:
    return Region(f"tail_{number}", line, leads_to=("crossroads",), in_tail=True)


def _shortcut(name: str, start: str, end: str, *line: Point) -> Region:
    return Region(name, line, joins=(start,), leads_to=(end,), is_shortcut=True)


def _limb(name: str, root: str, *line: Point) -> Region:
    return Region(name, line, joins=(root,))


_RING = tuple(
    (round(101 + 4 * cos(radians(angle)), 2), round(13 + 4 * sin(radians(angle)), 2))
    for angle in range(135, 135 + 360, 45)
)

# fmt: off
REGIONS: tuple[Region, ...] = (
    _tail(1, (4, 18), (9, 24), (16, 28.5), (22.5, 33)),
    _tail(2, (1, 29), (10, 32.5), (21, 35)),
    _tail(3, (1, 43), (10, 39.5), (21, 37)),
    _tail(4, (4, 54), (9, 48), (16, 43.5), (22.5, 39)),
    Region("crossroads", ((24, 36),), leads_to=("back_1", "belly_1")),
    Region("back", ((26.5, 33), (31, 28.5), (36, 25), (44, 22.6), (52, 22), (60, 23.2), (68, 26), (74, 30.5)),
           leads_to=("neck_1",)),
    Region("belly", ((26.5, 39), (31, 43), (36, 46), (44, 47.6), (52, 48), (60, 46.8), (68, 44), (72, 40),
                     (74.8, 35)), leads_to=("neck_1",)),
    _shortcut("shortcut_a", "back_5", "back_18", (37.5, 29), (45, 31), (54, 31), (62, 28.5)),
    _shortcut("shortcut_b", "belly_3", "belly_15", (33, 40), (40, 40), (45, 41.5), (49, 44.5)),
    _shortcut("shortcut_c", "belly_17", "back_21", (56, 44), (60, 39), (65, 35.5), (69.5, 32)),
    _limb("hind_leg_1", "belly_8", (36, 49), (31, 55), (30, 58), (32, 65), (31.5, 67), (29.5, 68), (21, 68)),
    _limb("hind_leg_2", "belly_8", (39.5, 49.5), (43.5, 55), (44, 58), (42, 65), (42.5, 67), (44.5, 68),
          (53.5, 68)),
    _limb("front_leg", "belly_23", (64.5, 47.8), (64.5, 55), (62, 65), (62.5, 67), (64.5, 68), (74, 68)),
    _limb("curved_leg", "belly_23", (68, 47), (72, 52.5), (76, 56), (81, 57.8), (86, 58), (91, 55.5), (94, 52),
          (94.5, 46)),
    Region("neck", ((76.5, 32.3), (83, 27)), leads_to=("head_1",)),
    Region("head", ((85, 25), (101, 25))),
    _limb("upper_horn", "head_2", (88, 22), (87, 16), (84, 10.5), (79.5, 6.5), (74, 4), (65, 2)),
    _limb("lower_horn", "head_2", (85, 22), (82, 18.6), (78, 16), (68, 13.8), (55, 11)),
    _shortcut("horn_shortcut", "lower_horn_4", "lower_horn_16", (78.5, 20), (70, 18.6), (60.5, 15.2)),
    Region("brow", ((94, 22.5), (96.7, 17.3)), joins=("head_5",), leads_to=("nests_1",)),
    Region("nests", _RING, leads_to=("nests_1",)),
    Region("eye", ((101, 13),), joins=tuple(f"nests_{number}" for number in range(1, len(_RING) + 1))),
    _limb("upper_jaw", "head_8", (104, 24), (111, 23.4), (117, 24)),
    _limb("lower_jaw", "head_8", (101, 27.4), (100.3, 32), (101.2, 35.7), (104, 38.2), (108, 39.3), (114, 38.6),
          (119, 35.5)),
)
# fmt: on
