"""Tables whose header has to be found: CSV, TSV and spreadsheets."""

import csv
import datetime
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from ..errors import LaraError
from .cells import Row
from .limits import MAX_LINE_CHARACTERS
from .names import ROLES, USUAL, fit, words

HEAD_ROWS = 30  # the header is among these


def header_score(cells: Sequence[Any], named: Sequence[str]) -> tuple[bool, int]:
    """Whether a row names a text column, and how many review columns it names in all."""
    names = [cell for cell in cells if isinstance(cell, str) and 0 < len(cell) < 200]
    asked = {words(name) for name in named}
    usual = [name for name in names if len(name) < 40]
    text = any(words(name) in asked for name in names) or any(fit(name, "text") >= USUAL for name in usual)
    count = sum(any(fit(name, role) >= USUAL for role in ROLES) for name in usual)
    return text, count + sum(words(name) in asked for name in names)


def find_header(rows: Sequence[Sequence[Any]], named: Sequence[str]) -> int:
    """The row that names the most review columns, or else the first that fills the table's width."""
    widths = [sum(cell != "" for cell in row) for row in rows]
    usual_width = Counter(filter(None, widths)).most_common(1)[0][0] if any(widths) else 0
    scores = [header_score(row, named) for row in rows]
    best = max(range(len(rows)), key=lambda index: (scores[index], -index))
    below = [width for width in widths[best + 1 :] if width]
    is_title = widths[best] == 1 and len(below) > 2 and len(set(below)) == 1 and below[0] > 1
    if scores[best][0] and not is_title:
        return best
    return next(index for index, width in enumerate(widths) if width >= usual_width)


def split_line(line: str) -> tuple[str, list[str]]:
    separator = ","
    with suppress(csv.Error):  # a line of one cell has no separator to find
        separator = csv.Sniffer().sniff(line[:2000], "\t,;|").delimiter
    return separator, [cell.strip() for cell in next(csv.reader([line[:20_000]], delimiter=separator), [])]


def delimited_rows(lines: Iterator[str], name: str, named: Sequence[str]) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))
    head = list(islice(lines, HEAD_ROWS))
    split = [split_line(line) for line in head]
    start = find_header([cells for _, cells in split], named)
    separator = split[start][0]
    records = _records(chain(head[start:], lines), separator, f"{separator} " in head[start], start, name)
    header = next(records)[1]
    names = _unique_names(header)
    for line, cells in records:
        if len(cells) > len(names) and any(cell.strip() for cell in cells[len(names) :]):
            if len(names) > 1:
                raise LaraError(
                    f"Line {line:,} of {name} has {len(cells)} cells, but the header has {len(names)}. "
                    f"Put double quotes around any text that holds {separator!r}, or add the missing header."
                )
            cells = [separator.join(cells)]
        if cells != header and any(map(str.strip, cells)):  # joined files repeat their header
            yield _row(names, cells)


def _records(
    lines: Iterator[str], separator: str, spaced: bool, skipped: int, name: str
) -> Iterator[tuple[int, list[str]]]:
    """Each record with its first line's number. Strict, as a stray quote would swallow the rows after it."""
    taken: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line.replace("\0", " ")  # Python 3.10 refuses NUL

    number = skipped + 1
    reader = csv.reader(remembered(), delimiter=separator, skipinitialspace=spaced, strict=True)
    while True:
        try:
            yield number, next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if len(taken) > 1 and separator != "\t" or taken[-1].count('"') % 2 and separator != "\t":
                raise LaraError(
                    f"A double quote on line {number:,} of {name} is never closed ({error}). Close it, or "
                    'write a quote inside a text as "". If the file was cut short, export it again.'
                ) from None
            if separator == "\t":  # TSV is often written with no quoting at all
                yield from enumerate((line.rstrip("\n").split("\t") for line in taken), number)
            else:
                yield number, next(csv.reader([taken[0].rstrip()], delimiter=separator))
        number += len(taken)
        taken.clear()


def sheet_rows(content: bytes, name: str, named: Sequence[str]) -> Iterator[Row]:
    """The rows of every visible sheet that has a text column, or else of the longest sheet."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    titles = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
    sheets = {title: rows for title in titles if (rows := book.get_sheet_by_name(title).to_python())}
    tables = {title: rows[find_header(rows[:HEAD_ROWS], named) :] for title, rows in sheets.items()}
    if not tables:
        return
    scores = {title: header_score(rows[0], named) for title, rows in tables.items()}
    best = max(tables, key=lambda title: (scores[title], len(tables[title])))
    for title, (header, *rows) in tables.items():
        if title == best or scores[best][0] and scores[title] == scores[best]:
            names = _unique_names([_plain(cell) or "" for cell in header])
            yield from (_row(names, map(_plain, row)) for row in rows if any(str(c).strip() for c in row))


def _plain(cell: Any) -> Any:
    """A spreadsheet holds every number as a float, and an empty cell as ""."""
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 2**53:
        return int(cell)
    if isinstance(cell, datetime.time | datetime.timedelta):
        return str(cell)
    return None if cell == "" else cell


def _unique_names(header: Sequence[Any]) -> list[str]:
    names: list[str] = []
    for position, cell in enumerate(header, 1):
        name = " ".join(str(cell).split()) or f"column {position}"
        names.append(f"{name} ({position})" if name in names else name)
    return names


def _row(names: list[str], cells: Iterable[Any]) -> Row:
    row = dict(zip(names, cells, strict=False))
    return row if len(row) == len(names) else dict.fromkeys(names) | row
