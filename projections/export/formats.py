"""Writing rows as JSON Lines, CSV or Parquet, without ever holding them all."""

import codecs
import csv
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from importlib.util import find_spec
from typing import Any, BinaryIO

import msgspec

from domain.shared.refusal import invalid
from projections.export.tables import Columns, Row, Type

Writer = Callable[[Columns, Iterator[Row], BinaryIO], None]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def _iso_time(milliseconds: int) -> str:
    time = _EPOCH + timedelta(milliseconds=milliseconds)
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _inert(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and some skip white space to find one."""
    is_formula = text.startswith(("\t", "\r", "\n")) or text.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if is_formula else text


def _spelled(
    columns: Columns, rows: Iterator[Row], spellings: dict[Type, Callable[[Any], str]]
) -> Iterator[Row]:
    changing = [(name, spellings[kind]) for name, kind in columns.items() if kind in spellings]
    for row in rows:
        yield row | {name: spell(row[name]) for name, spell in changing if row[name] is not None}


def _write_jsonl(columns: Columns, rows: Iterator[Row], file: BinaryIO) -> None:
    for row in _spelled(columns, rows, {Type.TIME: _iso_time}):
        file.write(msgspec.json.encode(row) + b"\n")


def _write_csv(columns: Columns, rows: Iterator[Row], file: BinaryIO) -> None:
    # Without the byte order mark, Excel reads UTF-8 as a local code page and garbles accents.
    writer = csv.DictWriter(codecs.getwriter("utf-8-sig")(file), list(columns))
    writer.writeheader()
    writer.writerows(
        _spelled(
            columns,
            rows,
            {Type.TEXT: _inert, Type.TIME: _iso_time, Type.BOOLEAN: lambda true: "true" if true else "false"},
        )
    )


def _write_parquet(columns: Columns, rows: Iterator[Row], file: BinaryIO) -> None:
    from projections.export.parquet import write

    write(columns, rows, file)


_WRITERS: dict[str, Writer] = {"jsonl": _write_jsonl, "csv": _write_csv, "parquet": _write_parquet}
FORMATS = tuple(_WRITERS)


def writer_for(format_name: str) -> Writer:
    if format_name == "parquet" and not (find_spec("arro3") and find_spec("arro3.io")):
        raise invalid("Parquet needs an optional extra: pip install 'ludolog[parquet]'; or use jsonl or csv")
    return _WRITERS[format_name]
