"""What the author of a projection writes, and the checks that it must pass."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from inspect import isabstract
from typing import ClassVar

from application.feed.plain import Event, as_time
from application.records.replay import Replay
from domain.match.match import AppliedMatchEvent
from projections.plugins.tables import COLUMN_TYPES, Table, Tables

LONGEST_NAME = 30
"""Two of them must fit into the 63 characters of a name in PostgreSQL."""

_NAME = re.compile("[a-z][a-z0-9]*(_[a-z0-9]+)*")


class ProjectionFault(Exception):
    """A projection cannot be run as it is written."""


class PluginProjection(ABC):
    tables: ClassVar[Sequence[Table]]
    revision: ClassVar[int] = 1
    """Raise this when the tables or their meaning change: they are then dropped and rebuilt."""
    game: ClassVar[str | None] = None
    """If set, it is given only the matches of this game."""
    seconds_per_batch: ClassVar[float] = 60
    """After this long it counts as hanging, and is stopped."""


class EventProjection(PluginProjection):
    """It takes the entries of public matches as they come, as a spectator saw them."""

    @abstractmethod
    def take(self, event: Event, tables: Tables) -> None:
        """An event may be taken again after a failure, so keep all that you remember in `tables`."""


class SealedMatch(Replay):
    """A whole match. With `open=True`, `log` and `view` show every card."""

    def __init__(self, applied: Sequence[AppliedMatchEvent]) -> None:
        super().__init__(applied)
        match = self._match
        self.origin, self.label, self.private = match.origin, match.terms.label, match.terms.private
        self.rated, self.is_void = match.rated, match.is_void
        self.sealed_at = as_time(match.state.at)


class MatchProjection(PluginProjection):
    """It takes each match whole, once it is sealed and has no secrets left."""

    include_private: ClassVar[bool] = False

    @abstractmethod
    def take(self, match: SealedMatch, tables: Tables) -> None:
        """A match may be taken again after a failure, so keep all that you remember in `tables`."""


def checked(name: str, found: object) -> EventProjection | MatchProjection:
    """An instance of what an entry point names."""
    if not (isinstance(found, type) and issubclass(found, EventProjection | MatchProjection)):
        raise ProjectionFault("it is no subclass of EventProjection or MatchProjection")
    if isabstract(found):
        raise ProjectionFault("it has no method `take`")
    tables = getattr(found, "tables", None)
    if not (tables and isinstance(tables, list | tuple) and all(isinstance(each, Table) for each in tables)):
        raise ProjectionFault("its `tables` is no list of Table")
    if len({table.name for table in tables}) < len(tables):
        raise ProjectionFault("two of its tables have one name")
    if type(found.revision) is not int or not 1 <= found.revision < 2**31:
        raise ProjectionFault("its `revision` is no whole number from 1")
    _check_name(name)
    for table in tables:
        _check_table(table)
    return found()


def _check_table(table: Table) -> None:
    _check_name(table.name)
    if not table.key:
        raise ProjectionFault(f"the table {table.name} has no key")
    for column, kind in table.types.items():
        _check_name(column)
        if column in table.key and column in table.columns:
            raise ProjectionFault(f"{table.name}.{column} is in both `key` and `columns`")
        if kind not in COLUMN_TYPES:
            known = ", ".join(each.__name__ for each in COLUMN_TYPES)
            raise ProjectionFault(f"the type of {table.name}.{column} is not one of {known}")


def _check_name(name: object) -> None:
    if not (isinstance(name, str) and _NAME.fullmatch(name) and len(name) <= LONGEST_NAME):
        raise ProjectionFault(f"{name!r} is no name in snake_case of at most {LONGEST_NAME} characters")
