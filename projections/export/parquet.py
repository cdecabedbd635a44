"""Parquet, through the optional arro3 library."""

from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO

from arro3.core import Array, DataType, Field, RecordBatch, RecordBatchReader, Schema
from arro3.io import write_parquet

from projections.export.tables import Columns, Row, Type

_BATCH_ROWS = 1000
_GROUP_ROWS = 50_000
"""The library holds one row group in memory."""

_ARROW_TYPES = {
    Type.TEXT: DataType.string(),
    Type.INTEGER: DataType.int64(),
    Type.NUMBER: DataType.float64(),
    Type.BOOLEAN: DataType.bool(),
    Type.TIME: DataType.timestamp("ms", tz="UTC"),
}


def write(columns: Columns, rows: Iterator[Row], file: BinaryIO) -> None:
    schema = Schema([Field(name, _ARROW_TYPES[kind]) for name, kind in columns.items()])
    failures: list[BaseException] = []

    def batches() -> Iterator[RecordBatch]:
        try:
            while batch := list(islice(rows, _BATCH_ROWS)):
                arrays = [_array(batch, name, kind) for name, kind in columns.items()]
                yield RecordBatch.from_arrays(arrays, schema=schema)
        except (Exception, KeyboardInterrupt) as failure:
            failures.append(failure)
            raise

    try:
        reader = RecordBatchReader.from_batches(schema, batches())
        write_parquet(reader, file, compression="zstd(3)", max_row_group_size=_GROUP_ROWS)
    except Exception as error:
        # The library turns every error into a bare Exception, whether it came from the rows or the file.
        raise (failures[0] if failures else OSError(str(error))) from None


def _array(batch: list[Row], name: str, kind: Type) -> Array:
    values = [row[name] for row in batch]
    if kind is Type.TIME:
        return Array(values, DataType.int64()).cast(_ARROW_TYPES[kind])
    return Array(values, _ARROW_TYPES[kind])
