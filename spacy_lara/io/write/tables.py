"""Results as CSV, TSV, xlsx or Parquet."""

import csv
import datetime
import json
import logging
import math
import os
import pickle
import re
import tempfile
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain
from pathlib import Path
from typing import IO, Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from ...errors import LaraError
from ..read.cells import encodable, is_missing
from .atomic import atomic_file

logger = logging.getLogger(__name__)

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")
EXCEL_ROWS, EXCEL_COLUMNS, EXCEL_CELL = 1_048_575, 16_384, 32_767
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_PLAIN_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")

Chunk = dict[str, list[Any]]


def write_table(frames: Iterable[pd.DataFrame], path: str | os.PathLike[str]) -> None:
    """Write the frames as one table, in the format that the suffix names.

    A later frame may bring a new column or type, and every format wants those first. So the frames wait in a
    nameless temporary file until all have been seen.
    """
    suffix = Path(path).suffix.lower()
    if suffix not in TABLE_SUFFIXES:
        raise LaraError(f"{path} does not name a table format. End it in one of {', '.join(TABLE_SUFFIXES)}.")
    with atomic_file(path) as temporary, tempfile.TemporaryFile(dir=temporary.parent) as spool:
        types: dict[str, pa.DataType] = {}
        rows = 0
        for frame in frames:
            chunk = _columns(frame)
            rows += len(frame)
            for name, values in chunk.items():
                kind = _arrow_type(values) if suffix == ".parquet" else pa.null()
                types[name] = _common_type(types.get(name, kind), kind)
            if suffix == ".xlsx" and (rows > EXCEL_ROWS or len(types) > EXCEL_COLUMNS):
                raise LaraError(
                    f"An Excel sheet holds {EXCEL_ROWS:,} rows of {EXCEL_COLUMNS:,} columns, and these "
                    "results need more. End --output in .csv or .parquet."
                )
            pickle.dump((len(frame), chunk), spool)
        chunks = _replay(spool, list(types))
        if suffix == ".parquet":
            _write_parquet(chunks, pa.schema(types.items()), temporary)
        elif suffix == ".xlsx":
            _write_xlsx(chunks, list(types), temporary)
        else:
            _write_delimited(chunks, list(types), temporary, "," if suffix == ".csv" else "\t")


def _columns(frame: pd.DataFrame) -> Chunk:
    chunk: Chunk = {}
    for position, (label, column) in enumerate(frame.items(), 1):
        name = encodable(str(label))
        chunk[f"{name} ({position})" if name in chunk else name] = list(map(_plain, column.tolist()))
    return chunk


def _plain(value: Any) -> Any:
    if isinstance(value, str):
        return encodable(value)
    if is_missing(value):
        return None
    if isinstance(value, np.datetime64):
        return _plain(pd.Timestamp(value))
    if isinstance(value, np.generic | np.ndarray):
        return _plain(value.tolist())
    if isinstance(value, list | tuple | dict):
        return encodable(json.dumps(value, ensure_ascii=False, default=_jsonable))
    return value if isinstance(value, int | float | Decimal | datetime.date) else encodable(str(value))


def _jsonable(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else str(value)


def _replay(spool: IO[bytes], names: list[str]) -> Iterator[list[list[Any]]]:
    end = spool.tell()
    spool.seek(0)
    while spool.tell() < end:
        length, chunk = pickle.load(spool)
        yield [chunk.get(name) or [None] * length for name in names]


def _arrow_type(values: list[Any]) -> pa.DataType:
    kinds = set(map(type, values)) - {type(None)}
    if len(kinds) > 1 and kinds != {int, float}:
        return pa.string()
    try:
        return pa.array(values).type
    except (pa.ArrowException, OverflowError):
        return pa.string()


def _common_type(first: pa.DataType, second: pa.DataType) -> pa.DataType:
    try:
        schemas = [pa.schema([("column", kind)]) for kind in (first, second)]
        return pa.unify_schemas(schemas, promote_options="permissive").types[0]
    except pa.ArrowException:
        return pa.string()


def _write_parquet(chunks: Iterator[list[list[Any]]], schema: pa.Schema, path: Path) -> None:
    def array(values: list[Any], kind: pa.DataType) -> pa.Array:
        convert = {pa.string(): str, pa.float64(): float}.get(kind)
        return pa.array([None if v is None else convert(v) for v in values] if convert else values, kind)

    with path.open("wb") as file, pq.ParquetWriter(file, schema) as writer:
        for columns in chunks:
            writer.write_table(pa.table(list(map(array, columns, schema.types)), schema=schema))


def _write_delimited(chunks: Iterator[list[list[Any]]], names: list[str], path: Path, separator: str) -> None:
    def inert(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        is_formula = _FORMULA.match(value) and not _PLAIN_NUMBER.fullmatch(value)
        return ("'" + value if is_formula else value).replace("\0", " ")

    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to see UTF-8
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(map(inert, names))
        for columns in chunks:
            writer.writerows(zip(*(map(inert, column) for column in columns), strict=True))


def _write_xlsx(chunks: Iterator[list[list[Any]]], names: list[str], path: Path) -> None:
    import xlsxwriter

    rows = (row for columns in chunks for row in zip(*columns, strict=True))
    shortened = 0
    with tempfile.TemporaryDirectory() as scratch:
        options = {
            "constant_memory": True,
            "tmpdir": scratch,
            "use_zip64": True,
            "default_date_format": "yyyy-mm-dd",
        }
        book = xlsxwriter.Workbook(path, options)
        sheet = book.add_worksheet("Reviews")
        sheet.freeze_panes(1, 0)
        for number, row in enumerate(chain([names], rows)):
            for position, value in enumerate(row):
                if _is_text_in_excel(value):
                    text = str(value)
                    if (
                        len(text) > EXCEL_CELL // 2
                        and len(units := text.encode("utf-16-le")) > 2 * EXCEL_CELL
                    ):
                        text = units[: 2 * EXCEL_CELL - 2].decode("utf-16-le", "ignore") + "…"
                        shortened += 1
                    if text.startswith("<r>"):  # XlsxWriter would pass it on as markup
                        sheet.write_rich_string(number, position, "<", "r", text[2:])
                    else:
                        sheet.write_string(number, position, text)
                elif value is not None:
                    sheet.write(number, position, value)
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None
    if shortened:
        logger.warning(
            f"{shortened:,} cells are cut at Excel's limit of {EXCEL_CELL:,} characters. "
            "The results are for the whole text, which .csv and .parquet would keep."
        )


def _is_text_in_excel(value: Any) -> bool:
    """Excel rounds numbers to 15 digits, and has no infinity, no time zones and no dates before 1900."""
    if isinstance(value, datetime.date):
        return value.year < 1900 or getattr(value, "tzinfo", None) is not None
    if isinstance(value, int):
        return abs(value) >= 10**15
    return isinstance(value, str) or isinstance(value, float) and math.isinf(value)
