"""Each seat's first turns. They give the turn order, and show whether a match was really played."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.match.commands import Play
from domain.match.entries import Entry
from domain.table.state import Flow

TURNS_TO_BE_RATED = 2


class Turn(NamedTuple):
    version: int
    """Of the seat's first move in it."""
    seat: int
    number: int
    """0 for a move before the first turn. In a game that has no turns, each such move stands for one."""
    by_a_person: bool


def with_move(turns: tuple[Turn, ...], move: Entry, before: Flow) -> tuple[Turn, ...]:
    """Only the first few of each seat are kept. A move in another seat's turn is no turn of one's own."""
    seat, number = move.seat, before.turn
    if seat is None or (number and seat != before.active):
        return turns
    earlier = [each.number for each in turns if each.seat == seat and bool(each.number) == bool(number)]
    if len(earlier) >= TURNS_TO_BE_RATED or (number and number in earlier):
        return turns
    return (*turns, Turn(move.version, seat, number, isinstance(move.command, Play)))


def turn_order(turns: Sequence[Turn]) -> list[int]:
    """The seats that have had a turn, from the first."""
    return list(dict.fromkeys(each.seat for each in turns if each.number))


def all_have_played(turns: Sequence[Turn], seats: int, flow: Flow) -> bool:
    own = [each for each in turns if each.by_a_person and bool(each.number) == bool(flow.turn)]
    return len(own) == seats * TURNS_TO_BE_RATED
