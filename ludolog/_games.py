"""Finding the installed games."""

from functools import cache
from importlib.metadata import entry_points

from domain.match.shelf import Shelf

GROUP = "ludolog.games"


@cache
def installed_games() -> Shelf:
    return Shelf(entry_point.load() for entry_point in entry_points(group=GROUP))
