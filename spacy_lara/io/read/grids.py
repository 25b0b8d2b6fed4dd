"""Tables whose header has to be found: CSV, TSV and spreadsheets."""

import csv
import datetime
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ...errors import LaraError
from .cells import Row
from .column_names import header_score
from .headers import find_header, read_header
from .limits import MAX_LINE_CHARACTERS

HEAD_ROWS = 30  # the header is among these
_TOTAL = re.compile(r"(grand )?totals?|sum|summe|gesamt", re.IGNORECASE)


def split_line(line: str) -> tuple[str, list[str]]:
    separator = ","
    with suppress(csv.Error):  # a line of one cell has no separator to find
        separator = csv.Sniffer().sniff(line[:2000], "\t,;|").delimiter
    return separator, [cell.strip() for cell in next(csv.reader([line[:20_000]], delimiter=separator), [])]


def delimited_rows(lines: Iterator[str], name: str, named: Sequence[str]) -> Iterator[Row]:
    head = list(islice(lines, HEAD_ROWS))
    split = [split_line(line) for line in head]
    start = find_header([cells for _, cells in split], named)
    return _table_rows(_records(chain(head[start:], lines), split[start][0], start + 1, name))


def _records(lines: Iterator[str], separator: str, number: int, name: str) -> Iterator[list[str]]:
    """The header, on line `number`, and then each record that holds anything."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))
    first = next(lines).lstrip(" ")
    dialect: dict[str, Any] = {"delimiter": separator, "skipinitialspace": f"{separator} " in first}
    taken: list[str] = []  # the lines of the current record

    def remembered() -> Iterator[str]:
        for line in chain([first], lines):
            taken.append(line.replace("\0", " "))  # Python 3.10 refuses NUL
            yield taken[-1]

    reader = csv.reader(remembered(), strict=True, **dialect)  # or a stray quote swallows the rows after it
    width = 0
    while True:
        try:
            records = [next(reader)]
        except StopIteration:
            return
        except csv.Error:
            records = _loosely_quoted(taken, dialect)
        if separator == "\t" and (len(taken) > 1 or not records):
            unquoted = [line.rstrip("\n").split("\t") for line in taken if not line.isspace()]
            if all(len(cells) == width for cells in unquoted):  # TSV is often written with no quoting at all
                records = unquoted
        if not records:
            raise LaraError(
                f"A double quote on line {number:,} of {name} is never closed. Close it, and write a quote "
                'inside a text as "". If the file was cut short, export it again.'
            )
        for cells in records:
            width = width or len(cells)
            if len(cells) > width == 1:
                cells = [separator.join(cells)]
            if len(cells) > width and any(map(str.strip, cells[width:])):
                raise LaraError(
                    f"Line {number:,} of {name} has {len(cells)} cells, but the header has {width}. Put "
                    f"double quotes around any text that holds {separator!r}, or name the missing column."
                )
            if any(map(str.strip, cells)):
                yield cells
        number += len(taken)
        taken.clear()


def _loosely_quoted(lines: list[str], dialect: dict[str, Any]) -> list[list[str]]:
    """A record with spaces after its last quote, or one line whose quotes pair up: "Great" view,5."""
    text = "".join(lines).rstrip()
    with suppress(csv.Error):
        return list(csv.reader([text], strict=True, **dialect))
    if len(lines) > 1 or text.count('"') % 2 or dialect["delimiter"] == "\t":
        return []
    return list(csv.reader([text], **dialect))


def sheet_rows(content: bytes, named: Sequence[str]) -> Iterator[Row]:
    """The visible sheet that names the most review columns. Ties are all read, with a `sheet` column."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    tables = {}
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet:
            cells = book.get_sheet_by_name(sheet.name).to_python()
            rows = [row for row in cells if any(str(cell).strip() for cell in row)]
            if len(rows) > 1:
                tables[sheet.name] = rows[find_header(rows[:HEAD_ROWS], named) :]
    scores = {title: header_score(rows[0], named) for title, rows in tables.items()}
    titles = [title for title in tables if scores[title] == max(scores.values())]
    if titles and not scores[titles[0]][0]:
        titles = [max(titles, key=lambda title: len(tables[title]))]
    for title in titles:
        for row in _table_rows(list(map(_plain, cells)) for cells in tables[title]):
            yield {"sheet": title, **row} if len(titles) > 1 else row


def _table_rows(records: Iterator[list[Any]]) -> Iterator[Row]:
    """The records under their header, less repeats of it and a last row of totals."""
    if not (head := list(islice(records, HEAD_ROWS))):
        return
    names, height = read_header(head)
    header, held = head[:height], None
    for cells in chain(head[height:], records):
        if cells not in header:
            if held is not None:
                yield _row(names, held)
            held = cells
    if held is not None and not _is_total(held):
        yield _row(names, held)


def _is_total(cells: list[Any]) -> bool:
    worded = [cell.strip(" :") for cell in cells if isinstance(cell, str) and any(map(str.isalpha, cell))]
    return len(worded) == 1 and bool(_TOTAL.fullmatch(worded[0]))


def _plain(cell: Any) -> Any:
    """A spreadsheet holds every number as a float, and an empty cell as ""."""
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 2**53:
        return int(cell)
    if isinstance(cell, datetime.time | datetime.timedelta):
        return str(cell)
    return None if cell == "" else cell


def _row(names: list[str], cells: list[Any]) -> Row:
    row = dict(zip(names, cells, strict=False))
    return row if len(row) == len(names) else dict.fromkeys(names) | row
