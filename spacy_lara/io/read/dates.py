"""Dates in their usual spellings. Whether 01/02/2024 is in January is never guessed."""

import datetime
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, get_args

import numpy as np

Order = Literal["day first", "month first", "year first"]

_MONTH_NAMES = (  # how each month begins in English, German, French and Spanish
    "jan|ene", "feb|fev", "mar|mrz", "apr|avr|abr", "may|mai", "jun|juin",
    "jul|juil", "aug|aou|ago", "sep", "oct|okt", "nov", "dec|dez|dic",
)  # fmt: skip
MONTH = rf"(?P<name>(?:{'|'.join(_MONTH_NAMES)})[a-z]*)\.?"
_DAY = r"(?<![\d:])(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_YEAR = r"(?P<year>\d{4})(?!\d)"
_SPELLINGS = [
    re.compile(pattern)
    for pattern in (
        rf"^{_YEAR} ?[-/.年] ?(?P<month>\d\d?)(?: ?[-/.月] ?(?P<day>\d\d?))?(?!\d)",
        r"^(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?:$|t|[012]\d{5}$)",
        rf"{_DAY}(?: de |[-/ ]?){MONTH}(?: de |,? |[-/]?)(?P<year>\d{{4}}|\d\d)(?![\d:])",
        rf"\b{MONTH}[- ]{_DAY},?(?: [\d:]{{8}}(?: \S+)?)?[- ]{_YEAR}",
        rf"\b{MONTH}(?: de|,)? {_YEAR}",
    )
]
_ISO = re.compile(r"\d{4}-\d\d-\d\d")
NUMERIC_DATE = re.compile(r"(?<![\d/.:-])(\d\d?)([-/. ]) ?(\d\d?)(?:\2|,) ?(\d{4}|\d\d)(?![\d:])")
_UNIX_EPOCH = datetime.date(1970, 1, 1).toordinal()
_EXCEL_EPOCH = datetime.date(1899, 12, 30).toordinal() - _UNIX_EPOCH
_NAT = np.iinfo(np.int64).min


def read_dates(cells: Sequence[Any], order: Order | None) -> np.ndarray:
    """The day as written, in the writer's own time zone. With no order, 01/02/2024 is NaT. So is a day
    that has not yet come."""
    texts = list(map(str, cells))
    days = {text: _day_number(text[:10] if _ISO.match(text) else text[:100], order) for text in set(texts)}
    numbers = np.array([days[text] for text in texts], dtype=np.int64)
    return np.where(numbers > _tomorrow(), _NAT, numbers).view("datetime64[D]")


@dataclass
class OrderEvidence:
    """What dates such as 01/02/24 show of their order. Evidence adds up."""

    misfits: Counter[Order] = field(default_factory=Counter)  # dates that are impossible in each order
    firsts: set[int] = field(default_factory=set)  # the first and last numbers of those with a short year
    lasts: set[int] = field(default_factory=set)
    dashed: bool = False  # 24-01-02 begins with the year as often as not

    @classmethod
    def of(cls, cells: Iterable[Any]) -> "OrderEvidence":
        found = cls()
        for match in filter(None, map(NUMERIC_DATE.search, set(map(str, cells)))):
            if possible := [order for order, day in _readings(match).items() if day <= _tomorrow()]:
                found.misfits.update(order for order in get_args(Order) if order not in possible)
            if len(match[4]) == 2:
                found.firsts.add(int(match[1]))
                found.lasts.add(int(match[4]))
                found.dashed |= match[2] == "-"
        return found

    def __add__(self, other: "OrderEvidence") -> "OrderEvidence":
        return OrderEvidence(
            self.misfits + other.misfits,
            self.firsts | other.firsts,
            self.lasts | other.lasts,
            self.dashed or other.dashed,
        )

    @property
    def order(self) -> Order | None:
        possible = [order for order in get_args(Order) if not self.misfits[order]]
        if "year first" in possible and self.firsts:  # days vary more than years do
            first, last = (np.ptp(list(numbers)) for numbers in (self.firsts, self.lasts))
            if possible == ["year first"] or last > max(10, 2 * first):
                return "year first"
            if not self.dashed or first > max(10, 2 * last):
                possible.remove("year first")
        return possible[0] if len(possible) == 1 else None


def _readings(match: re.Match[str]) -> dict[Order, int]:
    first, second, last = match[1], match[3], match[4]
    readings: dict[Order, int] = {
        "day first": _days(last, int(second), int(first)),
        "month first": _days(last, int(first), int(second)),
        "year first": _days(first, int(second), int(last)) if len(first) == len(last) else _NAT,
    }
    return {order: day for order, day in readings.items() if day != _NAT}


def _tomorrow() -> int:
    """It is already that day somewhere."""
    return datetime.date.today().toordinal() + 1 - _UNIX_EPOCH


def date_fault(cell: Any, order: Order | None) -> str | None:
    """Why a filled cell gives no date."""
    text = str(cell)[:100]
    if (day := _day_number(text, order)) != _NAT:
        return "future date" if day > _tomorrow() else None
    orders = get_args(Order) if order is None else ()
    return "two-way date" if any(_day_number(text, other) != _NAT for other in orders) else "bad date"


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
    if match := NUMERIC_DATE.search(text):
        readings = _readings(match)
        if order in readings or order == "year first" and len(match[4]) == 2:
            return readings.get(order, _NAT)
        if order or match[2] != "-":  # few put a short year first, unless with dashes
            readings.pop("year first", None)
        if match[2] == "." and "day first" in readings:  # no country writes the month first with dots
            return readings["day first"]
        return min(readings.values()) if len(set(readings.values())) == 1 else _NAT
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
