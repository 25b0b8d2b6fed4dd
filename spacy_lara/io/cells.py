"""What one cell means as text or as a label, whichever format it came from."""

import math
import re
from collections.abc import Sequence
from typing import Any

import pandas as pd

Row = dict[str, Any]

_ABSENT = frozenset({"", "null", "nan", "n/a", "#n/a", "<na>", "\\n", "-", "–", "—"})
_FILLERS = _ABSENT | {"none", "na", "nil", "n.a", "--", "no negative", "no positive"}
_SURROGATE = re.compile("[\ud800-\udfff]")


def column_values(rows: Sequence[Row], column: str | None) -> list[Any]:
    """One value a row, None where the row lacks it. `review.text` reaches into a nested record."""
    if column is None:
        return [None] * len(rows)
    if "." not in column:
        return [row.get(column) for row in rows]
    return [_nested(row, column) for row in rows]


def _nested(row: Row, column: str) -> Any:
    if column in row:
        return row[column]
    for key, value in row.items():
        if isinstance(value, dict) and column.startswith(f"{key}."):
            return _nested(value, column[len(key) + 1 :])
    return None


def is_missing(value: Any) -> bool:
    return (
        value is None or value is pd.NA or value is pd.NaT or isinstance(value, float) and math.isnan(value)
    )


def is_filler(value: Any) -> bool:
    """Whether the cell is empty, or holds only a word that exports put in place of nothing."""
    if not isinstance(value, str):
        return is_missing(value)
    stripped = value.strip()
    return len(stripped) < 13 and stripped.lower().rstrip(".") in _FILLERS


def as_text(value: Any) -> str:
    if isinstance(value, list):  # scrapers save a review as its paragraphs
        return "\n".join(filter(None, map(as_text, value)))
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    return "" if is_filler(value) else value if isinstance(value, str) else as_label(value) or ""


def as_label(value: Any) -> str | None:
    """An item's name. A spreadsheet's 7.0 and a CSV file's "7" are the same item."""
    if is_missing(value):
        return None
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    label = str(value).strip()
    return None if label.lower() in _ABSENT else encodable(label)


def as_id(value: Any, position: int) -> str | int:
    if isinstance(value, str):
        return encodable(value) if value.strip() else position
    if is_missing(value):
        return position
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return value if type(value) is int and abs(value) < 2**63 else str(value)


def encodable(text: str) -> str:
    """Replace halves of an emoji, which JSON escapes can hold and UTF-8 cannot."""
    try:
        if not text.isascii():
            text.encode()
    except UnicodeEncodeError:
        return _SURROGATE.sub("\ufffd", text)
    return text
