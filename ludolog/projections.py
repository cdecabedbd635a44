"""Writing a projection of your own, which a package offers through the entry-point group `ludolog.projections`."""

from application.feed.plain import Event
from projections.plugins.definitions import EventProjection, MatchProjection, SealedMatch
from projections.plugins.tables import Table, Tables

__all__ = ["Event", "EventProjection", "MatchProjection", "SealedMatch", "Table", "Tables"]
