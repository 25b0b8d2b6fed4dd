"""One chunk of reviews, and how rows are cut into chunks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import compress, islice
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from ...text.sections import Section, Sides, join_fields
from .cells import Row, as_id, as_label, as_mapping, as_text, column_values, encodable, repaired
from .columns import ColumnRoles
from .dates import Order, read_dates
from .stars import Marking

CHUNK_CHARACTERS = 2_000_000
CHUNK_ROWS = 5_000


@dataclass(eq=False)
class Reviews:
    """Reviews from one file, in order. Every list and array has one entry a review."""

    positions: np.ndarray  # in the whole input, from 0
    ids: list[str | int]
    texts: list[str]  # "" when blank
    ratings: np.ndarray  # float64; NaN when unrated or out of scale
    items: list[str | None]
    dates: np.ndarray  # datetime64[D]; NaT when unknown
    known: dict[str, np.ndarray]  # aspect -> known ratings, like `ratings`
    sides: list[Sides]
    repeat_of: list[str | int | None]  # the id of the row that this one copies
    rows: list[Row] = field(default_factory=list, repr=False)  # as read
    columns: ColumnRoles = field(default=ColumnRoles(), repr=False)
    schema: pa.Schema | None = field(default=None, repr=False)  # of the rows, where their source has types

    def __len__(self) -> int:
        return len(self.texts)

    @cached_property
    def is_copy(self) -> np.ndarray:
        return np.array([original is not None for original in self.repeat_of], bool)

    def where(self, chosen: np.ndarray) -> "Reviews":
        def pick(part: Any) -> Any:
            if isinstance(part, dict):
                return {name: pick(values) for name, values in part.items()}
            if isinstance(part, list):
                return list(compress(part, chosen))
            return part[chosen] if isinstance(part, np.ndarray) else part

        return Reviews(*(pick(getattr(self, part.name)) for part in fields(self)))

    @cached_property
    def table(self) -> pd.DataFrame:
        """The user's own columns. Values keep their types: an id of 7 beside a gap does not become 7.0."""
        return pd.DataFrame(self.rows, dtype=object)

    def labels(self, column: str) -> list[str | None]:
        """The values of a column named in `ReadOptions.keep`, as text to group by."""
        return list(map(as_label, column_values(self.rows, dict(self.columns.keep)[column])))


Text = tuple[str, Sides]


def review_texts(rows: Sequence[Row], columns: ColumnRoles) -> list[Text]:
    parts = [[repaired(as_text(cell)) for cell in column_values(rows, column)] for column in columns.text]
    if columns.title:  # some sites make up a title from the first words
        pairs = zip(parts[0], parts[1], strict=True)
        parts[0] = ["" if body.lstrip().startswith(title.strip(" .…")) else title for title, body in pairs]
    if len(parts) == 1 and not columns.sides:
        return list(zip(parts[0], map(_saved_sides, rows), strict=True))
    sides = [dict(columns.sides).get(column) for column in columns.text]
    return [join_fields(list(zip(cells, sides, strict=True))) for cells in zip(*parts, strict=True)]


def _saved_sides(row: Row) -> Sides:
    """Those of a Doc, or of a row that we wrote."""
    if not isinstance(saved := row.get("sides"), list):
        return ()
    return [Section(**part) for part in saved if isinstance(part, dict) and set(part) == set(Section._fields)]


def cut(rows: Iterator[Row], columns: ColumnRoles) -> Iterator[tuple[list[Row], list[Text]]]:
    """Chunks of rows with their texts."""
    chunk: list[Row] = []
    texts: list[Text] = []
    size = 0
    while batch := list(islice(rows, 50)):
        for row, text in zip(batch, review_texts(batch, columns), strict=True):
            chunk.append(row)
            texts.append(text)
            size += len(text[0])
            if size >= CHUNK_CHARACTERS or len(chunk) == CHUNK_ROWS:
                yield chunk, texts
                chunk, texts, size = [], [], 0
    if chunk:
        yield chunk, texts


@dataclass(frozen=True)
class Layout:
    """What the profiles settled about how to read one file."""

    columns: ColumnRoles
    marking: Marking
    order: Order | None
    aspects: tuple[str, ...]  # with known ratings, anywhere in the input
    originals: dict[int, str | int]  # by the position of each copy
    schema: pa.Schema | None

    def read(self, rows: list[Row], texts: list[Text], first_row: int) -> Reviews:
        columns, positions = self.columns, range(first_row, first_row + len(rows))
        known = known_cells(rows, columns)
        return Reviews(
            positions=np.array(positions),
            ids=list(map(as_id, column_values(rows, columns.id), positions)),
            texts=[encodable(text) for text, _ in texts],
            ratings=self.marking.read(column_values(rows, columns.rating)),
            items=list(map(as_label, column_values(rows, columns.item))),
            dates=read_dates(column_values(rows, columns.date), self.order),
            known={name: self.marking.read(known.get(name, [None] * len(rows))) for name in self.aspects},
            sides=[sides for _, sides in texts],
            repeat_of=list(map(self.originals.get, positions)),
            rows=rows,
            columns=columns,
            schema=self.schema,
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
