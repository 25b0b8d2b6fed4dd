"""Recognising the columns from a sample of rows. Doubt about the text or the rating is an error."""

import shlex
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace

import numpy as np

from ...errors import LaraError
from ...text.sections import CONS, PROS
from .agreement import text_tones
from .cells import Row, as_mapping
from .chunks import review_texts
from .column_names import POSSIBLE, ROLES, USUAL, is_decoy, is_person, is_trait, name_fit, side_of
from .columns import ColumnRoles, ReadOptions
from .dates import read_dates
from .item_column import item_columns
from .rating_column import choose_rating
from .row_sample import RowSample
from .text_columns import body_columns, title_column

LANGUAGE = "lang", "language"  # to group by, even where no column holds it
HEARD_ROWS = 400


def choose_columns(rows: Sequence[Row], options: ReadOptions, name: str) -> ColumnRoles:
    sample, hints = RowSample(rows, name), []
    text, sides = _texts(sample, options)
    known = tuple(_known(sample, entry) for entry in options.aspect_ratings)
    keep = tuple(
        (asked, sample.find(asked, "--group-by"))
        for asked in options.keep
        if asked not in LANGUAGE or asked in sample.columns
    )
    chosen: dict[str, str | None] = {}
    for role in ROLES[1:]:
        if asked := getattr(options, role):
            declined = asked == "none" and asked not in sample.columns
            chosen[role] = None if declined else sample.find(asked, f"--{role}")

    def free() -> list[str]:
        taken = {*text, *chosen.values(), *(column for _, column in known)}
        return [column for column in sample.columns if column not in taken]

    def settle(role: str, found: list[str], unused: Sequence[str] = ()) -> None:
        chosen[role] = found[0] if len(found) == 1 else None
        if len(found) > 1:
            hints.append(f"No {role} is read, as several columns could be it. {sample.offer(role, found)}")
        elif unused and not found:
            hints.append(f"No {role} is read, though a column may be one. {sample.offer(role, list(unused))}")

    if "id" not in chosen:
        settle("id", sample.exact(free(), "id") or sample.fitting(free(), "id", USUAL))
    if "item" not in chosen:
        grouped = [column for _, column in keep if not name_fit(column, "item")]
        titles = [title_column(sample, free(), None, options.lang)]
        settle("item", *item_columns(sample, [c for c in free() if c not in grouped + titles]))
    if "date" not in chosen:
        found, unread = _dates(sample, free(), chosen["item"])
        settle("date", found)
        for column in unread if not found else ():
            hints.append(
                f"No date is read from {column!r}, which holds {sample.filled(column)[0]!r:.40}. Write dates "
                "as 2024-12-31."
            )
    title = None if options.text else title_column(sample, free(), chosen["item"], options.lang)
    columns = ColumnRoles((title, *text) if title else text, known=known, keep=keep, sides=sides, title=title)
    if "rating" not in chosen:
        tones, step = np.full(len(rows), np.nan), -(-len(rows) // HEARD_ROWS)
        tones[::step] = text_tones([text for text, _ in review_texts(rows[::step], columns)], options.lang)
        chosen["rating"], hint, is_unrelated = choose_rating(sample, free(), chosen["item"], tones)
        columns = replace(columns, rating_is_unrelated=is_unrelated)
        hints += [hint] if hint else []
    people = [column for column in free() if is_person(column) and sample.is_flat(column)]
    author = max(people, key=sample.distinct, default=None)
    return replace(columns, **chosen, author=author, hints=tuple(hints))  # type: ignore[arg-type]


def _texts(sample: RowSample, options: ReadOptions) -> tuple[tuple[str, ...], tuple[tuple[str, str], ...]]:
    """The columns of text, and the sides of those that have one."""
    given = {sample.find(c, f"--{side}"): side for side in (PROS, CONS) for c in getattr(options, side)}
    text = [sample.find(asked, "--text") for asked in options.text]
    if not text:
        with suppress(LaraError) if given else nullcontext():
            text = [column for column in body_columns(sample, options.lang) if column not in given]
    sides = {column: side for column in text if (side := side_of(column))} | given
    return tuple(dict.fromkeys([*text, *given])), tuple(sides.items())


def _dates(sample: RowSample, free: list[str], item: str | None) -> tuple[list[str], list[str]]:
    """The columns that could be the review's date, and those that are named like one but hold none."""

    def readable(column: str) -> float:
        return (~np.isnat(read_dates(sample.filled(column)[:50], "day first"))).sum()

    if exact := sample.exact(free, "date"):
        return exact, []
    named = sample.fitting(free, "date", POSSIBLE)
    unread = [column for column in named if sample.filled(column) and not readable(column)]
    found = [column for column in named if readable(column)] or [c for c in named if c not in unread]
    for column in free if not found else ():  # a bare number may be anything, and prose may mention a day
        cells = [str(cell) for cell in sample.filled(column)[:50]]
        written = cells and all(len(cell) < 40 and not cell.replace(".", "", 1).isdigit() for cell in cells)
        if written and not is_decoy(column) and not is_trait(column) and readable(column) > 0.9 * len(cells):
            found.append(column)
    usual = sample.fitting(found, "date", USUAL)
    return usual or [c for c in found if sample.distinct(c) < 2 or not sample.is_fixed_by(c, item)], unread


def _known(sample: RowSample, entry: str) -> tuple[str | None, str]:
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
