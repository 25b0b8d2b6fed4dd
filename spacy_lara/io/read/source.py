"""The one way in: reviews from files, frames or rows, as a stream of chunks."""

import logging
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from ...core.scale import Scale
from ...errors import LaraError
from .chunks import Layout, Reviews, cut
from .columns import ColumnRoles, ReadOptions
from .dates import Order
from .file_profile import FileProfile, RowCount, profile_file
from .formats import Input
from .inputs import list_inputs
from .stars import Rating, choose_scale, on_scale

logger = logging.getLogger(__name__)

_REMARKS = {
    "blank": "with no text",
    "unrated": "unrated",
    "unreadable": "with an unreadable rating, taken as unrated",
    "outside": "rated outside {scale}, taken as unrated; --scale sets the scale",
    "two-way date": "undated, as day and month cannot be told apart; write dates as 2024-12-31",
    "bad date": "with an unreadable date",
    "garbled": "with garbled characters, from a stray byte or mixed encodings",
}


@dataclass(frozen=True)
class _File:
    input: Input
    profile: FileProfile
    first_row: int
    layout: Layout


@dataclass(frozen=True)
class ReviewSource:
    """Profiled input, which can be read any number of times."""

    _files: list[_File]
    scale: Scale | None

    @property
    def rows(self) -> int:
        return sum(file.profile.rows for file in self._files)

    @property
    def paths(self) -> list[Path]:
        return [file.input.content for file in self._files if isinstance(file.input.content, Path)]

    @property
    def has_items(self) -> bool:
        return any(file.profile.columns.item for file in self._files)

    def parts(self) -> list["ReviewSource"]:
        """One source a file. Together they give exactly this source's chunks."""
        return [replace(self, _files=[file]) for file in self._files if file.profile.rows]

    def chunks(self) -> Iterator[Reviews]:
        for file in self._files:
            position, columns = file.first_row, file.profile.columns
            for rows, texts in cut(file.input.rows(), columns):
                yield file.layout.read(rows, texts, position)
                position += len(rows)
            if position != file.first_row + file.profile.rows:
                raise LaraError(f"{file.input.name} changed while it was being read. Run the command again.")

    __iter__ = chunks

    def summary(self) -> str:
        """What was blank, unrated or unreadable. Rows count from 1 through the whole input, headers aside."""
        totals: defaultdict[str, RowCount] = defaultdict(RowCount)
        for file in self._files:
            traits = list(file.profile.traits.items())
            for rating, tally in file.profile.ratings.items():
                if math.isnan(on_scale(rating, self.scale)):
                    traits.append(("outside", tally))
            for trait, tally in traits:
                if not (trait == "two-way date" and file.layout.order):
                    totals[trait].add(tally.first, file.first_row + 1, tally.count)
        if not any(file.profile.columns.rating for file in self._files):
            totals.pop("unrated", None)
        return " ".join(
            _remark(totals[trait], remark.format(scale=self.scale))
            for trait, remark in _REMARKS.items()
            if totals[trait].count
        )


def _remark(tally: RowCount, remark: str) -> str:
    what, _, fix = remark.partition(";")
    plural = "s" if tally.count > 1 else ""
    rows = ", ".join(map(str, tally.first)) + (", …" if tally.count > len(tally.first) else "")
    return f"{tally.count:,} review{plural} {what} (row{plural} {rows}){';' if fix else ''}{fix}."


def open_reviews(
    source: Any,
    options: ReadOptions = ReadOptions(),  # noqa: B008 (frozen)
    *,
    usual_scale: Scale | None = None,
    map_files: Callable[[Callable[[Input], FileProfile], list[Input]], Iterable[FileProfile]] = map,
) -> ReviewSource:
    """Choose the columns and the scale, and count the rows.

    source: a file, a folder, "-" for standard input, a list of those, a pandas or polars frame, or an
        iterable of dicts, strings or Docs.
    usual_scale: a trained model's scale, used whenever the ratings may well be on it.
    map_files: runs each file's profile, in order; a pool's or a cluster's `map` will do.
    """
    inputs = list_inputs(source, tuple(options.named_columns()))
    profiles = list(map_files(partial(profile_file, options=options), inputs))
    if not any(profile.rows for profile in profiles) and not isinstance(inputs[0].content, list):
        others = " and the other files hold" if len(inputs) > 1 else " holds"
        raise LaraError(f"{inputs[0].name}{others} no reviews. Check that the export finished.")
    scale = options.scale or _shared_scale(inputs, profiles, usual_scale)
    aspects = tuple(dict.fromkeys(aspect for profile in profiles for aspect in profile.aspects))
    # Files with the same columns come from the same export.
    shared_orders: defaultdict[ColumnRoles, set[Order]] = defaultdict(set)
    for profile in profiles:
        shared_orders[profile.columns] |= profile.orders
    files, first_row = [], 0
    for file, profile in zip(inputs, profiles, strict=True):
        orders = profile.orders or shared_orders[profile.columns]
        order = next(iter(orders)) if len(orders) == 1 else None
        files.append(_File(file, profile, first_row, Layout(profile.columns, scale, order, aspects)))
        first_row += profile.rows
    _log_choices(profiles, scale)
    return ReviewSource(files, scale)


def _shared_scale(inputs: list[Input], profiles: list[FileProfile], usual: Scale | None) -> Scale | None:
    counts: Counter[Rating] = Counter()
    tops: dict[float, str] = {}
    for file, profile in zip(inputs, profiles, strict=True):
        own = profile.rating_counts() or profile.known
        counts.update(own)
        unstated = Counter({rating: count for rating, count in own.items() if not rating.out_of})
        if unstated.total() >= 100 and (scale := choose_scale(unstated, None)):
            tops.setdefault(scale.high, f"{file.name} is rated {scale}")
    if len(tops) > 1:
        raise LaraError(
            f"The files seem to be on different scales: {' but '.join(tops.values())}. Analyse them "
            f"separately or, if they do share a scale, state it, as in --scale 1-{max(tops):g}."
        )
    return choose_scale(counts, usual) if counts else None


def _log_choices(profiles: list[FileProfile], scale: Scale | None) -> None:
    choices = dict.fromkeys(profile.columns for profile in profiles if profile.rows)
    for columns in choices:
        logger.info("Columns: %s.", columns)
        for hint in columns.hints:
            logger.warning(hint)
    if scale:
        logger.info("Ratings are on the scale %s. If that is wrong, set --scale.", scale)
