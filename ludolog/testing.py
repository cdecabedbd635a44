"""Testing a game: small scenarios for its rules, and the conformance suite that every game passes."""

from domain.table.testing import (
    Nonconformance,
    Scenario,
    check_game,
    check_physical,
    check_playout,
    dealt,
    scenario,
)
from domain.table.visibility import OPEN, SPECTATOR, Viewer

__all__ = [
    "OPEN",
    "SPECTATOR",
    "Nonconformance",
    "Scenario",
    "Viewer",
    "check_game",
    "check_physical",
    "check_playout",
    "dealt",
    "scenario",
]
