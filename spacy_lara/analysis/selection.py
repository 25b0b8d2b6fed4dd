"""Which rows of reviews.jsonl stand behind a count. The report's selection.js has the same rules."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd
import regex

from ..core.arrays import objects
from ..errors import LaraError
from ..text.markup import mask_markup
from ..text.sections import without_reply
from .binning import MISSING, coarsened, grouped, one_spelling
from .ledger import term_form
from .saved_rows import Row, complete_analysis, read_rows, reviews_in

STANCES = {"praise": 1, "complaint": -1}
_UNSEARCHED = regex.compile(r"[\p{M}'’‘`ʼ\u200d]")
_ALIKE = str.maketrans({"ς": "σ", "ß": "ss", "ı": "i", "ø": "o", "ł": "l"})


def shown_text(text: str) -> str:
    """The review as it is shown and searched: with no markup and no owner's reply. Offsets stay true."""
    return mask_markup(without_reply(text))


def searchable(text: str) -> str:
    """Without case, accents or apostrophes."""
    if text.isascii():
        return text.lower().replace("'", "").replace("`", "")
    return _UNSEARCHED.sub("", unicodedata.normalize("NFKD", text.replace("´", "")).lower()).translate(_ALIKE)


@dataclass
class Selection:
    """All that is given must hold."""

    item: Any = None
    aspect: str | None = None
    theme: int | None = None
    stance: str | None = None
    since: Any = None
    until: Any = None
    contains: str | None = None
    stars: str | float | None = None
    lang: str | None = None
    term: str | None = None
    group: Mapping[str, str] = field(default_factory=dict)
    unseen: bool = False

    def rows(self, folder: Path) -> Iterator[Row]:
        """In the input's order, without copies. A bad selection fails at once, not at the first row."""
        with complete_analysis(folder):
            tests = list(self._tests(folder))
            next(read_rows(reviews_in(folder)))
        return (row for row in _originals(folder) if all(test(row) for test in tests))

    def _tests(self, folder: Path) -> Iterator[Callable[[Row], Any]]:
        if self.item is not None:
            _check("item", str(self.item), [row["item"] for row in read_rows(folder / "items.jsonl")])
            yield lambda row: row["item"] == str(self.item)
        if self.stance is not None:
            _check("stance", self.stance, list(STANCES))
        if self.theme is not None:
            sides = {row["theme"]: row["side"] for row in read_rows(folder / "themes.jsonl")}
            _check("theme", self.theme, sorted(sides))
            on_side = bool(self.aspect) or self.stance in (None, sides[self.theme])
            yield lambda row: on_side and self.theme in (row["themes"] or ())
        if self.aspect is not None:
            _check("aspect", self.aspect, list(next(read_rows(folder / "items.jsonl"))["aspect_mentions"]))
        if self.aspect or self.term or self.stance and self.theme is None:
            if "aspect_stances" not in next(read_rows(reviews_in(folder))):
                raise LaraError(f"The analysis in {folder} is too old to have stances. Run analyze again.")
            yield self._takes_stance
        if self.since is not None or self.until is not None:
            first, last = _day(self.since, "start") or "0", _day(self.until, "end") or "a"
            yield lambda row: first <= (row["date"] or "") <= last
        if self.stars is not None:
            low, high = _star_range(self.stars)
            yield lambda row: row["rating"] is not None and low <= row["rating"] <= high
        if self.lang is not None:
            yield lambda row: row.get("lang") == self.lang
        if self.unseen:
            if "unseen" not in next(read_rows(reviews_in(folder))):
                raise LaraError(f"The analysis in {folder} had no --previous one, so no review is --unseen.")
            yield lambda row: row["unseen"]
        for column, value in self.group.items():
            yield _in_group(folder, column, str(value))
        if words := searchable(self.contains or "").split():
            yield lambda row: all(
                map(searchable(f"{row['item'] or ''} {shown_text(row['text'])}").__contains__, words)
            )

    def _takes_stance(self, row: Row) -> bool:
        stances = {
            aspect: stance
            for aspect, stance in (row["aspect_stances"] or {}).items()
            if self.aspect in (None, aspect) and STANCES.get(self.stance or "", stance) == stance
        }
        if not self.term:
            return bool(stances)
        return any(
            stances.get(pair["aspect"], 0) * pair["polarity"] > 0
            and term_form(pair["term"]) == term_form(self.term)
            for pair in row["opinions"] or ()
        )


def _originals(folder: Path) -> Iterator[Row]:
    return (row for row in read_rows(reviews_in(folder)) if row.get("repeat_of") is None)


def _check(name: str, value: Any, known: list[Any]) -> None:
    if value not in known:
        some = ", ".join(str(each) for each in known[:12] if each is not None) + ", …" * (len(known) > 12)
        raise LaraError(
            f"The analysis has no {name} {value!r}. " + (f"Choose from: {some}." if some else "It has none.")
        )


def _day(date: Any, end: str) -> str | None:
    """The first or last day of a year, a month or a day."""
    if date is None:
        return None
    try:
        if found := re.match(r"\d{4}(-\d\d){0,2}(?=$|[ T])", str(date)):
            return str(pd.Period(found[0]).asfreq("D", end))
    except ValueError:
        pass
    raise LaraError(f"{date} is not a date. Write it as 2024-07-31, 2024-07 or 2024.")


def _star_range(stars: str | float) -> tuple[float, float]:
    low, _, high = str(stars).partition("..")
    try:
        return float(low), float(high or low)
    except ValueError:
        raise LaraError(f"Write --stars as a number or a range, such as 1 or 1..2, not {stars}.") from None


def _in_group(folder: Path, column: str, value: str) -> Callable[[Row], bool]:
    """`value` is one of the column's own, or the name of one of the report's groups, such as a band."""
    _check("--group-by column", column, list(next(read_rows(reviews_in(folder))).get("groups", {})))
    labels = [row["groups"][column] for row in _originals(folder)]
    codes, _, groups = grouped(one_spelling(coarsened(labels)))
    names = objects(groups)[codes]
    wanted = {
        label
        for label, name in zip(labels, names, strict=True)
        if value.casefold() in (name.casefold(), (label or MISSING).casefold())
    }
    _check(column, value, [value] if wanted else list(dict.fromkeys(names)))
    return lambda row: row["groups"][column] in wanted
