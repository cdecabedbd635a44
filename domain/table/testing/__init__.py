"""Tools for testing a game: small scenarios for its rules, and the conformance suite that all games pass."""

from domain.table.testing.conformance import Nonconformance, check_playout, check_seed
from domain.table.testing.physical import check_physical
from domain.table.testing.playout import playout
from domain.table.testing.sampling import check_sampling
from domain.table.testing.scenarios import Scenario, dealt, scenario
from domain.table.testing.suite import check_game

__all__ = [
    "Nonconformance",
    "Scenario",
    "check_game",
    "check_physical",
    "check_playout",
    "check_sampling",
    "check_seed",
    "dealt",
    "playout",
    "scenario",
]
