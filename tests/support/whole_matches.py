"""Playing any game over the API, from the deal to a verified record. The server's bots play their own seats."""

import io
from collections.abc import Callable, Sequence
from typing import Any

from ludolog import Record, read_record
from tests.support.client import Client, Json
from tests.support.waiting import eventually

Chooser = Callable[[list[str]], str]
"""Picks one of the legal moves' notations."""


def start_with_bots(humans: Sequence[Client], /, game: str, seats: int, **settings: Any) -> str:
    """The id of a match in which the humans have the first seats, and bots the rest."""
    match = humans[0].create(game, seats, **settings)
    for human in humans:
        human.join(match)
    for _ in range(seats - len(humans)):
        humans[0].add_bot(match)
    return match


def await_a_human(humans: Sequence[Client], match: str) -> tuple[Client, list[str]]:
    """A human who is to act, and their moves. There are no moves once play is over."""

    def ready() -> tuple[Client, list[str]] | None:
        for human in humans:
            state = human.match(match, "status view { legalMoves { notation } }")
            moves = [move["notation"] for move in state["view"]["legalMoves"]]
            if moves or state["status"] != "PLAYING":
                return human, moves
        return None

    return eventually(ready, "a human's turn, or the end of play")


def play_one(humans: Sequence[Client], match: str, choose: Chooser) -> Json | None:
    """Make the next move that falls to a human. Gives its answer, or None if play is over."""
    human, moves = await_a_human(humans, match)
    return human.play(match, choose(moves)) if moves else None


def play_to_the_end(humans: Sequence[Client], match: str, choose: Chooser) -> None:
    while play_one(humans, match, choose):
        pass


def rewind_by_consent(humans: Sequence[Client], match: str, to: int, **arguments: Any) -> None:
    """The first human asks, and every human who is asked agrees. Humans are in seat order."""
    dispute = humans[0].dispute(match, to, **arguments)
    asked = humans[0].disputes(match)[-1]["asked"]
    for seat, human in enumerate(humans):
        if seat in asked:
            human.answer(match, dispute, True)
    eventually(lambda: humans[0].disputes(match)[-1]["status"] == "UPHELD" or None, "the rewind")


def seal(humans: Sequence[Client], match: str) -> None:
    for human in humans:
        human.accept(match)
    eventually(lambda: humans[0].status(match) == "SEALED" or None, "the seal")


def download_record(viewer: Client, match: str) -> bytes:
    return viewer.http.get(f"/matches/{match}/record.jsonl").raise_for_status().content


def verified_record(viewer: Client, match: str) -> Record:
    return read_record(io.BytesIO(download_record(viewer, match)))
