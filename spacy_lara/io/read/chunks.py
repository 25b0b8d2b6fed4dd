"""One chunk of reviews, and how rows are cut into chunks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

import numpy as np
import pandas as pd

from ...core.scale import Scale
from .cells import Row, as_id, as_label, as_mapping, as_text, column_values, encodable
from .columns import ColumnRoles
from .dates import Order, read_dates
from .stars import read_ratings

CHUNK_CHARACTERS = 2_000_000
CHUNK_ROWS = 5_000


@dataclass(eq=False)
class Reviews:
    """Consecutive reviews from one file. Every list and array has one entry a review."""

    first_row: int  # position in the whole input, from 0
    ids: list[str | int]
    texts: list[str]  # "" when blank
    ratings: np.ndarray  # float64; NaN when unrated or out of scale
    items: list[str | None]
    dates: np.ndarray  # datetime64[D]; NaT when unknown
    known: dict[str, np.ndarray]  # aspect -> known ratings, like `ratings`
    rows: list[Row] = field(default_factory=list, repr=False)  # as read
    columns: ColumnRoles = field(default=ColumnRoles(), repr=False)

    def __len__(self) -> int:
        return len(self.texts)

    @cached_property
    def table(self) -> pd.DataFrame:
        """The user's own columns. Values keep their types: an id of 7 beside a gap does not become 7.0."""
        return pd.DataFrame(self.rows, dtype=object)

    def labels(self, column: str) -> list[str | None]:
        """The values of a column named in `ReadOptions.keep`, as text to group by."""
        return list(map(as_label, column_values(self.rows, dict(self.columns.keep)[column])))


def review_texts(rows: Sequence[Row], columns: ColumnRoles) -> list[str]:
    parts = [map(as_text, column_values(rows, column)) for column in columns.text]
    if len(parts) == 1:
        return list(parts[0])
    return ["\n".join(filter(None, map(str.strip, cells))) for cells in zip(*parts, strict=True)]


def cut(rows: Iterator[Row], columns: ColumnRoles) -> Iterator[tuple[list[Row], list[str]]]:
    """Chunks of rows with their texts."""
    chunk: list[Row] = []
    texts: list[str] = []
    size = 0
    while batch := list(islice(rows, 50)):
        for row, text in zip(batch, review_texts(batch, columns), strict=True):
            chunk.append(row)
            texts.append(text)
            size += len(text)
            if size >= CHUNK_CHARACTERS or len(chunk) == CHUNK_ROWS:
                yield chunk, texts
                chunk, texts, size = [], [], 0
    if chunk:
        yield chunk, texts


@dataclass(frozen=True)
class Layout:
    """What the profiles settled about how to read one file."""

    columns: ColumnRoles
    scale: Scale | None
    order: Order | None
    aspects: tuple[str, ...]  # with known ratings, anywhere in the input

    def read(self, rows: list[Row], texts: list[str], first_row: int) -> Reviews:
        columns = self.columns
        known = known_cells(rows, columns)
        ids = enumerate(column_values(rows, columns.id), first_row)
        return Reviews(
            first_row=first_row,
            ids=[as_id(cell, position) for position, cell in ids],
            texts=list(map(encodable, texts)),
            ratings=read_ratings(column_values(rows, columns.rating), self.scale),
            items=list(map(as_label, column_values(rows, columns.item))),
            dates=read_dates(column_values(rows, columns.date), self.order),
            known={
                name: read_ratings(known.get(name, [None] * len(rows)), self.scale) for name in self.aspects
            },
            rows=rows,
            columns=columns,
        )


def known_cells(rows: Sequence[Row], columns: ColumnRoles) -> dict[str, list[object]]:
    cells = {}
    for aspect, column in columns.known:
        values = column_values(rows, column)
        if aspect is None:
            mappings = [as_mapping(value) or {} for value in values]
            for key in dict.fromkeys(key for mapping in mappings for key in mapping):
                cells[str(key)] = [mapping.get(key) for mapping in mappings]
        else:
            cells[aspect] = values
    return cells
