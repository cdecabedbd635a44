"""A round robin, by the circle method. Each player goes first and second by turns, as nearly as can be."""

from collections.abc import Collection, Sequence

from domain.tournament.pairing.field import Pairing


def rounds_in_a_cycle(players: int) -> int:
    return players if players % 2 else players - 1


def round_robin_round(order: Sequence[str], playing: Collection[str], number: int) -> Pairing:
    """Rounds count from 1. Every second cycle has the seats swapped. One whose opponent has left gets a bye."""
    length = rounds_in_a_cycle(len(order))
    cycle, turn = divmod(number - 1, length)
    pivot = order[length] if length < len(order) else None
    pairs: list[tuple[str | None, ...]] = [(order[turn], pivot)[:: 1 if turn % 2 else -1]]
    for step in range(1, length // 2 + 1):
        pairs.append((order[(turn + step) % length], order[(turn - step) % length])[:: 1 if step % 2 else -1])
    present = [
        tuple(each for each in pair[:: -1 if cycle % 2 else 1] if each and each in playing) for pair in pairs
    ]
    return Pairing(
        [pair for pair in present if len(pair) == 2], tuple(pair[0] for pair in present if len(pair) == 1)
    )
