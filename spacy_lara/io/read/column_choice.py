"""Recognising the columns from a sample of rows. Doubt about the text or the rating is an error."""

import shlex
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ...errors import LaraError
from .cells import Row, as_label, as_mapping, as_text, column_values, is_filler
from .column_names import EXACT, POSSIBLE, ROLES, USUAL, is_average, is_decoy, is_key, name_fit, name_words
from .columns import ColumnRoles, ReadOptions
from .dates import read_dates
from .stars import mostly_ratings, parse_rating

_PROSE_WORDS = 4


def choose_columns(rows: Sequence[Row], options: ReadOptions, name: str) -> ColumnRoles:
    sample = _Sample(rows, name)
    text = tuple(dict.fromkeys(sample.find(asked, "--text") for asked in options.text)) or (_text(sample),)
    known = tuple(_known(sample, entry) for entry in options.aspect_ratings)
    chosen: dict[str, str | None] = {}
    for role in ROLES[1:]:
        if asked := getattr(options, role):
            declined = asked == "none" and asked not in sample.columns
            chosen[role] = None if declined else sample.find(asked, f"--{role}")
    hints = []
    for role in [role for role in ("item", "id", "date", "rating") if role not in chosen]:
        taken = {*text, *chosen.values(), *(column for _, column in known)}
        free = [column for column in sample.columns if column not in taken]
        found = (
            _ratings(sample, free, chosen.get("item")) if role == "rating" else _others(sample, free, role)
        )
        if len(found) == 1:
            chosen[role] = found[0]
        elif found and role == "rating":
            raise LaraError(
                f"{name} has several columns that could be the overall rating. {sample.offer(role, found)} "
                "To use no rating, pass --rating none."
            )
        elif found:
            hints.append(f"No {role} is read, as several columns could be it. {sample.offer(role, found)}")
        elif role == "rating" and (doubtful := [c for c in free if _may_rate(sample, c)]):
            hints.append(_rating_hint(sample, doubtful, chosen.get("item")))
    keep = tuple((asked, sample.find(asked, "--group-by")) for asked in options.keep)
    return ColumnRoles(text, **chosen, known=known, keep=keep, hints=tuple(hints))


def _column_names(row: Row, depth: int = 2) -> Iterator[str]:
    for key, value in row.items():
        yield str(key)
        if isinstance(value, dict) and depth:
            yield from (f"{key}.{inner}" for inner in _column_names(value, depth - 1))


class _Sample:
    def __init__(self, rows: Sequence[Row], name: str) -> None:
        self.rows, self.name = rows, name
        self.columns = list(dict.fromkeys(column for row in rows for column in _column_names(row)))
        self.listing = ", ".join(column[:40] for column in self.columns[:60])
        self._filled: dict[str, list[Any]] = {}

    def filled(self, column: str) -> list[Any]:
        if column not in self._filled:
            self._filled[column] = [cell for cell in column_values(self.rows, column) if not is_filler(cell)]
        return self._filled[column]

    def labels(self, column: str) -> list[str | None]:
        return list(map(as_label, column_values(self.rows, column)))

    def is_flat(self, column: str) -> bool:
        firsts = (cell[0] if isinstance(cell, list) and cell else cell for cell in self.filled(column))
        return not any(isinstance(cell, dict) for cell in firsts)

    def fitting(self, columns: list[str], role: str, at_least: int) -> list[str]:
        return [column for column in columns if name_fit(column, role) >= at_least and self.is_flat(column)]

    def words_a_cell(self, column: str) -> float:
        """0 for numbers. Scripts without spaces count a word for every two characters."""
        cells = self.filled(column)[:100]
        if mostly_ratings(cells) or not self.is_flat(column):
            return 0
        texts = [as_text(cell) for cell in cells]
        counts = [max(len(text.split()), sum(c >= "\u0e00" for c in text[:40]) / 2) for text in texts]
        return sum(counts) / len(counts)

    def find(self, asked: str, option: str) -> str:
        alike = [
            column for column in self.columns if "".join(name_words(column)) == "".join(name_words(asked))
        ]
        if asked not in self.columns and len(alike) != 1:
            raise LaraError(f"{self.name} has no column {asked!r}. Give {option} one of: {self.listing}.")
        return asked if asked in self.columns else alike[0]

    def offer(self, role: str, columns: list[str]) -> str:
        def example(column: str) -> str:
            text = " ".join(as_text(next(iter(self.filled(column)), "")).split())
            return repr(text if len(text) <= 40 else f"{text[:40]}…")

        choices = ", ".join(f"--{role} {shlex.quote(c[:200])} ({example(c)})" for c in columns[:12])
        return f"Pass {'one or more' if role == 'text' else 'one'} of: {choices}."


def _exact(sample: _Sample, columns: list[str], role: str) -> list[str]:
    exact = sample.fitting(columns, role, EXACT)
    return [role] if role in exact else exact


def _text(sample: _Sample) -> str:
    if len(exact := _exact(sample, sample.columns, "text")) == 1:
        return exact[0]
    lengths = {column: sample.words_a_cell(column) for column in sample.columns}
    usual = sample.fitting(sample.columns, "text", USUAL)
    prose = [c for c in sample.columns if lengths[c] >= _PROSE_WORDS]
    # Single words under a usual name are labels if there is prose elsewhere, and else very short reviews.
    least = 2 if any(not name_fit(c, "title") and not is_decoy(c) for c in prose) else 1
    named = [c for c in usual if lengths[c] >= 2] or [c for c in usual if lengths[c] >= least]
    found = [c for c in sample.columns if c in named or c in prose and _rivals_text(sample, c, bool(named))]
    found = found or [c for c in usual if not sample.filled(c)][:1]
    if len(found) == 1:
        return found[0]
    if found:
        raise LaraError(f"{sample.name} has several columns of review text. {sample.offer('text', found)}")
    worded = sorted(filter(lengths.get, lengths), key=lengths.__getitem__, reverse=True)
    advice = sample.offer("text", prose or worded) if worded else f"Its columns are: {sample.listing}."
    raise LaraError(
        f"No column of {sample.name} has a usual name for review text. {advice} "
        "If the file has no header, add one, such as: text,rating"
    )


def _rivals_text(sample: _Sample, column: str, has_body: bool) -> bool:
    """Whether prose under a less usual name, such as "benefitsReview", may be the reviewer's own."""
    if (
        name_fit(column, "title")
        or name_fit(column, "date")
        or is_decoy(column)
        or len(name_words(column)) > 5
    ):
        return False
    if name_words(column) == ("description",):  # beside a body, it describes the product
        return not has_body
    return bool(name_fit(column, "text")) or "review" in name_words(column)


def _known(sample: _Sample, entry: str) -> tuple[str | None, str]:
    aspect, equals, asked = entry.partition("=")
    if equals and entry not in sample.columns:
        return aspect.strip(), sample.find(asked.strip(), "--aspect-ratings")
    column = sample.find(entry, "--aspect-ratings")
    cells = sample.filled(column)
    if cells and all(as_mapping(cell) is None for cell in cells):
        raise LaraError(
            f"The column {column!r} of {sample.name} does not map aspects to ratings. If it rates one "
            f"aspect, write --aspect-ratings {shlex.quote(f'ASPECT={column}')}."
        )
    return None, column


def _others(sample: _Sample, free: list[str], role: str) -> list[str]:
    """The columns that could be the item, the id or the date."""
    if exact := _exact(sample, free, role):
        return exact
    found = sample.fitting(free, role, POSSIBLE)
    if role == "date":
        dates = {c: read_dates(sample.filled(c)[:50], "day first") for c in found}
        found = [c for c in found if not np.isnat(dates[c]).all()] or [c for c in found if not len(dates[c])]
    found = sample.fitting(found, role, USUAL) or found
    if role == "item" and len(found) > 1:  # a hotel's name and its id say the same
        labels = [sample.labels(column) for column in found]
        if {len(set(column)) for column in labels} == {len(set(zip(*labels, strict=True)))}:
            return [min(found, key=is_key)]
    return found


def _ratings(sample: _Sample, free: list[str], item: str | None) -> list[str]:
    if exact := _exact(sample, free, "rating"):
        return exact
    named = [c for c in sample.fitting(free, "rating", POSSIBLE) if mostly_ratings(sample.filled(c))]
    named = [c for c in named if sample.filled(c)] or named
    named = [c for c in named if not (item and _holds_averages(sample, c, item))]
    graded = [c for c in named if not _is_flag(sample, c)] or named
    thumbs = [c for c in sample.fitting(free, "thumbs", USUAL) if sample.filled(c) and _is_flag(sample, c)]
    return sample.fitting(graded, "rating", USUAL) or (
        graded if len(graded) > 1 else [] if graded else thumbs
    )


def _is_flag(sample: _Sample, column: str) -> bool:
    return all(rating and rating.value in (0, 1) for rating in map(parse_rating, sample.filled(column)))


def _holds_averages(sample: _Sample, column: str, item: str) -> bool:
    """Whether it holds values such as 4.3, which never differ between the reviews of one item."""
    ratings = list(map(parse_rating, column_values(sample.rows, column)))
    items = sample.labels(item)
    fixed = len(set(zip(items, ratings, strict=True))) == len(set(items)) <= len(items) - 5
    return fixed and any(rating.value % 0.5 for rating in ratings if rating)


def _rating_hint(sample: _Sample, columns: list[str], item: str | None) -> str:
    averages = [c for c in columns if is_average(c) or item and _holds_averages(sample, c, item)]
    said = ["No column is plainly each review's own rating."]
    said += [
        f"{c!r} looks like an average for the item, not the reviewer's own rating." for c in averages[:3]
    ]
    if others := [c for c in columns if c not in averages]:
        return " ".join([*said, sample.offer("rating", others)])
    return " ".join([*said, f"If it is the reviewer's, pass --rating {shlex.quote(averages[0])}."])


def _may_rate(sample: _Sample, column: str) -> bool:
    named = any(name_fit(word, "rating") for word in name_words(column))
    return named and bool(sample.filled(column)) and mostly_ratings(sample.filled(column))
