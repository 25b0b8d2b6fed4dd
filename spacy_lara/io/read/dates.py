"""Dates in their usual spellings. Whether 01/02/2024 is in January is never guessed."""

import datetime
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal

import numpy as np

Order = Literal["day first", "month first"]

_MONTH_NAMES = (  # how each month begins in English, German, French and Spanish
    "jan|ene", "feb|fev", "mar|mrz", "apr|avr|abr", "may|mai", "jun|juin",
    "jul|juil", "aug|aou|ago", "sep", "oct|okt", "nov", "dec|dez|dic",
)  # fmt: skip
_MONTH = rf"(?P<name>(?:{'|'.join(_MONTH_NAMES)})[a-z]*)\.?"
_DAY = r"(?<![\d:])(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_YEAR = r"(?P<year>\d{4})(?!\d)"
_SPELLINGS = [
    re.compile(pattern)
    for pattern in (
        rf"^{_YEAR} ?[-/.年] ?(?P<month>\d\d?)(?: ?[-/.月] ?(?P<day>\d\d?))?(?!\d)",
        r"^(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?:$|t|[012]\d{5}$)",
        rf"{_DAY}(?: de |[-/ ]?){_MONTH}(?: de |,? |[-/]?)(?P<year>\d{{4}}|\d\d)(?![\d:])",
        rf"\b{_MONTH}[- ]{_DAY},?(?: [\d:]{{8}}(?: \S+)?)?[- ]{_YEAR}",
        rf"\b{_MONTH}(?: de|,)? {_YEAR}",
    )
]
_ISO = re.compile(r"\d{4}-\d\d-\d\d")
# With dashes the year needs four digits, as 24-01-02 may begin with it.
_NUMERIC = re.compile(r"(?<![\d/.:-])(\d\d?)([-/. ]) ?(\d\d?)(?:\2|,) ?(\d{4}|(?<!-)\d\d)(?![\d:])")
_UNIX_EPOCH = datetime.date(1970, 1, 1).toordinal()
_EXCEL_EPOCH = datetime.date(1899, 12, 30).toordinal() - _UNIX_EPOCH
_NAT = np.iinfo(np.int64).min


def read_dates(cells: Sequence[Any], order: Order | None) -> np.ndarray:
    """The day as written, in the writer's own time zone. With no order, 01/02/2024 is NaT."""
    texts = list(map(str, cells))
    days = {text: _day_number(text[:10] if _ISO.match(text) else text[:100], order) for text in set(texts)}
    return np.array([days[text] for text in texts], dtype=np.int64).view("datetime64[D]")


def possible_orders(cells: Iterable[Any]) -> set[Order]:
    """The orders that some date can only be read in."""
    orders: set[Order] = set()
    for match in filter(None, map(_NUMERIC.search, set(map(str, cells)))):
        first, second = int(match[1]), int(match[3])
        if second <= 12 < first <= 31:
            orders.add("day first")
        elif first <= 12 < second <= 31:
            orders.add("month first")
    return orders


def needs_order(cell: Any) -> bool:
    text = str(cell)[:100]
    return _day_number(text, None) == _NAT != _day_number(text, "day first")


@lru_cache(maxsize=20_000)
def _day_number(cell: str, order: Order | None) -> int:
    text = " ".join(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", cell)).lower().split())
    for spelling in _SPELLINGS:
        if match := spelling.search(text):
            parts = match.groupdict()
            month = parts.get("month") or next(
                number for number, names in enumerate(_MONTH_NAMES, 1) if re.match(names, parts["name"])
            )
            return _days(parts["year"], int(month), int(parts.get("day") or 1))
    if match := _NUMERIC.search(text):
        first, second = int(match[1]), int(match[3])
        if first > 12 or first == second:
            order = "day first"
        elif second > 12:
            order = "month first"
        elif order is None and match[2] == ".":  # no country writes the month first with dots
            order = "day first"
        if order is None:
            return _NAT
        return _days(match[4], second, first) if order == "day first" else _days(match[4], first, second)
    return _counted_days(float(text)) if re.fullmatch(r"\d{5,19}(\.\d+)?", text) else _NAT


def _days(year: str, month: int, day: int) -> int:
    century = 0 if len(year) == 4 else 2000 if int(year) < 70 else 1900
    try:
        return datetime.date(century + int(year), month, day).toordinal() - _UNIX_EPOCH
    except ValueError:
        return _NAT


def _counted_days(number: float) -> int:
    """A spreadsheet's day number, or Unix time in any unit: between 1980 and 2100 they cannot be confused."""
    readings = [number + _EXCEL_EPOCH] + [number / (86_400 * 1000**power) for power in range(4)]
    return next((int(days) for days in readings if 3_652 <= days < 47_482), _NAT)
