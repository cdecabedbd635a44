"""Finding the installed games. One that is at fault is reported and left out, and the others still run."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from domain.match.registry import GameRegistry
from domain.table.containment import contained
from domain.table.definitions import checked_game
from domain.table.faults import GameFault
from domain.table.game import Game, under_rules

GROUP = "ludolog.games"

logger = logging.getLogger(__name__)


def load_game(entry_point: EntryPoint) -> type[Game[Any]]:
    """Raises `GameFault` with the cause, whatever went wrong."""
    try:
        return contained(lambda: checked_game(entry_point.load()))
    except GameFault:
        raise
    except Exception as error:
        raise GameFault(f"{type(error).__name__}: {error}") from error


@cache
def installed_games() -> GameRegistry:
    games: dict[str, type[Game[Any]]] = {}
    faults: dict[str, str] = {}
    # Ours come first, so that no other package can take the id of a game whose matches are stored.
    for entry_point in sorted(
        entry_points(group=GROUP), key=lambda each: each.dist is None or each.dist.name != "ludolog"
    ):
        try:
            game = load_game(entry_point)
            if games.setdefault(game.id, game) is not game:
                raise GameFault(f"another game has the id {game.id}")
        except GameFault as fault:
            faults[entry_point.name] = str(fault)
            logger.warning("the game %s (%s) is left out: %s", entry_point.name, entry_point.value, fault)
    return GameRegistry(games.values(), faults)


def rules_of(game: str | type[Game[Any]], version: int | None = None) -> Game[Any]:
    """Of an installed game's id, or of any game's class. By default the latest."""
    return installed_games().game(game, version) if isinstance(game, str) else _checked(game, version)


@cache
def _checked(game: type[Game[Any]], version: int | None) -> Game[Any]:
    return under_rules(checked_game(game)(), version)
