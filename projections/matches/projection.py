"""One row for each match, one for each of its people, and how many public matches there are of each sort."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Index,
    MetaData,
    Table,
    Text,
    delete,
    insert,
    select,
    tuple_,
)

from application.matches.repository import MatchCache
from application.scheduling.scheduler import due_at
from domain.match.entries import Kind
from domain.match.events import TOPICS, MatchEvent
from domain.match.match import Match
from domain.match.views.summary import awaited, summary_of
from projections.engine.projection import Batch, Projection, upsert
from projections.folding.latest import LatestMatches

_CHANGES_OF_PEOPLE = {
    TOPICS[kind] for kind in (Kind.CREATED, Kind.JOINED, Kind.LEFT, Kind.DECLINED, Kind.ABSENT)
}

_tables = MetaData()
match_list = Table(
    "match_list",
    _tables,
    Column("match_id", Text, primary_key=True),
    Column("created_position", BigInteger, nullable=False),
    Column("game", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("label", Text),
    Column("private", Boolean, nullable=False),
    Column("arbiter_id", Text),
    Column("status", Text, nullable=False),
    Column("waiting_for", Text, nullable=False, comment="Players' ids, separated by spaces"),
    Column("due_at", BigInteger, comment="For people who query this table; the server reads `deadlines`"),
    Column("summary", Text, nullable=False),
    Index("match_list_by_age", "created_position"),
    Index("match_list_by_game", "game", "created_position"),
    Index("match_list_by_status", "status", "created_position"),
    Index("match_list_by_label", "label", "created_position"),
)
match_people = Table(
    "match_people",
    _tables,
    Column("match_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("seated", Boolean, nullable=False),
    Column("created", Boolean, nullable=False),
    Index("match_people_by_player", "player_id"),
)
match_totals = Table(
    "match_totals",
    _tables,
    Column(
        "label", Text, primary_key=True, comment="Each public match counts under '', and again under its own"
    ),
    Column("game", Text, primary_key=True),
    Column("origin", Text, primary_key=True),
    Column("status", Text, primary_key=True),
    Column("total", BigInteger, nullable=False),
)
ANY_LABEL = ""

_COUNTED_BY = match_list.c["label", "game", "origin", "status", "private"]


class _Rows(NamedTuple):
    matches: list[dict[str, Any]]
    people: dict[str, list[dict[str, Any]]]


class MatchList(Projection[MatchEvent, _Rows]):
    name = "matches"
    revision = 2
    tables = _tables
    topics = tuple(TOPICS.values())

    def __init__(self, cache: MatchCache) -> None:
        self._latest = LatestMatches(cache)

    def prepare(self, batch: Batch[MatchEvent]) -> _Rows:
        matches = self._latest.after(batch)
        first_position = {each.aggregate_id: each.position for each in reversed(batch)}
        reseated = {each.aggregate_id for each in batch if each.topic in _CHANGES_OF_PEOPLE}
        return _Rows(
            [_row(match, first_position[match.id]) for match in matches],
            {str(match.id): _people(match) for match in matches if match.id in reseated},
        )

    def write(self, connection: Connection, prepared: _Rows) -> None:
        _recount(connection, [row["match_id"] for row in prepared.matches], prepared.matches)
        upsert(
            connection, match_list, prepared.matches, replacing=("status", "waiting_for", "due_at", "summary")
        )
        if prepared.people:
            connection.execute(delete(match_people).where(match_people.c.match_id.in_(prepared.people)))
        if people := [row for rows in prepared.people.values() for row in rows]:
            connection.execute(insert(match_people), people)

    def forget(self, connection: Connection, match_id: UUID) -> None:
        _recount(connection, [str(match_id)], [])
        for table in (match_list, match_people):
            connection.execute(delete(table).where(table.c.match_id == str(match_id)))


def _recount(connection: Connection, match_ids: Sequence[str], new: Sequence[Mapping[str, Any]]) -> None:
    """Before the rows of these matches are replaced by the new ones."""
    old: Any = connection.execute(select(*_COUNTED_BY).where(match_list.c.match_id.in_(match_ids))).mappings()
    changes: Counter[tuple[str, ...]] = Counter()
    for rows, amount in ((old, -1), (new, 1)):
        for row in rows:
            for label in () if row["private"] else {ANY_LABEL, row["label"] or ANY_LABEL}:
                changes[label, row["game"], row["origin"], row["status"]] += amount
    totals = [dict(zip(match_totals.c.keys(), (*key, n), strict=True)) for key, n in changes.items() if n]
    upsert(connection, match_totals, totals, adding=("total",))
    for key in (key for key, change in changes.items() if change < 0):
        connection.execute(delete(match_totals).where(tuple_(*match_totals.c) == (*key, 0)))


def _row(match: Match, position: int) -> dict[str, Any]:
    return {
        "match_id": str(match.id),
        "created_position": position,
        "game": match.terms.game,
        "origin": match.origin.value,
        "label": match.terms.label,
        "private": match.terms.private,
        "arbiter_id": match.terms.arbiter,
        "status": match.status.value,
        "waiting_for": " ".join(awaited(match)),
        "due_at": due_at(match),
        "summary": msgspec.json.encode(summary_of(match)).decode(),
    }


def _people(match: Match) -> list[dict[str, Any]]:
    return [
        {
            "match_id": str(match.id),
            "player_id": player,
            "seated": match.seat_of(player) is not None or player == match.scribe,
            "created": player == match.setup.creator,
        }
        for player in sorted(match.people)
    ]
