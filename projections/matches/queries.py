"""Questions to the list of matches. Every method blocks."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Table, false, func, select

from domain.match.commands import Origin
from domain.match.entries import Status
from domain.match.views.summary import Summary
from domain.shared.messages import say
from domain.shared.refusal import invalid
from domain.shared.words import out_of_range, quoted
from projections.engine.projection import Transaction
from projections.matches.projection import ANY_LABEL, match_list, match_people, match_totals

LONGEST_PAGE = 100
LONGEST_LIVE_LIST = 1000

_decode_summary = msgspec.json.Decoder(Summary).decode


class MatchFilter(NamedTuple):
    game: str | None = None
    status: Status | None = None
    origin: Origin | None = None
    label: str | None = None
    player: str | None = None
    arbiter: str | None = None
    waiting_for: str | None = None


class Edge(NamedTuple):
    cursor: str
    node: Summary


class Page(NamedTuple):
    edges: list[Edge]
    has_next_page: bool

    @property
    def end_cursor(self) -> str | None:
        return self.edges[-1].cursor if self.edges else None


class MatchQueries:
    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction

    def page(self, wanted: MatchFilter, caller: str | None, first: int, after: str | None) -> Page:
        """Newest first. A cursor names a match's creation, so pages stay true while matches are added."""
        if not 0 <= first <= LONGEST_PAGE:
            raise invalid(out_of_range("first", 0, LONGEST_PAGE, first))
        older = [] if after is None else [match_list.c.created_position < _position_in(after)]
        edges = self._newest(first + 1, *_conditions(wanted, caller), *older)
        return Page(edges[:first], len(edges) > first)

    def count(self, wanted: MatchFilter, caller: str | None) -> int:
        """It counts rows only among one player's matches, so it takes no longer as the store grows."""
        rows = select(func.count()).select_from(match_list)
        if (wanted.player, wanted.arbiter, wanted.waiting_for) != (None,) * 3 or wanted.label == ANY_LABEL:
            query = rows.where(*_conditions(wanted, caller))
        else:
            own = rows.where(match_list.c.private, _of(caller), *_equalities(match_list, wanted))
            public = select(func.coalesce(func.sum(match_totals.c.total), 0)).where(
                *_equalities(match_totals, wanted._replace(label=wanted.label or ANY_LABEL))
            )
            query = select(own.scalar_subquery() + public.scalar_subquery())
        with self._transaction() as connection:
            return int(connection.execute(query).scalar_one())

    def open_to_all(self, game: str | None) -> list[Summary]:
        public = self._oldest_first(*_conditions(MatchFilter(game, Status.OPEN), None))
        return [match for match in public if not match.is_reserved]

    def unsealed_of(self, player: str) -> list[Summary]:
        return self._oldest_first(_involves(player), match_list.c.status != Status.SEALED.value)

    def open_count(self, player: str) -> int:
        """The unsealed matches that a player has created or sits in. Being invited counts against nobody."""
        mine = _involves(player, match_people.c.seated | match_people.c.created)
        query = (
            select(func.count())
            .select_from(match_list)
            .where(mine, match_list.c.status != Status.SEALED.value)
        )
        with self._transaction() as connection:
            return connection.execute(query).scalar_one()

    def _oldest_first(self, *conditions: ColumnElement[bool]) -> list[Summary]:
        return [edge.node for edge in reversed(self._newest(LONGEST_LIVE_LIST, *conditions))]

    def _newest(self, limit: int, *conditions: ColumnElement[bool]) -> list[Edge]:
        age = match_list.c.created_position
        query = select(age, match_list.c.summary).where(*conditions).order_by(age.desc()).limit(limit)
        with self._transaction() as connection:
            return [
                Edge(_cursor(position), _decode_summary(text)) for position, text in connection.execute(query)
            ]


def _conditions(wanted: MatchFilter, caller: str | None) -> Iterator[ColumnElement[bool]]:
    columns = match_list.c
    yield ~columns.private | _of(caller)
    yield from _equalities(match_list, wanted)
    if wanted.player is not None:
        yield _involves(wanted.player, match_people.c.seated)
    if wanted.arbiter is not None:
        yield _involves(wanted.arbiter) & (columns.arbiter_id == wanted.arbiter)
    if wanted.waiting_for is not None:
        yield _involves(wanted.waiting_for) & columns.waiting_for.contains(
            wanted.waiting_for, autoescape=True
        )


def _equalities(table: Table, wanted: MatchFilter) -> Iterator[ColumnElement[bool]]:
    for name in ("game", "status", "origin", "label"):
        if (value := getattr(wanted, name)) is not None:
            yield table.c[name] == str(value)


def _of(caller: str | None) -> ColumnElement[bool]:
    return false() if caller is None else _involves(caller)


def _involves(player: str, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    return match_list.c.match_id.in_(
        select(match_people.c.match_id).where(match_people.c.player_id == player, *conditions)
    )


def _cursor(position: int) -> str:
    return urlsafe_b64encode(b"match:%d" % position).decode()


def _position_in(cursor: str) -> int:
    try:
        position = int(urlsafe_b64decode(cursor).removeprefix(b"match:")[:18])
    except ValueError:
        position = 0
    if _cursor(position) != cursor:
        raise invalid(
            say(
                "{text} is not a cursor; pass an edge's cursor or pageInfo.endCursor, or nothing",
                text=quoted(cursor),
            )
        )
    return position
