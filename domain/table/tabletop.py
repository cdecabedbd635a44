"""The little that a game declares so that it can be refereed at a physical table."""

from collections.abc import Mapping
from typing import NamedTuple

from domain.shared.messages import Words


class Tabletop(NamedTuple):
    own_cards: bool = False
    """Whether each seat has its own set of hidden pieces. Otherwise they all come from one."""
    markers: Mapping[str, Words] | None = None
    """The marks and counters that people keep on the table, with their names. By default, all of them."""
