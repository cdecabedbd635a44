"""Questions to the statistics. Reading them blocks."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from sqlalchemy import func, select

from application.fair_dice import p_value
from application.win_rates import TURN_ORDER, WinRate, deck_dimension, win_rates
from domain.match.commands import Origin
from domain.shared.messages import say
from domain.shared.refusal import invalid
from domain.shared.text import LONGEST_LABEL, check_text
from domain.shared.words import as_id, not_among
from domain.table.game import Game
from projections.engine.projection import Transaction
from projections.statistics.projection import AGAINST, ANY_LABEL, statistics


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

    @property
    def p_value(self) -> float | None:
        return p_value(self.counts)


class Matchup(NamedTuple):
    against: str
    rate: WinRate


class GameStats:
    def __init__(self, game: Game[Any], totals: dict[str, dict[str, int]]) -> None:
        self._totals = defaultdict(dict, totals)
        self.dimensions = [TURN_ORDER, *game.dimensions]
        self.matchups_by = deck_dimension(game)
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
        return win_rates(self._totals[f"played:{dimension}"], self._totals[f"won:{dimension}"])

    @property
    def matchups(self) -> list[Matchup]:
        played = f"played{AGAINST}"
        others = [measure.removeprefix(played) for measure in self._totals if measure.startswith(played)]
        found = (
            Matchup(other, rate)
            for other in others
            for rate in win_rates(self._totals[played + other], Counter(self._totals[f"won{AGAINST}{other}"]))
        )
        return sorted(found, key=lambda each: (each.rate.key, each.against))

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
