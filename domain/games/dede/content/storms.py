"""The three storms, and the squares that they can be put on."""

from domain.games.dede.board import SQUARES, SquareKind

STORMS = {
    "lightning": "Lightning: kill whoever is there, and enemies that stop there",
    "gust": "Gust: send them to the Crossroads instead",
    "headwind": "Headwind: halt every enemy that enters",
}
"""The label of each."""

_SHELTERED: tuple[SquareKind, ...] = ("crossroads", "door", "storm", "sleep", "bridge", "prison", "trap")
EXPOSED_TO_STORMS = [
    key for key, square in SQUARES.items() if not square.in_tail and square.kind not in _SHELTERED
]
