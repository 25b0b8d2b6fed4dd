"""One pass over one file, which keeps only counts."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any

import numpy as np

from ...errors import LaraError
from .agreement import text_tones
from .cells import Row, column_values, is_filler
from .chunks import cut, known_cells
from .column_choice import choose_columns
from .columns import ColumnRoles, ReadOptions
from .dates import NUMERIC_DATE, OrderEvidence, date_fault, read_dates
from .formats import Input
from .limits import MAX_REVIEW_CHARACTERS
from .repeats import Signatures
from .stars import Rating, parse_rating

SAMPLE_ROWS = 2000
HEARD_PER_RATING = 100
FIRST_ROWS = 5

MapFiles = Callable[[Callable[[Input], Any], list[Input]], Iterable[Any]]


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
    name: str
    columns: ColumnRoles
    rows: int = 0
    characters: int = 0
    traits: defaultdict[str, RowCount] = field(default_factory=lambda: defaultdict(RowCount))
    ratings: defaultdict[Rating, RowCount] = field(default_factory=lambda: defaultdict(RowCount))
    tones: dict[Rating, list[float]] = field(default_factory=dict)  # of the first reviews at each rating
    known: Counter[Rating] = field(default_factory=Counter)
    aspects: dict[str, None] = field(default_factory=dict)  # an ordered set
    dates: defaultdict[str, RowCount] = field(default_factory=lambda: defaultdict(RowCount))  # in doubt
    orders: OrderEvidence = field(default_factory=OrderEvidence)
    signatures: list[Signatures] = field(default_factory=list)
    newcomers: list[Row] = field(default_factory=list)  # JSON records past the sample, with new columns

    def rating_counts(self) -> Counter[Rating]:
        return Counter({rating: tally.count for rating, tally in self.ratings.items()})


def profile_files(files: list[Input], options: ReadOptions, map_files: MapFiles) -> list[FileProfile]:
    """Files with the same columns come from the same export, so they share one choice of columns."""
    share = max(SAMPLE_ROWS // len(files), FIRST_ROWS)
    samples = list(map_files(partial(first_rows, count=share), files))
    exports = defaultdict(list)
    for place, sample in enumerate(samples):
        exports[frozenset().union(*sample)].append(place)
    profiles = [FileProfile(file.name, ColumnRoles()) for file in files]
    for seen, places in exports.items():
        if rows := [row for place in places for row in samples[place]]:
            found = _profile_export([files[place] for place in places], rows, seen, options, map_files)
            for place, profile in zip(places, found, strict=True):
                profiles[place] = profile
    return profiles


def first_rows(file: Input, count: int) -> list[Row]:
    return list(islice(file.rows(), count))


def _profile_export(
    files: list[Input], sample: list[Row], seen: frozenset[str], options: ReadOptions, map_files: MapFiles
) -> list[FileProfile]:
    def count(columns: ColumnRoles) -> list[FileProfile]:
        heard = max(HEARD_PER_RATING // len(files), FIRST_ROWS)
        return list(
            map_files(partial(_count, columns=columns, seen=seen, lang=options.lang, heard=heard), files)
        )

    profiles: list[FileProfile] = []
    newcomers: list[Row] = []
    try:
        columns = choose_columns(sample, options, files[0].name)
    except LaraError:
        deque(_watched(islice(files[0].rows(), 25 * SAMPLE_ROWS), set(seen), newcomers), maxlen=0)
        if not newcomers:
            raise
    else:
        profiles = count(columns)
        newcomers = [row for profile in profiles for row in profile.newcomers]
    if newcomers:
        columns = choose_columns(sample + newcomers, options, files[0].name)
    return profiles if profiles and profiles[0].columns == columns else count(columns)


def _watched(rows: Iterable[Row], seen: set[str], newcomers: list[Row]) -> Iterator[Row]:
    for row in rows:
        if not seen.issuperset(row) and len(newcomers) < SAMPLE_ROWS:
            seen.update(row)
            newcomers.append(row)
        yield row


def _count(file: Input, columns: ColumnRoles, seen: frozenset[str], lang: str, heard: int) -> FileProfile:
    profile = FileProfile(file.name, columns)
    for chunk, sided in cut(_watched(file.rows(), set(seen), profile.newcomers), columns):
        texts = [text for text, _ in sided]
        _count_texts(profile, texts, file.name)
        _hear(profile, _count_ratings(profile, chunk), texts, lang, heard)
        if columns.date:
            _count_dates(profile, column_values(chunk, columns.date))
        profile.signatures.append(Signatures.of(chunk, texts, columns))
        profile.rows += len(chunk)
    return profile


def _count_texts(profile: FileProfile, texts: list[str], name: str) -> None:
    profile.characters += sum(map(len, texts))
    longest = max(texts, key=len)
    if len(longest) > MAX_REVIEW_CHARACTERS:
        raise LaraError(
            f"Review {profile.rows + texts.index(longest) + 1:,} of {name} has {len(longest):,} characters, "
            f"and the limit is {MAX_REVIEW_CHARACTERS:,}. Split or remove it."
        )
    profile.traits["blank"].add((index for index, text in enumerate(texts) if not text), profile.rows)
    profile.traits["garbled"].add(
        (index for index, text in enumerate(texts) if "\ufffd" in text), profile.rows
    )


def _count_ratings(profile: FileProfile, rows: list[Row]) -> dict[Rating, list[int]]:
    """Returns the rows at each rating."""
    for aspect, cells in known_cells(rows, profile.columns).items():
        profile.aspects[aspect] = None
        if profile.columns.rating is None:  # known aspect ratings then show the scale
            profile.known.update(filter(None, map(parse_rating, cells)))
    rated, others = defaultdict(list), defaultdict(list)
    for index, cell in enumerate(column_values(rows, profile.columns.rating)):
        if rating := parse_rating(cell):  # rounded, so that continuous scores make few tallies
            rated[Rating(round(rating.value, 2), rating.out_of)].append(index)
        else:
            others["unrated" if is_filler(cell) else "unreadable"].append(index)
    for trait, indices in others.items():
        profile.traits[trait].add(indices, profile.rows)
    for rating, indices in rated.items():
        profile.ratings[rating].add(indices, profile.rows)
    return rated


def _hear(
    profile: FileProfile, rated: dict[Rating, list[int]], texts: list[str], lang: str, most: int
) -> None:
    """Draw by rating, since a file may be sorted by it."""
    most = max(1, most * 10 // max(len(profile.ratings), 10))
    drawn = [
        (rating, texts[index])
        for rating, indices in rated.items()
        for index in indices[: max(most - len(profile.tones.setdefault(rating, [])), 0)]
    ]
    tones = text_tones([text for _, text in drawn], lang) if drawn else ()
    for (rating, _), tone in zip(drawn, tones, strict=True):
        profile.tones[rating].append(tone)


def _count_dates(profile: FileProfile, cells: list[object]) -> None:
    profile.orders += OrderEvidence.of(cells)
    for index in np.flatnonzero(np.isnat(read_dates(cells, None))).tolist():
        if not is_filler(cell := cells[index]):
            numbers = NUMERIC_DATE.search(str(cell))  # the order of the whole input may yet settle these
            tally = profile.dates[numbers[0]] if numbers else profile.traits[str(date_fault(cell, None))]
            tally.add([index], profile.rows)
