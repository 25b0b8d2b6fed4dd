"""Results as CSV, TSV, xlsx or Parquet, by way of Arrow tables."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from ...errors import LaraError
from ..read.cells import encodable, is_missing
from .atomic import atomic_file
from .parts import format_of
from .spreadsheets import EXCEL_COLUMNS, EXCEL_ROWS, cell_text, write_delimited, write_xlsx

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")
_SEPARATORS = {".csv": ",", ".tsv": "\t"}
_NOT_ARROW = (pa.ArrowException, OverflowError, UnicodeError, TypeError)


def arrow_table(frame: pd.DataFrame, suffix: str, schema: pa.Schema | None = None) -> pa.Table:
    """One chunk of a table in this format. `schema` has the types that its columns were read with."""
    known, columns = dict(zip(schema.names, schema.types, strict=True)) if schema else {}, {}
    for name, column in frame.items():
        exact = suffix == ".parquet" and pa.types.is_floating(known.get(name, pa.null()))  # NaN is not null
        values = [
            None if is_missing(value) and not (exact and type(value) is float) else value
            for value in column.tolist()
        ]
        array = _texts(values) if suffix in _SEPARATORS else _array(values, known.get(name))
        columns[encodable(str(name))] = array
    return pa.table(columns, metadata=schema and schema.metadata)


def _array(values: list[Any], kind: pa.DataType | None) -> pa.Array:
    """Text, if no Arrow type holds all the values as they are. Parquet has no type for an empty record."""
    with suppress(*_NOT_ARROW, ValueError):
        array = pa.array(values, kind)
        if kind is not None or "struct<>" not in str(array.type) and array.to_pylist() == values:
            return array
    return _texts(values)


def _texts(values: list[Any]) -> pa.Array:
    return pa.array([None if value is None else cell_text(value) for value in values], pa.string())


def write_table(tables: Sequence[pa.Table], path: str | os.PathLike[str]) -> None:
    """Write the chunks as one table. A later chunk may bring a new column or type."""
    suffix = format_of(Path(path), TABLE_SUFFIXES)
    names = list(dict.fromkeys(name for table in tables for name in table.column_names))
    if suffix == ".xlsx" and (sum(map(len, tables)) > EXCEL_ROWS or len(names) > EXCEL_COLUMNS):
        raise LaraError(
            f"An Excel sheet holds {EXCEL_ROWS:,} rows of {EXCEL_COLUMNS:,} columns, and these results need "
            "more. End --output in .csv or .parquet."
        )
    table = pa.table({name: _joined(tables, name) for name in names}, metadata=tables[0].schema.metadata)
    batches = ((column.to_pylist() for column in batch.columns) for batch in table.to_batches(1000))
    rows = chain([names], (row for columns in batches for row in zip(*columns, strict=True)))
    with atomic_file(path) as target:
        if suffix == ".parquet":
            with target.open("wb") as file:
                pq.write_table(table, file, row_group_size=10_000)
        elif suffix == ".xlsx":
            write_xlsx(rows, target)
        else:
            write_delimited(rows, target, _SEPARATORS[suffix])


def _joined(tables: Sequence[pa.Table], name: str) -> pa.ChunkedArray:
    parts = [
        t.select([name]) if name in t.column_names else pa.table({name: pa.nulls(len(t))}) for t in tables
    ]
    try:
        return pa.concat_tables(parts, promote_options="permissive")[name]
    except _NOT_ARROW:
        return pa.chunked_array([_texts(part[name].to_pylist()) for part in parts])


def typed(frame: pd.DataFrame) -> pd.DataFrame:
    """Give columns of Python values their types. Whole numbers stay whole beside a gap."""

    def column(values: pd.Series) -> Any:
        if values.dtype == object and pd.api.types.infer_dtype(values) == "integer" and values.hasnans:
            with suppress(OverflowError, TypeError):
                return values.astype("Int64")
            return values
        return values.infer_objects()

    return pd.DataFrame({name: column(values) for name, values in frame.items()}, frame.index)
