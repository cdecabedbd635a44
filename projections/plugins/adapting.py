"""A plug-in as a `Projection` that the engine can follow."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sql

from application.feed.events import EventFilter
from application.feed.folding import PublicEvents
from application.feed.plain import as_plain
from application.matches.repository import MatchRepository
from domain.match.entries import Kind
from domain.match.events import TOPICS, MatchEvent
from projections.engine.projection import Batch, Projection, Transaction
from projections.plugins.definitions import EventProjection, MatchProjection, ProjectionFault, SealedMatch
from projections.plugins.tables import Tables, as_stored, prefix_of, write

EVENTS_IN_A_BATCH = 200
MATCHES_IN_A_BATCH = 5


class Adapted(Projection[MatchEvent, Tables]):
    def __init__(
        self,
        name: str,
        plugin: EventProjection | MatchProjection,
        matches: MatchRepository,
        transaction: Transaction,
    ) -> None:
        self.name, self.revision, self.tables = name, plugin.revision, sql.MetaData()
        if isinstance(plugin, EventProjection):
            self.topics, self.batch_size = tuple(TOPICS.values()), EVENTS_IN_A_BATCH
        else:
            self.topics, self.batch_size = (TOPICS[Kind.SEALED],), MATCHES_IN_A_BATCH
        self._plugin, self._matches, self._transaction = plugin, matches, transaction
        self._stored = {table: as_stored(name, table, self.tables) for table in plugin.tables}
        self._public = PublicEvents(matches)

    def prepare(self, batch: Batch[MatchEvent]) -> Tables:
        plugin, tables = self._plugin, Tables(self._stored, self._transaction)
        if isinstance(plugin, EventProjection):
            for event in list(map(as_plain, self._public.among(batch, EventFilter(plugin.game)))):
                with _taking(f"version {event.entry.version} of match {event.match_id}"):
                    plugin.take(event, tables)
        else:
            for match in list(self._sealed(plugin, batch)):
                with _taking(f"match {match.match_id}"):
                    plugin.take(match, tables)
        return tables

    def write(self, connection: sql.Connection, prepared: Tables) -> None:
        write(connection, prepared)

    def drop(self, connection: sql.Connection) -> None:
        for name in sql.inspect(connection).get_table_names():
            if name.startswith(prefix_of(self.name)):
                sql.Table(name, sql.MetaData()).drop(connection)

    def _sealed(self, plugin: MatchProjection, seals: Batch[MatchEvent]) -> Iterator[SealedMatch]:
        """A match whose game is not installed cannot be shown, and is left out."""
        for seal in seals:
            new = self._matches.known(seal.aggregate_id, 0)
            is_allowed = plugin.include_private or not new.terms.private
            if is_allowed and new.has_rules and plugin.game in (None, new.terms.game):
                yield SealedMatch(self._matches.applied(new.id, upto=seal.version))


@contextmanager
def _taking(subject: str) -> Iterator[None]:
    try:
        try:
            yield
        except SystemExit as leaving:
            raise ProjectionFault(f"it raised {leaving!r}") from leaving
    except Exception as error:
        error.add_note(f"on {subject}")
        raise
