"""What a decision was worth, in each seat's chance to win. Like the search, it counts moves and never time."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec.structs import replace

from domain.table.bots.line import Line
from domain.table.bots.search import Lookahead, best_move
from domain.table.estimator import confidence_of, raised
from domain.table.knowing.memory import Memory
from domain.table.state import Table

_LEAST_GAIN = 0.02
_STANDARD_ERRORS = 2
_FEWEST_SAMPLES = 8


class Appraisal(NamedTuple):
    """Chances are by seat. They count every hand as it was, and every pile and die as still to be drawn."""

    advised: str
    """The bot's choice, made only on what the seat knew."""
    if_advised: Sequence[float]
    if_played: Sequence[float]


def appraise(memory: Memory, table: Table, played: str, effort: float) -> Appraisal:
    """The same table always gets the same samples, so a move is never blamed for an unlucky one."""
    advised, random = best_move(memory, Random(2), effort / 2), Random(0)
    moves = dict.fromkeys([advised, played])
    trials = _trials(memory, lambda: _with_new_chance(memory, table, random), list(moves), random, effort / 2)
    return Appraisal(advised, _pooled(memory, trials[0]), _pooled(memory, trials[-1]))


def as_it_fell(memory: Memory, turn: int, after: Table, effort: float) -> Sequence[float]:
    """Like `if_played`, and looking as far ahead, but with the move's own dice and cards as they really came."""
    lookahead, random, results = Lookahead(memory.referee), Random(0), list[list[float]]()
    while not results or lookahead.spent < effort:
        line = Line(memory.referee, _with_new_chance(memory, after, random), random.getrandbits(32))
        results.append(lookahead.chances_along(line, turn))
    return _pooled(memory, results)


def is_surely_better(memory: Memory, move: str, played: str, effort: float) -> bool:
    """On new samples of what the seat knew. The true table has no part in it."""
    random, seat = Random(1), memory.seat
    better, worse = _trials(
        memory, lambda: memory.sample(random), [move, played], random, effort, _FEWEST_SAMPLES
    )
    gains = [one[seat] - other[seat] for one, other in zip(better, worse, strict=True)]
    return fmean(gains) > max(_LEAST_GAIN, _STANDARD_ERRORS * stdev(gains) / len(gains) ** 0.5)


def _trials(
    memory: Memory,
    sample: Callable[[], Table],
    moves: Sequence[str],
    random: Random,
    effort: float,
    fewest: int = 1,
) -> list[list[list[float]]]:
    """For each move, the chances after it on each sample. All moves meet the same samples and dice."""
    lookahead = Lookahead(memory.referee)
    trials: list[list[list[float]]] = [[] for _ in moves]
    while len(trials[0]) < fewest or lookahead.spent < effort:
        table, seed = sample(), random.getrandbits(32)
        for move, results in zip(moves, trials, strict=True):
            results.append(lookahead.chances(table, memory.seat, move, seed))
    return trials


def _pooled(memory: Memory, results: Sequence[Sequence[float]]) -> list[float]:
    means = [fmean(column) for column in zip(*results, strict=True)]
    return raised(means, confidence_of(memory.referee.game))


def _with_new_chance(memory: Memory, table: Table, random: Random) -> Table:
    """A pile that a seat is looking into stays as it is."""
    piles, in_sight = memory.referee.game.piles, {(name, seat) for name, seat, _ in table.flow.shown}
    zones = dict(table.zones)
    for place, pieces in table.zones.items():
        if place[0] in piles and place not in in_sight:
            zones[place] = tuple(random.sample(sorted(pieces), len(pieces)))
    return Table(zones, table.counters, replace(table.flow, dice=()))
