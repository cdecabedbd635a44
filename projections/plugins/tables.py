"""A plug-in's tables. Its changes are gathered in memory, and written later, all together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from math import isfinite
from typing import Any

import sqlalchemy as sql
from sqlalchemy.types import TypeEngine

from projections.engine.projection import Transaction, upsert

Row = dict[str, Any]

MOST_ROWS_CHANGED = 20_000
"""In one batch. On SQLite every move waits while they are written."""

COLUMN_TYPES: Mapping[type, TypeEngine[Any]] = {
    str: sql.Text(),
    int: sql.BigInteger(),
    float: sql.Double(),
    bool: sql.Boolean(),
    datetime: sql.DateTime(timezone=True),
}


@dataclass(frozen=True, eq=False)
class Table:
    """`key` and `columns` give each column's type: `str`, `int`, `float`, `bool` or `datetime`.

    A projection's table `moves` is stored as `NAME__moves`, where NAME is that of its entry point.
    """

    name: str
    key: Mapping[str, type]
    columns: Mapping[str, type] = field(default_factory=dict)

    @property
    def types(self) -> dict[str, type]:
        return {**self.key, **self.columns}


def prefix_of(projection: str) -> str:
    """No name has two underscores in a row, so no projection can touch another's tables, or the server's."""
    return f"{projection}__"


def as_stored(projection: str, table: Table, metadata: sql.MetaData) -> sql.Table:
    columns = (
        sql.Column(name, COLUMN_TYPES[kind], primary_key=name in table.key, autoincrement=False)
        for name, kind in table.types.items()
    )
    return sql.Table(prefix_of(projection) + table.name, metadata, *columns)


class Tables:
    """A projection's own rows, with all that it has changed so far. Columns are named by keyword."""

    def __init__(self, stored: Mapping[Table, sql.Table], transaction: Transaction) -> None:
        self._stored, self._transaction = stored, transaction
        self._changed: dict[Table, dict[tuple[Any, ...], Row | None]] = {table: {} for table in stored}

    def get(self, table: Table, /, **key: Any) -> Row | None:
        changed, identity = self._changed_in(table, key), _key_in(table, key)
        if identity not in changed:
            return next(iter(self._read(table, dict(zip(table.key, identity, strict=True)))), None)
        row = changed[identity]
        return None if row is None else dict(row)

    def rows(self, table: Table, /, **equal: Any) -> list[Row]:
        """Those with these values, in the order of their keys. It is quick if they are the key's first columns."""
        changed = self._changed_in(table, equal)
        found: dict[tuple[Any, ...], Row | None] = {
            _key_in(table, row): row for row in self._read(table, equal)
        }
        in_order = (row for _, row in sorted((found | changed).items()))
        return [dict(row) for row in in_order if row is not None and equal.items() <= row.items()]

    def put(self, table: Table, /, **row: Any) -> None:
        """Insert a row, or replace the one with its key. A column that is left out is null."""
        self._change(table, row, dict.fromkeys(table.columns) | row)

    def add(self, table: Table, /, **row: Any) -> None:
        """Add these amounts to the row with this key. A missing row or value counts as 0."""
        old = self.get(table, **row) or {}
        sums = {name: (old.get(name) or 0) + amount for name, amount in row.items() if name not in table.key}
        self.put(table, **old | row | sums)

    def delete(self, table: Table, /, **key: Any) -> None:
        """The row with this key, if there is one. A whole row will do for a key."""
        self._change(table, key, None)

    def _change(self, table: Table, given: Row, row: Row | None) -> None:
        self._changed_in(table, given)[_key_in(table, given)] = row
        if sum(map(len, self._changed.values())) > MOST_ROWS_CHANGED:
            raise ValueError(f"one batch may change at most {MOST_ROWS_CHANGED} rows")

    def _changed_in(self, table: Table, given: Row) -> dict[tuple[Any, ...], Row | None]:
        if table not in self._changed:
            raise ValueError(
                f"{getattr(table, 'name', table)!r} is not a Table among this projection's `tables`"
            )
        types = table.types
        for name, value in given.items():
            if name not in types:
                raise ValueError(f"the table {table.name} has no column {name}")
            if value is not None and not _fits(value, types[name]):
                raise ValueError(
                    f"{table.name}.{name} holds {types[name].__name__}, and cannot hold {value!r}"
                )
        return self._changed[table]

    def _read(self, table: Table, equal: Row) -> list[Row]:
        with self._transaction() as connection:
            found = connection.execute(sql.select(self._stored[table]).filter_by(**_in_utc(equal)))
            return [_in_utc(row._asdict()) for row in found]


def write(connection: sql.Connection, tables: Tables) -> None:
    for table, changed in tables._changed.items():
        stored = tables._stored[table]
        deleted: Sequence[Row] = [
            _in_utc(dict(zip(table.key, key, strict=True))) for key, row in changed.items() if row is None
        ]
        if deleted:
            by_key = (stored.c[name] == sql.bindparam(name) for name in table.key)
            connection.execute(sql.delete(stored).where(*by_key), deleted)
        rows = [_in_utc(row) for row in changed.values() if row is not None]
        upsert(connection, stored, rows, replacing=table.columns or table.key)


def _key_in(table: Table, row: Row) -> tuple[Any, ...]:
    if missing := [name for name in table.key if row.get(name) is None]:
        raise ValueError(f"the key of {table.name} needs a value for {missing[0]}")
    return tuple(row[name] for name in table.key)


def _fits(value: object, kind: type) -> bool:
    """Only what both stores take, and give back as it was."""
    match value:
        case bool():
            return kind is bool
        case int():
            return kind in (int, float) and abs(value) < 2**63
        case float():
            return kind is float and isfinite(value)
        case str():
            return kind is str and "\0" not in value and value.encode(errors="replace").decode() == value
        case datetime():
            return kind is datetime and value.utcoffset() is not None
    return False


def _in_utc(row: Row) -> Row:
    """SQLite keeps no time zone."""
    return {
        name: value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC)
        if isinstance(value, datetime)
        else value
        for name, value in row.items()
    }
