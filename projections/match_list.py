"""The list of matches, who belongs to each, and when each is next due for the server's attention."""

from collections import OrderedDict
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
    text,
)

from application.archive import Archive
from application.duties import due_at
from domain.match.entries import Kind, Status
from domain.match.events import MatchEvent
from domain.match.match import Match
from domain.match.views.summary import awaited, summary_of
from projections.projection import Batch, Projection, upsert

_MOST_MATCHES_KEPT = 1000
_CHANGES_OF_PEOPLE = (Kind.CREATED, Kind.JOINED, Kind.LEFT)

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
    Column("due_at", BigInteger),
    Column("summary", Text, nullable=False),
    Index("match_list_by_age", "created_position"),
    Index("match_list_by_game", "game", "created_position"),
    Index("match_list_by_status", "status", "created_position"),
    Index("match_list_by_label", "label", "created_position"),
    Index(
        "due", "due_at", postgresql_where=text("due_at IS NOT NULL"), sqlite_where=text("due_at IS NOT NULL")
    ),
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


class _Rows(NamedTuple):
    matches: list[dict[str, Any]]
    people: dict[str, list[dict[str, Any]]]


class MatchList(Projection[_Rows]):
    name = "matches"
    tables = _tables

    def __init__(self, archive: Archive) -> None:
        super().__init__(archive)
        self._unsealed: OrderedDict[UUID, Match] = OrderedDict()

    def prepare(self, batch: Batch) -> _Rows:
        latest: dict[UUID, Match] = {}
        first_position: dict[UUID, int] = {}
        reseated = set()
        for position, event in batch:
            latest[event.originator_id] = self._after(event)
            first_position.setdefault(event.originator_id, position)
            if event.entry.kind in _CHANGES_OF_PEOPLE:
                reseated.add(event.originator_id)
        return _Rows(
            [_row(match, first_position[match.id]) for match in latest.values()],
            {str(match_id): _people(latest[match_id]) for match_id in reseated},
        )

    def write(self, connection: Connection, prepared: _Rows) -> None:
        upsert(
            connection, match_list, prepared.matches, replacing=("status", "waiting_for", "due_at", "summary")
        )
        if prepared.people:
            connection.execute(delete(match_people).where(match_people.c.match_id.in_(prepared.people)))
        if people := [row for rows in prepared.people.values() for row in rows]:
            connection.execute(insert(match_people), people)

    def _after(self, event: MatchEvent) -> Match:
        match_id, previous = event.originator_id, event.originator_version - 1
        match = self._unsealed.pop(match_id, None)
        if match is None or match.version != previous:
            match = (
                self.archive.known(match_id, previous)
                if previous
                else Match.before(event, self.archive.shelf)
            )
        match = match.after(event)
        if match.status is not Status.SEALED:
            self._unsealed[match_id] = match
            if len(self._unsealed) > _MOST_MATCHES_KEPT:
                self._unsealed.popitem(last=False)
        return match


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
            "seated": match.seat_of(player) is not None,
            "created": player == match.setup.creator,
        }
        for player in sorted(match.people)
    ]
