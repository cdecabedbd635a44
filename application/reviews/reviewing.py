"""Working a review out. It is pure, and gives the same on any machine."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import islice, pairwise
from operator import itemgetter
from typing import NamedTuple

from application.reviews.curve import curve_of
from application.reviews.review import Course, Review, TurningPoint, WinChances
from domain.match.registry import GameRegistry
from domain.table.bots.appraising import Appraisal, appraise, as_it_fell, is_surely_better
from domain.table.bots.state import State, condensed, latest, memory_of
from domain.table.knowing.memory import Memory
from domain.table.referee import Result
from domain.table.state import Table

MOST_TURNING_POINTS = 5
LEAST_SWING = 0.05

_EFFORT_FOR_THE_CURVE = 30_000
_EFFORT_FOR_A_CLOSER_LOOK = 1000
"""Both count the moves that the bot tries."""
_CLOSER_LOOKS = 8
_LEAST_SHARE_EXPLAINED = 0.5
"""The rest of a swing comes from the bot's seeing further than it did a move before."""
_ENOUGH_EXPLAINED = 0.15
"""In chance to win. This much makes a turning point, however large the rest is."""


class _Cause(Enum):
    CHOICE = auto()
    LUCK = auto()


class _Decision(NamedTuple):
    version: int
    memory: Memory
    table: Table
    result: Result

    def appraised(self, effort: float) -> Appraisal:
        return appraise(self.memory, self.table, self.result.move, effort)

    @property
    def met_chance(self) -> bool:
        before, after, piles = self.table, self.result.table, self.memory.referee.game.piles
        was_drawn = any(
            place[0] in piles and before.zones[place] != after.zones[place] for place in after.zones
        )
        return was_drawn or bool(self.result.draws) or before.flow.dice != after.flow.dice


def review(course: Course, games: GameRegistry) -> Review:
    """Every decision is appraised quickly. Then those around the largest swings are, once more and with care."""
    if course.started is None:
        return Review()
    decisions, last = _retraced(course, games)
    effort = min(_EFFORT_FOR_THE_CURVE / max(len(decisions), 1), _EFFORT_FOR_A_CLOSER_LOOK)
    appraisals = [each.appraised(effort) for each in decisions]

    def curve() -> tuple[WinChances, ...]:
        return curve_of(course, _estimates(decisions, appraisals, last))

    first = _swings(decisions, curve())
    in_order = sorted(range(len(decisions)), key=lambda at: -abs(first[at]))
    explained = (at for at in in_order if _cause(decisions[at], appraisals[at], first[at], effort / 4))
    largest = list(islice(explained, _CLOSER_LOOKS))
    if effort < _EFFORT_FOR_A_CLOSER_LOOK:
        for near in {near for at in largest for near in (at, at + 1) if near < len(decisions)}:
            appraisals[near] = decisions[near].appraised(_EFFORT_FOR_A_CLOSER_LOOK)
    swings = _swings(decisions, final := curve())
    largest.sort(key=lambda at: -abs(swings[at]))
    points = filter(None, (_turning_point(decisions[at], appraisals[at], swings[at]) for at in largest))
    estimator = games.game(course.opening.terms.game, course.opening.rules_version).estimator
    return Review(
        final, tuple(islice(points, MOST_TURNING_POINTS)), estimator.calibration if estimator else None
    )


def _retraced(course: Course, games: GameRegistry) -> tuple[list[_Decision], State]:
    state, decisions = course.opening.state(games), []
    for footprint in course.footprints:
        after = footprint.taken_from(state)
        if footprint.seat is not None:
            memory, result = memory_of(state, footprint.seat), latest(after)._replace(journal=None)
            decisions.append(_Decision(footprint.version, memory, latest(state).table, result))
        state = condensed(after, range(after.seats))
    return decisions, state


def _estimates(
    decisions: Sequence[_Decision], appraisals: Sequence[Appraisal], last: State
) -> list[Sequence[float]]:
    """Of each table: the best for its mover of the bot's move and the real one.

    Within a turn, a move that meets no chance is worth what the next table is, where the bot has searched again.
    """
    estimates: list[Sequence[float]] = [last.chances()]
    for decision, appraisal in zip(reversed(decisions), reversed(appraisals), strict=True):
        is_same_turn = decision.table.flow.turn == decision.result.table.flow.turn
        played = estimates[-1] if is_same_turn and not decision.met_chance else appraisal.if_played
        is_the_same_move = appraisal.advised == decision.result.move
        choices = [played] if is_the_same_move else [played, appraisal.if_advised]
        estimates.append(max(choices, key=itemgetter(decision.memory.seat)))
    return estimates[::-1]


def _swings(decisions: Sequence[_Decision], curve: Sequence[WinChances]) -> list[float]:
    steps = {after.version: (before.chances, after.chances) for before, after in pairwise(curve)}
    return [
        steps[each.version][1][each.memory.seat] - steps[each.version][0][each.memory.seat]
        for each in decisions
    ]


def _cause(decision: _Decision, appraisal: Appraisal, swing: float, effort: float) -> _Cause | None:
    """A swing is split into choosing this move over the bot's, and its dice and cards falling as they did."""
    if abs(swing) < LEAST_SWING:
        return None
    seat = decision.memory.seat
    by_choice, by_luck = min(appraisal.if_played[seat] - appraisal.if_advised[seat], 0) / swing, 0.0
    if decision.met_chance:
        fell = as_it_fell(decision.memory, decision.table.flow.turn, decision.result.table, effort)
        by_luck = (fell[seat] - appraisal.if_played[seat]) / swing
    if by_choice + by_luck < min(_LEAST_SHARE_EXPLAINED, _ENOUGH_EXPLAINED / abs(swing)):
        return None
    return _Cause.LUCK if by_luck > by_choice else _Cause.CHOICE


def _turning_point(decision: _Decision, appraisal: Appraisal, swing: float) -> TurningPoint | None:
    memory, advised, effort = decision.memory, appraisal.advised, _EFFORT_FOR_A_CLOSER_LOOK / 2
    if (cause := _cause(decision, appraisal, swing, effort)) is None:
        return None
    is_mistake = cause is _Cause.CHOICE and is_surely_better(memory, advised, decision.result.move, effort)
    return TurningPoint(
        decision.version, memory.seat, round(swing, 4), cause is _Cause.LUCK, advised if is_mistake else None
    )
