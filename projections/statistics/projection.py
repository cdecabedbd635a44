"""Running totals over sealed matches that are not void, and over the moves that stood in them."""

from collections import Counter
from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Connection, Integer, MetaData, Table, Text

from application.matches.repository import MatchRepository
from domain.match.entries import Kind
from domain.match.events import TOPICS, MatchEvent
from domain.table.facts import DieRolled
from projections.engine.projection import Batch, Projection, upsert
from projections.folding.sealed import SealedMatch

ANY_LABEL = ""
"""Every match is counted under this, and again under its own label. So no query adds up all the labels."""

AGAINST = "_against:"
"""In a measure, between `played` or `won` and the other seat's deck."""

_LONGEST_KEY = 1000
"""In bytes."""

_tables = MetaData()
statistics = Table(
    "statistics",
    _tables,
    Column("game", Text, primary_key=True),
    Column("origin", Text, primary_key=True),
    Column("label", Text, primary_key=True),
    Column("seats", Integer, primary_key=True),
    Column("with_bots", Boolean, primary_key=True),
    Column("rules_version", Integer, primary_key=True),
    Column("measure", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("total", BigInteger, nullable=False),
)


class Statistics(Projection[MatchEvent, list[dict[str, Any]]]):
    name = "statistics"
    revision = 2
    tables = _tables
    topics = (TOPICS[Kind.SEALED],)
    batch_size = 25

    def __init__(self, matches: MatchRepository) -> None:
        self._matches = matches

    def prepare(self, batch: Batch[MatchEvent]) -> list[dict[str, Any]]:
        totals: Counter[tuple[object, ...]] = Counter()
        for seal in batch:
            sealed = SealedMatch(self._matches, seal.position, seal.aggregate_id)
            match = sealed.match
            if match.is_void:
                continue
            setting = len(match.seats), any(seat.is_bot for seat in match.seats), match.setup.rules_version
            counts = _counts(sealed)
            for label in {ANY_LABEL, match.terms.label or ANY_LABEL}:
                for measured, count in counts.items():
                    totals[
                        match.terms.game, match.origin.value, label, *setting, *map(_indexable, measured)
                    ] += count
        return [dict(zip(statistics.c.keys(), (*key, total), strict=True)) for key, total in totals.items()]

    def write(self, connection: Connection, prepared: list[dict[str, Any]]) -> None:
        upsert(connection, statistics, prepared, adding=("total",))


def _counts(sealed: SealedMatch) -> Counter[tuple[str, str]]:
    """By measure and key. docs/analytics.md lists the measures."""
    match, outcome = sealed.match, sealed.match.outcome
    counts = Counter(
        {("total", "matches"): 1, ("total", "moves"): match.state.moves, ("total", "turns"): sealed.turns}
    )
    counts["length", str(match.state.moves)] += 1
    counts["ending", outcome.reason if outcome else ""] += 1
    counts.update(("dispute", dispute.status.value) for dispute in match.state.disputes)
    counts.update(
        ("total", "rewinds" if e.dispute else "undos") for e in sealed.entries if e.kind is Kind.REWOUND
    )
    for fact in (fact for entry in sealed.current_line for fact in entry.facts):
        counts["fact", fact.name] += 1
        if fact.name == DieRolled.fact_name and {"faces", "raw"} <= fact.data.keys():
            counts["die", f"{fact.data['faces']}:{fact.data['raw']}"] += 1
    for dimension, key, seat in sealed.keys:
        counts[f"played:{dimension}", key] += 1
        counts[f"won:{dimension}", key] += outcome is not None and seat in outcome.winners
    if len(sealed.decks) == len(match.seats) == 2:
        for seat, deck in sealed.decks.items():
            counts[f"played{AGAINST}{sealed.decks[1 - seat]}", deck] += 1
            counts[f"won{AGAINST}{sealed.decks[1 - seat]}", deck] += (
                outcome is not None and seat in outcome.winners
            )
    return counts


def _indexable(text: str) -> str:
    """A game chooses these words. PostgreSQL can hold no NUL, and can index only so many bytes."""
    return text.encode(errors="replace")[:_LONGEST_KEY].decode(errors="ignore").replace("\0", "\ufffd")
