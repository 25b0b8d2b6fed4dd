"""A table's header: which row it is, whether it has several rows or none, and the names that it gives."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from .cells import is_filler
from .column_names import header_score
from .dates import read_dates
from .stars import parse_rating

_NUMBER = re.compile(r"\d{1,3}([.,]\d+)?")
_UNIT = re.compile(r"\(.{0,20}\)|\[.{0,20}\]")
_CODE = re.compile(r"[A-Za-z]{1,3}\d[\w.#]*")  # Q3_1
_IMPORT_ID = '{"ImportId"'  # Qualtrics ends its header with a row of these

Cells = Sequence[Any]


def find_header(rows: Sequence[Sequence[Any]], named: Sequence[str]) -> int:
    """The row that names the most review columns, or else the first that fills the table's width."""
    widths = [sum(cell != "" for cell in row) for row in rows]
    usual_width = Counter(filter(None, widths)).most_common(1)[0][0] if any(widths) else 0
    scores = [header_score(row, named) for row in rows]

    def may_be_header(index: int) -> bool:
        """A review labelled "positive" names a text column too, but it lies below a row as wide as itself."""
        if index and any(_NUMBER.fullmatch(str(cell)) for cell in rows[index]):
            return False
        above = [scores[other][0] for other in range(index) if widths[other] >= widths[index]]
        return not above or scores[index][1] > 1 and not any(above)

    best = max(filter(may_be_header, range(len(rows))), key=scores.__getitem__)
    below = [width for width in widths[best + 1 :] if width]
    is_title = widths[best] == 1 and len(below) > 2 and len(set(below)) == 1 and below[0] > 1
    if scores[best][0] and not is_title:
        return best
    return next(index for index, width in enumerate(widths) if width >= usual_width)


def read_header(rows: Sequence[Cells]) -> tuple[list[str], int]:
    """The column names of a table that begins with these rows, and how many of the rows are its header."""
    first = rows[0]
    if _is_record(first, rows[1:]):
        return _unique_names([None] * len(first)), 0
    if len(rows) < 2 or len(first) < 2:
        return _unique_names(first), 1
    second = rows[1]
    if all(_UNIT.fullmatch(_text(cell)) for cell in second if not is_filler(cell)) or _is_import_row(second):
        return _unique_names(first), 2
    if len(rows) > 2 and _is_import_row(rows[2]):
        return _unique_names(_stacked(first, second)), 3
    if _is_second_header(first, second, rows[2:]):
        return _unique_names(_stacked(first, second)), 2
    return _unique_names(first), 1


def _text(cell: Any) -> str:
    return "" if cell is None else " ".join(str(cell).split())


def _is_value(cell: Any) -> bool:
    """Whether it is a number, a rating or a date, which no column is named."""
    text = _text(cell)
    return len(text) < 40 and (bool(parse_rating(text)) or not np.isnat(read_dates([text], "day first")[0]))


def _value_columns(rows: Sequence[Cells], width: int) -> list[int]:
    columns = (
        [row[place] for row in rows if place < len(row) and not is_filler(row[place])]
        for place in range(width)
    )
    return [place for place, cells in enumerate(columns) if cells and all(map(_is_value, cells))]


def _is_record(first: Cells, rest: Sequence[Cells]) -> bool:
    """A first row with numbers or dates wherever the others have them is a review."""
    filled = [place for place in _value_columns(rest, len(first)) if not is_filler(first[place])]
    numbered = [_text(cell) for cell in first if _text(cell)] == [str(place) for place in range(len(first))]
    named = [(place, cell) for place, cell in enumerate(first) if header_score([cell], ())[0]]
    is_label = all(any(row[place : place + 1] == [cell] for row in rest) for place, cell in named)
    return bool(filled) and all(_is_value(first[place]) for place in filled) and is_label and not numbered


def _is_import_row(row: Cells) -> bool:
    return _text(row[0]).startswith(_IMPORT_ID)


def _is_second_header(first: Cells, second: Cells, rest: Sequence[Cells]) -> bool:
    """It has words or nothing where the rest have values, and no cell of it is a sentence or comes again."""
    cells = dict(enumerate(map(_text, second)))
    valued = [cells.get(place, "") for place in _value_columns(rest, len(first))]
    labels = {place: cell for place, cell in cells.items() if not is_filler(cell)}
    recurs = any(
        _text(row[place]) == cell for row in rest for place, cell in labels.items() if place < len(row)
    )
    if len(rest) < 3 or recurs or any(map(_is_value, valued)) or all(map(is_filler, valued)):
        return False
    is_sentence = any(len(cell.split()) > 3 and "?" not in cell for cell in labels.values())
    has_gaps = not all(map(_text, first[1:])) or any(_CODE.fullmatch(_text(cell)) for cell in first)
    says_so = any(re.search(r"(?i)\b(response|answer)$|\?$", cell) for cell in labels.values())
    return has_gaps or says_so or header_score(list(labels.values()), ())[1] > 1 and not is_sentence


def _stacked(first: Cells, second: Cells) -> list[str]:
    """A name in the first row may span several columns. The second adds what the first leaves out."""
    tops, names, above = [*map(_text, first), "end"], [], ""
    for place, below in enumerate([*map(_text, second), *[""] * len(first)][: len(first)]):
        above = tops[place] or above
        is_enough = tops[place] and tops[place + 1] and not _CODE.fullmatch(above)
        names.append(above if is_enough else ": ".join(filter(None, [above, below])))
    return names


def _unique_names(header: Sequence[Any]) -> list[str]:
    names: list[str] = []
    for position, cell in enumerate(header, 1):
        name = _text(cell) or f"column {position}"
        names.append(f"{name} ({position})" if name in names else name)
    return names
