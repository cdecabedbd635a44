"""The whole conformance suite, as a game's own tests run it."""

from typing import Any

from domain.table.definitions import checked_game
from domain.table.game import Game
from domain.table.testing.conformance import check_seed
from domain.table.testing.sampling import check_sampling

PLAYOUTS_FOR_ONE_OF_SAMPLING = 5


def check_game(game: type[Game[Any]], playouts: int = 20) -> None:
    """Check the definition, then so many whole games of its latest rules. Raises `GameFault` or `Nonconformance`."""
    rules = checked_game(game)()
    for seed in range(playouts):
        check_seed(rules, seed)
    for seed in range(playouts)[::PLAYOUTS_FOR_ONE_OF_SAMPLING]:
        check_sampling(rules, seed)
