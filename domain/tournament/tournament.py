"""A tournament: the fold of its events."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

from domain.table.state import Outcome
from domain.tournament import events
from domain.tournament.commands import Terms
from domain.tournament.events import TournamentEvent
from domain.tournament.standings import Result, Standing, standings

LABEL_PREFIX = "tournament:"


class Status(StrEnum):
    OPEN = "OPEN"
    RUNNING = "RUNNING"
    FINISHED = "FINISHED"
    CANCELLED = "CANCELLED"


class Participation(StrEnum):
    PLAYING = "PLAYING"
    DROPPED_OUT = "DROPPED_OUT"
    REMOVED = "REMOVED"


class TableStatus(StrEnum):
    UNDER_WAY = "UNDER_WAY"
    COUNTED = "COUNTED"
    VOID = "VOID"
    SKIPPED = "SKIPPED"


class Table(NamedTuple):
    number: int
    """From 1."""
    match: UUID
    players: tuple[str, ...]
    ends_at: int | None
    status: TableStatus = TableStatus.UNDER_WAY
    outcome: Outcome | None = None
    receipt: str | None = None
    must_call_time: bool = False
    replaces: tuple[UUID, ...] = ()


class Round(NamedTuple):
    number: int
    tables: tuple[Table, ...]
    byes: tuple[str, ...]
    ends_at: int | None
    time_called: bool = False

    @property
    def is_over(self) -> bool:
        """A void table holds it up until an official has it replayed or skipped."""
        return all(table.status in (TableStatus.COUNTED, TableStatus.SKIPPED) for table in self.tables)


@dataclass(frozen=True)
class Tournament:
    id: UUID
    terms: Terms
    organiser: str
    created_at: int
    version: int = 0
    last_event: str = ""
    status: Status = Status.OPEN
    entrants: Mapping[str, Participation] = field(default_factory=dict)
    order: tuple[str, ...] = ()
    """Of those who had entered at the start, as the lots fell."""
    planned_rounds: int | None = None
    rounds: tuple[Round, ...] = ()

    @classmethod
    def before(cls, first: TournamentEvent) -> "Tournament":
        if not isinstance(first.change, events.Created) or first.actor is None:
            raise ValueError(f"tournament {first.originator_id} does not begin with its creation")
        terms = first.change.terms
        return cls(first.originator_id, terms, first.actor, first.at, planned_rounds=terms.rounds)

    def apply(self, event: TournamentEvent) -> "Tournament":
        return replace(
            self, version=event.originator_version, last_event=event.id, **self._effects(event.change)
        )

    @property
    def label(self) -> str:
        """Of its matches. No other match may have it."""
        return f"{LABEL_PREFIX}{self.id}"

    @property
    def playing(self) -> list[str]:
        return [player for player, part in self.entrants.items() if part is Participation.PLAYING]

    @property
    def current_tables(self) -> tuple[Table, ...]:
        return self.rounds[-1].tables if self.status is Status.RUNNING and self.rounds else ()

    def current_table(self, match_id: str) -> Table | None:
        return next(
            (each for each in self.current_tables if str(each.match) == match_id.strip().lower()), None
        )

    @property
    def results(self) -> list[Result]:
        tables = (
            table for each in self.rounds for table in each.tables if table.status is TableStatus.COUNTED
        )
        return [Result(table.players, table.outcome.winners) for table in tables if table.outcome]

    @cached_property
    def standings(self) -> list[Standing]:
        """Whoever has been paired stays in them."""
        byes = [player for each in self.rounds for player in each.byes]
        paired = (player for each in self.rounds for table in each.tables for player in table.players)
        return standings(self.terms.format, {*self.playing, *paired}, self.results, byes)

    def _effects(self, change: events.Change) -> dict[str, Any]:
        match change:
            case events.Entered(player):
                return {"entrants": {**self.entrants, player: Participation.PLAYING}}
            case events.DroppedOut(player):
                return {"entrants": {**self.entrants, player: Participation.DROPPED_OUT}}
            case events.Removed(player):
                return {"entrants": {**self.entrants, player: Participation.REMOVED}}
            case events.Started(rounds, order):
                return {"status": Status.RUNNING, "planned_rounds": rounds, "order": order}
            case events.RoundOpened(number, seatings, byes, ends_at):
                tables = tuple(
                    Table(n, each.match, each.players, ends_at) for n, each in enumerate(seatings, 1)
                )
                return {"rounds": (*self.rounds, Round(number, tables, byes, ends_at))}
            case events.TimeCalled():
                tables = tuple(table._replace(must_call_time=True) for table in self.rounds[-1].tables)
                return self._round_change(tables=tables, time_called=True)
            case events.TableCounted(match, outcome, receipt, is_void):
                status = TableStatus.VOID if is_void else TableStatus.COUNTED
                return self._table_change(
                    self._table(match)._replace(status=status, outcome=outcome, receipt=receipt)
                )
            case events.TableReplayed(match, new_match, ends_at):
                old = self._table(match)
                new = Table(old.number, new_match, old.players, ends_at, replaces=(*old.replaces, match))
                return self._table_change(new)
            case events.TableSkipped(match):
                return self._table_change(self._table(match)._replace(status=TableStatus.SKIPPED))
            case events.Finished():
                return {"status": Status.FINISHED}
            case events.Cancelled():
                return {"status": Status.CANCELLED}
        return {}

    def _table(self, match: UUID) -> Table:
        return {table.match: table for table in self.rounds[-1].tables}[match]

    def _table_change(self, new: Table) -> dict[str, Any]:
        return self._round_change(
            tables=tuple(new if t.number == new.number else t for t in self.rounds[-1].tables)
        )

    def _round_change(self, **changes: Any) -> dict[str, Any]:
        return {"rounds": (*self.rounds[:-1], self.rounds[-1]._replace(**changes))}
