"""One pass over one file, which keeps only counts."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

import numpy as np

from ...errors import LaraError
from .cells import Row, column_values, is_filler
from .chunks import cut, known_cells
from .column_choice import choose_columns
from .columns import ColumnRoles, ReadOptions
from .dates import Order, needs_order, possible_orders, read_dates
from .formats import Input
from .limits import MAX_REVIEW_CHARACTERS
from .stars import Rating, parse_rating

SAMPLE_ROWS = 500
FIRST_ROWS = 5
_GARBLED = re.compile("\ufffd|Ã[\x80-\xbf]|â€")  # a lost byte, or UTF-8 taken for Windows-1252


@dataclass
class RowCount:
    """How many rows have some trait, and the first of them."""

    count: int = 0
    first: list[int] = field(default_factory=list)

    def add(self, rows: Iterable[int], offset: int, count: int | None = None) -> None:
        rows = list(rows)
        self.count += len(rows) if count is None else count
        self.first = sorted(self.first + [offset + row for row in rows[:FIRST_ROWS]])[:FIRST_ROWS]


@dataclass
class FileProfile:
    columns: ColumnRoles
    rows: int = 0
    traits: defaultdict[str, RowCount] = field(default_factory=lambda: defaultdict(RowCount))
    ratings: defaultdict[Rating, RowCount] = field(default_factory=lambda: defaultdict(RowCount))
    known: Counter[Rating] = field(default_factory=Counter)
    aspects: dict[str, None] = field(default_factory=dict)  # an ordered set
    orders: set[Order] = field(default_factory=set)

    def rating_counts(self) -> Counter[Rating]:
        return Counter({rating: tally.count for rating, tally in self.ratings.items()})


def profile_file(file: Input, options: ReadOptions) -> FileProfile:
    rows = file.rows()
    sample = list(islice(rows, SAMPLE_ROWS))
    if not sample:
        return FileProfile(ColumnRoles())
    seen: set[str] = set().union(*sample)
    newcomers: list[Row] = []

    def watched(rows: Iterable[Row]) -> Iterator[Row]:
        """A JSON record far past the sample may bring a new column."""
        for row in rows:
            if not seen.issuperset(row) and len(newcomers) < SAMPLE_ROWS:
                seen.update(row)
                newcomers.append(row)
            yield row

    try:
        columns = choose_columns(sample, options, file.name)
    except LaraError:
        profile = None
        deque(watched(islice(rows, 100 * SAMPLE_ROWS)), maxlen=0)
    else:
        profile = _count(chain(sample, watched(rows)), columns, file.name)
    if newcomers or profile is None:
        columns = choose_columns(sample + newcomers, options, file.name)
    return profile if profile and profile.columns == columns else _count(file.rows(), columns, file.name)


def _count(rows: Iterator[Row], columns: ColumnRoles, name: str) -> FileProfile:
    profile = FileProfile(columns)
    for chunk, texts in cut(rows, columns):
        _count_texts(profile, texts, name)
        _count_ratings(profile, chunk)
        if columns.date:
            _count_dates(profile, column_values(chunk, columns.date))
        profile.rows += len(chunk)
    return profile


def _count_texts(profile: FileProfile, texts: list[str], name: str) -> None:
    longest = max(texts, key=len)
    if len(longest) > MAX_REVIEW_CHARACTERS:
        raise LaraError(
            f"Review {profile.rows + texts.index(longest) + 1:,} of {name} has {len(longest):,} characters, "
            f"and the limit is {MAX_REVIEW_CHARACTERS:,}. Split or remove it."
        )
    profile.traits["blank"].add((index for index, text in enumerate(texts) if not text), profile.rows)
    garbled = (
        index
        for index, text in enumerate(texts)
        if not text.isascii() and ("\ufffd" in text or "Ã" in text or "€" in text) and _GARBLED.search(text)
    )
    profile.traits["garbled"].add(garbled, profile.rows)


def _count_ratings(profile: FileProfile, rows: list[Row]) -> None:
    for aspect, cells in known_cells(rows, profile.columns).items():
        profile.aspects[aspect] = None
        if profile.columns.rating is None:  # known aspect ratings then show the scale
            profile.known.update(filter(None, map(parse_rating, cells)))
    groups = defaultdict(list)
    for index, cell in enumerate(column_values(rows, profile.columns.rating)):
        groups[parse_rating(cell) or ("unrated" if is_filler(cell) else "unreadable")].append(index)
    for key, indices in groups.items():
        if isinstance(key, str):
            tally = profile.traits[key]
        else:  # rounded, so that continuous scores make few tallies
            tally = profile.ratings[Rating(round(key.value, 2), key.out_of)]
        tally.add(indices, profile.rows)


def _count_dates(profile: FileProfile, cells: list[object]) -> None:
    unread = np.isnat(read_dates(cells, None))
    profile.orders |= possible_orders(cells)
    written = [index for index in np.flatnonzero(unread).tolist() if not is_filler(cells[index])]
    profile.traits["two-way date"].add((i for i in written if needs_order(cells[i])), profile.rows)
    profile.traits["bad date"].add((i for i in written if not needs_order(cells[i])), profile.rows)
