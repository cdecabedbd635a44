"""Working a review out. It is pure, and gives the same on any machine."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from application.reviews.review import Course, Review, TurningPoint, WinChances
from domain.match.registry import GameRegistry
from domain.table.bots.appraising import Appraisal, appraise, is_surely_better
from domain.table.bots.state import State, condensed, latest, memory_of
from domain.table.knowing.memory import Memory
from domain.table.state import Outcome, Table

MOST_TURNING_POINTS = 5
LEAST_SWING = 0.05

_EFFORT_FOR_THE_CURVE = 40_000
_MOST_EFFORT_FOR_A_MOVE = 1000
_EFFORT_FOR_A_CLOSER_LOOK = 1000
"""All three count the moves that the bot tries."""
_CLOSER_LOOKS = 8


class _Decision(NamedTuple):
    version: int
    memory: Memory
    table: Table
    played: str
    met_chance: bool


def review(course: Course, games: GameRegistry) -> Review:
    """Every decision is appraised quickly. Then those around the largest swings are, once more and with care."""
    if course.started is None:
        return Review()
    decisions, last = _retraced(course, games)
    effort = min(_EFFORT_FOR_THE_CURVE / max(len(decisions), 1), _MOST_EFFORT_FOR_A_MOVE)
    reading = _Reading(course, decisions, last, [_appraised(each, effort) for each in decisions])
    if effort < _EFFORT_FOR_A_CLOSER_LOOK:
        largest = [index for index, _ in reading.swings()[:_CLOSER_LOOKS]]
        for index in {near for index in largest for near in (index, index + 1) if near < len(decisions)}:
            reading.appraisals[index] = _appraised(decisions[index], _EFFORT_FOR_A_CLOSER_LOOK)
    points = (reading.turning_point(*each) for each in reading.swings()[:MOST_TURNING_POINTS])
    return Review(reading.curve(), tuple(points))


def _retraced(course: Course, games: GameRegistry) -> tuple[list[_Decision], State]:
    state, decisions = course.opening.state(games), []
    for footprint in course.footprints:
        after = footprint.taken_from(state)
        if footprint.seat is not None:
            before, result = latest(state).table, latest(after)
            memory = memory_of(state, footprint.seat)
            met_chance = (
                bool(result.draws)
                or before.flow.dice != result.table.flow.dice
                or any(
                    before.zones[place] != pieces
                    for place, pieces in result.table.zones.items()
                    if place[0] in memory.referee.game.piles
                )
            )
            decisions.append(_Decision(footprint.version, memory, before, footprint.move, met_chance))
        state = condensed(after, range(after.seats))
    return decisions, state


def _appraised(decision: _Decision, effort: float) -> Appraisal:
    return appraise(decision.memory, decision.table, decision.played, effort)


class _Reading:
    """The chances before a decision are those of the bot's own choice there."""

    def __init__(
        self, course: Course, decisions: Sequence[_Decision], last: State, appraisals: list[Appraisal]
    ) -> None:
        self._course, self._decisions, self.appraisals = course, decisions, appraisals
        self._at_the_end = last.chances()

    def curve(self) -> tuple[WinChances, ...]:
        course = self._course
        versions = [course.started or 0, *(each.version for each in self._decisions)]
        tables = dict(zip(versions, self._chances(), strict=True))
        points, chances = {}, tables[versions[0]]
        for version in sorted({*versions, *dict(course.concessions)}):
            chances = tables.get(version, chances)
            points[version] = self._among_those_left(chances, version)
        if course.ending is not None:
            points[course.ending[0]] = _shares(course.ending[1])
        return tuple(WinChances(version, _rounded(chances)) for version, chances in points.items())

    def swings(self) -> list[tuple[int, float]]:
        """Of each decision that may be a turning point, largest first. A swing with no cause is the estimate's."""
        curve, found = self.curve(), []
        changes = {after.version: (before.chances, after.chances) for before, after in pairwise(curve)}
        for index, decision in enumerate(self._decisions):
            before, after = changes[decision.version]
            swing = after[decision.memory.seat] - before[decision.memory.seat]
            if abs(swing) >= LEAST_SWING and (decision.met_chance or self._is_by_choice(index, swing)):
                found.append((index, swing))
        return sorted(found, key=lambda each: -abs(each[1]))

    def turning_point(self, index: int, swing: float) -> TurningPoint:
        decision, advised = self._decisions[index], self.appraisals[index].advised
        is_by_choice = self._is_by_choice(index, swing)
        was_a_mistake = (
            is_by_choice
            and swing < 0
            and is_surely_better(decision.memory, advised, decision.played, _EFFORT_FOR_A_CLOSER_LOOK)
        )
        return TurningPoint(
            decision.version,
            decision.memory.seat,
            round(swing, 4),
            not is_by_choice,
            advised if was_a_mistake else None,
        )

    def _is_by_choice(self, index: int, swing: float) -> bool:
        """Whether choosing this move over the bot's makes up half of the swing."""
        appraisal, seat = self.appraisals[index], self._decisions[index].memory.seat
        return (appraisal.if_played[seat] - appraisal.if_advised[seat]) / swing >= 0.5

    def _chances(self) -> Iterator[Sequence[float]]:
        yield from (each.if_advised for each in self.appraisals)
        yield self._at_the_end

    def _among_those_left(self, chances: Sequence[float], version: int) -> Sequence[float]:
        gone = {seat for conceded_at, seat in self._course.concessions if conceded_at <= version}
        left = [0 if seat in gone else chance + 1e-9 for seat, chance in enumerate(chances)]
        return left if any(left) else chances


def _shares(outcome: Outcome) -> list[float]:
    return [seat in outcome.winners or not outcome.winners for seat in range(len(outcome.ranks))]


def _rounded(weights: Sequence[float]) -> tuple[float, ...]:
    """To four places, and adding up to 1."""
    total = sum(weights)
    parts = [round(10_000 * each / total) for each in weights]
    parts[parts.index(max(parts))] += 10_000 - sum(parts)
    return tuple(each / 10_000 for each in parts)
