"""Questions to the statistics. Reading them blocks."""

from collections import defaultdict
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

from sqlalchemy import func, select

from domain.match.commands import Origin
from domain.shared.messages import say
from domain.shared.refusal import invalid
from domain.shared.text import LONGEST_LABEL, check_text
from domain.shared.words import as_id, not_among
from domain.table.game import Game
from projections.engine.projection import Transaction
from projections.statistics.projection import ANY_LABEL, TURN_ORDER, statistics

_Z = NormalDist().inv_cdf(0.975)


class StatsFilter(NamedTuple):
    origin: Origin = Origin.LIVE
    seats: int | None = None
    with_bots: bool | None = None
    label: str | None = None
    rules_version: int | None = None


class Tally(NamedTuple):
    name: str
    total: int


class Length(NamedTuple):
    moves: int
    matches: int


class DieFaces(NamedTuple):
    faces: int
    counts: list[int]


class WinRate(NamedTuple):
    key: str
    played: int
    won: int
    low: float
    high: float


def wilson_interval(won: int, played: int) -> tuple[float, float]:
    """At 95%. Unlike the normal interval it stays honest for few games, and for rates near 0 or 1."""
    centre = (won + _Z**2 / 2) / (played + _Z**2)
    half = _Z * sqrt(won * (played - won) / played + _Z**2 / 4) / (played + _Z**2)
    return (centre - half if won else 0.0), (centre + half if won < played else 1.0)


class GameStats:
    def __init__(self, game: Game[Any], totals: dict[str, dict[str, int]]) -> None:
        self._totals = defaultdict(dict, totals)
        self.dimensions = [TURN_ORDER, *game.dimensions]
        self.matches, self.moves, self.turns, self.undos, self.rewinds = (
            self._totals["total"].get(name, 0) for name in ("matches", "moves", "turns", "undos", "rewinds")
        )
        self.facts, self.endings, self.disputes = map(self._commonest_first, ("fact", "ending", "dispute"))

    @property
    def lengths(self) -> list[Length]:
        return sorted(Length(int(moves), matches) for moves, matches in self._totals["length"].items())

    @property
    def dice(self) -> list[DieFaces]:
        rolls = self._totals["die"]
        sizes = sorted({int(key.partition(":")[0]) for key in rolls})
        return [
            DieFaces(faces, [rolls.get(f"{faces}:{face + 1}", 0) for face in range(faces)]) for faces in sizes
        ]

    def win_rates(self, by: str) -> list[WinRate]:
        """A seat counts once for each key that applied to it, however often."""
        dimension = as_id(by)
        if dimension not in self.dimensions:
            raise invalid(not_among(say("dimension"), by, self.dimensions))
        wins, played = self._totals[f"won:{dimension}"], self._totals[f"played:{dimension}"]
        keys = sorted(played, key=lambda key: (len(key) if key.isdigit() else 0, key))
        return [
            WinRate(key, played[key], wins[key], *wilson_interval(wins[key], played[key])) for key in keys
        ]

    def _commonest_first(self, measure: str) -> list[Tally]:
        return sorted(
            (Tally(*item) for item in self._totals[measure].items()), key=lambda t: (-t.total, t.name)
        )


def game_stats(transaction: Transaction, game: Game[Any], wanted: StatsFilter) -> GameStats:
    if wanted.seats is not None:
        game.check_seat_count(wanted.seats)
    if wanted.rules_version is not None and not 1 <= wanted.rules_version <= game.latest_version:
        versions = [str(version + 1) for version in range(game.latest_version)]
        raise invalid(not_among(say("rules version"), str(wanted.rules_version), versions))
    label = check_text((wanted.label or ANY_LABEL).strip(), say("the label"), LONGEST_LABEL)
    equal = wanted._asdict() | {"game": game.id, "origin": wanted.origin.value, "label": label}
    columns = statistics.c
    query = (
        select(columns.measure, columns["key"], func.sum(columns.total))
        .where(*(columns[name] == value for name, value in equal.items() if value is not None))
        .group_by(columns.measure, columns["key"])
    )
    totals: dict[str, dict[str, int]] = defaultdict(dict)
    with transaction() as connection:
        for measure, key, total in connection.execute(query):
            totals[measure][key] = int(total)
    return GameStats(game, totals)
