"""What one cell means as text or as a label, whichever format it came from."""

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import ftfy
import msgspec
import numpy as np
import pandas as pd

Row = dict[str, Any]

_ABSENT = frozenset({"", "null", "nan", "n/a", "#n/a", "<na>", "\\n", "-", "–", "—"})
_FILLERS = _ABSENT | {"none", "na", "nil", "n.a", "--", "no negative", "no positive"}
_FILLER_LENGTH = max(map(len, _FILLERS)) + 2
# ftfy is slow, and needs two characters of a one-byte encoding.
_SEVERAL_BYTES = re.compile(r"[\xa1-\u25ff](?:[\x80-\u25ff\uf8ff-\ufffd]|(?<=[ÂÃ]))")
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
    if isinstance(value, float | np.floating):
        return math.isnan(value)
    return value is None or value is pd.NA or value is pd.NaT


def is_filler(value: Any) -> bool:
    """Whether the cell is empty, or holds only a word that exports put in place of nothing."""
    if not isinstance(value, str):
        return is_missing(value)
    stripped = value.strip()
    return len(stripped) < _FILLER_LENGTH and stripped.lower().rstrip(".") in _FILLERS


def as_text(value: Any) -> str:
    if type(value) is str:
        return "" if len(value.strip()) < _FILLER_LENGTH and is_filler(value) else value
    if isinstance(value, list | tuple | np.ndarray):  # scrapers save a review as its paragraphs
        return "\n".join(filter(None, map(as_text, value)))
    if is_missing(value):
        return ""
    return as_text(value.decode(errors="replace") if isinstance(value, bytes) else str(_whole(value)))


def as_label(value: Any) -> str | None:
    """An item's name. A spreadsheet's 7.0 and a CSV file's "7" are the same item."""
    if type(value) is str:
        return _label(value)
    return None if is_missing(value) else _label(str(_whole(value)))


@lru_cache(maxsize=4096)
def _label(text: str) -> str | None:
    label = " ".join(unicodedata.normalize("NFC", repaired(text)).split())
    return None if label.lower() in _ABSENT else encodable(label)


def as_id(value: Any, position: Any) -> Any:
    """A string or an integer; `position` for an empty cell."""
    if type(value) is str:
        return encodable(value.strip()) or position
    if is_missing(value):
        return position
    value = _whole(value)
    return value if type(value) is int else str(value)


def _whole(value: Any) -> Any:
    is_whole = isinstance(value, np.integer) or isinstance(value, float) and value.is_integer()
    return int(value) if is_whole else value


def as_mapping(value: Any) -> dict[str, Any] | None:
    """A mapping, which a CSV cell holds as JSON or as pandas prints a dict."""
    if isinstance(value, str) and value.lstrip().startswith("{"):
        text = value if '"' in value else value.replace("'", '"')
        try:
            return msgspec.json.decode(re.sub(r": ?(None|nan|NaN)\b", ":null", text))
        except msgspec.DecodeError:
            return None
    return value if isinstance(value, dict) else None


def repaired(text: str) -> str:
    """Undo UTF-8 that was read in another encoding, as in "cafÃ©"."""
    return ftfy.fix_encoding(text) if not text.isascii() and _SEVERAL_BYTES.search(text) else text


def encodable(text: str) -> str:
    """Replace halves of an emoji, which JSON escapes can hold and UTF-8 cannot."""
    try:
        if not text.isascii():
            text.encode()
    except UnicodeEncodeError:
        return _SURROGATE.sub("\ufffd", text)
    return text
