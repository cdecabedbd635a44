"""One row for each tournament, and one for each table that its current round is waiting for."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any
from uuid import UUID

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Executable,
    MetaData,
    Table,
    Text,
    Update,
    delete,
    insert,
    update,
)

from application.store.event_log import Logged
from domain.match import events as match_events
from domain.match.entries import Kind
from domain.tournament import events
from domain.tournament.events import TournamentEvent
from domain.tournament.tournament import Status
from projections.engine.projection import Batch, Projection

_SEALED = match_events.TOPICS[Kind.SEALED]
_STATUS_AFTER = {
    events.Started: Status.RUNNING,
    events.Finished: Status.FINISHED,
    events.Cancelled: Status.CANCELLED,
}

_tables = MetaData()
tournament_list = Table(
    "tournament_list",
    _tables,
    Column("tournament_id", Text, primary_key=True),
    Column("created_position", BigInteger, nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False, index=True),
)
awaited_tables = Table(
    "tournament_tables",
    _tables,
    Column("match_id", Text, primary_key=True),
    Column("tournament_id", Text, nullable=False, index=True),
    Column("is_due", Boolean, nullable=False, comment="Its match is sealed, or time is to be called"),
)


class TournamentList(Projection[Any, list[Executable]]):
    name = "tournaments"
    tables = _tables
    topics = (*events.TOPICS.values(), _SEALED)

    def prepare(self, batch: Batch[Any]) -> list[Executable]:
        statements: list[Executable] = []
        for is_seal, run in groupby(batch, lambda logged: logged.topic == _SEALED):
            if is_seal:
                statements.append(
                    _marked(awaited_tables.c.match_id.in_([str(each.aggregate_id) for each in run]), True)
                )
            else:
                statements += (statement for logged in run for statement in _statements(logged))
        return statements

    def write(self, connection: Connection, prepared: list[Executable]) -> None:
        for statement in prepared:
            connection.execute(statement)

    def forget(self, connection: Connection, aggregate_id: UUID) -> None:
        for table in (tournament_list, awaited_tables):
            connection.execute(delete(table).where(table.c.tournament_id == str(aggregate_id)))


def _statements(logged: Logged[TournamentEvent]) -> Iterator[Executable]:
    own, change, awaited = str(logged.aggregate_id), logged.event().change, awaited_tables.c
    match change:
        case events.Created(terms):
            yield insert(tournament_list).values((own, logged.position, terms.game, Status.OPEN.value))
        case events.RoundOpened(tables=tables):
            yield insert(awaited_tables).values([(str(table.match), own, False) for table in tables])
        case events.TimeCalled():
            yield _marked(awaited.tournament_id == own, True)
        case events.TableCounted(match, is_void=True):
            yield _marked(awaited.match_id == str(match), False)
        case events.TableCounted(match) | events.TableSkipped(match):
            yield delete(awaited_tables).where(awaited.match_id == str(match))
        case events.TableReplayed(match, new_match):
            yield _marked(awaited.match_id == str(match), False).values(match_id=str(new_match))
        case events.Cancelled():
            yield delete(awaited_tables).where(awaited.tournament_id == own)
    if status := _STATUS_AFTER.get(type(change)):
        yield (
            update(tournament_list).where(tournament_list.c.tournament_id == own).values(status=status.value)
        )


def _marked(which: ColumnElement[bool], is_due: bool) -> Update:
    return update(awaited_tables).where(which).values(is_due=is_due)
