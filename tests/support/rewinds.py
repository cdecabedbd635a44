"""Short ways to play Odd One Out, rewind it, and compare tables across versions."""

from collections.abc import Sequence
from typing import Any

from tests.support.client import Client, Json
from tests.support.matches import start


def start_three(players: Sequence[Client], /, **settings: Any) -> tuple[str, int]:
    """A match of Odd One Out, and the version at which play started."""
    match = start(players, "odd_one_out", **settings)
    return match, players[0].version(match)


def let_seat_0_score(players: Sequence[Client], match: str) -> int:
    """Play a round of signs that leaves seat 0 to roll or take. Gives the version reached."""
    for player, sign in zip(players, ("fist", "palm", "palm"), strict=True):
        player.play(match, f"choose {sign}")
    return players[0].version(match)


def rewind(players: Sequence[Client], match: str, to: int, **arguments: Any) -> None:
    """The first player asks, and the rest agree."""
    dispute = players[0].dispute(match, to, **arguments)
    for player in players[1:]:
        player.answer(match, dispute, True)


def table(viewer: Client, match: str, **arguments: Any) -> Json:
    """A view without its version."""
    return {key: value for key, value in viewer.view(match, **arguments).items() if key != "version"}
