"""The games that a benchmark can be asked about: all those in the `ludolog.games` entry-point group."""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import entry_points
from typing import Any

import click

from domain.table import Game, unknown

_GROUP = "ludolog.games"


def chosen(game_ids: Sequence[str]) -> Sequence[str]:
    """The ids given on a command line, or every installed one when none is."""
    installed = sorted(entry_points(group=_GROUP).names)
    for game_id in game_ids:
        if game_id not in installed:
            raise click.UsageError(unknown("game", game_id, installed))
    return game_ids or installed


@cache
def load(game_id: str) -> Game[Any]:
    game: Game[Any] = entry_points(group=_GROUP)[game_id].load()()
    return game
