"""The one way in: reviews from files, frames or rows, as a stream of chunks."""

import logging
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from ...core.scale import Scale
from ...errors import LaraError
from ...text.identification import commonest_language
from .chunks import Layout, Reviews, cut
from .columns import ColumnRoles, ReadOptions
from .dates import OrderEvidence, date_fault
from .file_profile import FileProfile, MapFiles, RowCount, profile_files
from .formats import Input
from .inputs import list_inputs
from .repeats import find_copies
from .scales import settle_marking
from .stars import Marking

logger = logging.getLogger(__name__)

_REMARKS = {
    "blank": "with no text",
    "copy": "copied from an earlier row, and counted once",
    "unrated": "unrated",
    "unreadable": "with an unreadable rating, taken as unrated",
    "outside": "rated outside {scale}, taken as unrated; --scale sets the scale",
    "two-way date": "undated, as day and month cannot be told apart; write dates as 2024-12-31",
    "bad date": "with an unreadable date",
    "future date": "undated, as the date lies in the future",
    "garbled": "with characters that could not be read; --encoding sets the encoding",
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
    def characters(self) -> int:
        return sum(file.profile.characters for file in self._files)

    @property
    def copies(self) -> int:
        return sum(len(file.layout.originals) for file in self._files)

    @property
    def rating_is_unrelated(self) -> bool:
        return any(file.profile.columns.rating_is_unrelated for file in self._files)

    @property
    def paths(self) -> list[Path]:
        return [file.input.content for file in self._files if isinstance(file.input.content, Path)]

    @property
    def has_items(self) -> bool:
        return any(file.profile.columns.item for file in self._files)

    def commonest_language(self) -> str:
        """Among the first reviews of the first files."""
        chunks = (next(part.chunks()).texts for part in self.parts()[:10])
        texts = [text for chunk in chunks for text in chunk[:: len(chunk) // 200 + 1] if text]
        return commonest_language(texts)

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
                if math.isnan(file.layout.marking.value(rating)):
                    traits.append(("outside", tally))
            for date, tally in file.profile.dates.items():
                traits.append((str(date_fault(date, file.layout.order)), tally))
            for trait, tally in traits:
                totals[trait].add(tally.first, file.first_row + 1, tally.count)
            totals["copy"].add(file.layout.originals, 1)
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
    map_files: MapFiles = map,
) -> ReviewSource:
    """Choose the columns and the scale, and count the rows.

    source: a file, a folder, "-" for standard input, a list of those, a pandas or polars frame, or an
        iterable of dicts, strings or Docs.
    usual_scale: a trained model's scale, used whenever the ratings may well be on it.
    map_files: runs each file's profile, in order; a pool's or a cluster's `map` will do.
    """
    inputs = list_inputs(source, tuple(options.named_columns()), options.encoding)
    profiles = profile_files(inputs, options, map_files)
    if not any(profile.rows for profile in profiles) and not isinstance(inputs[0].content, list):
        others = " and the other files hold" if len(inputs) > 1 else " holds"
        raise LaraError(f"{inputs[0].name}{others} no reviews. Check that the export finished.")
    marking = settle_marking(profiles, options, usual_scale)
    aspects = tuple(dict.fromkeys(aspect for profile in profiles for aspect in profile.aspects))
    originals = find_copies([chunk for profile in profiles for chunk in profile.signatures])
    copies = np.array(list(originals), int)
    export_orders: defaultdict[ColumnRoles, OrderEvidence] = defaultdict(OrderEvidence)
    for profile in profiles:
        export_orders[profile.columns] += profile.orders
    files, first_row = [], 0
    for file, profile in zip(inputs, profiles, strict=True):
        own = copies[slice(*copies.searchsorted([first_row, first_row + profile.rows]))].tolist()
        order = export_orders[profile.columns].order or profile.orders.order
        layout = Layout(
            profile.columns, marking, order, aspects, {row: originals[row] for row in own}, file.schema
        )
        files.append(_File(file, replace(profile, signatures=[], tones={}), first_row, layout))
        first_row += profile.rows
    _log_choices(files, marking)
    return ReviewSource(files, marking.scale)


def _log_choices(files: list[_File], marking: Marking) -> None:
    if encodings := dict.fromkeys(filter(None, (file.input.text_encoding for file in files))):
        logger.info("Encoding: %s. If that is wrong, set --encoding.", ", ".join(encodings))
    for columns in dict.fromkeys(file.profile.columns for file in files if file.profile.rows):
        logger.info("Columns: %s.", columns)
        for hint in columns.hints:
            logger.warning(hint)
    if marking.scale and marking.counts_down:
        logger.info(f"Ratings are turned round: in the results, {marking.scale.high:g} is the best.")
    elif marking.scale:
        logger.info("Ratings are on the scale %s. If that is wrong, set --scale.", marking.scale)
