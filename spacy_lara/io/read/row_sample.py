"""The first rows of an input, and what their columns hold."""

import shlex
from collections.abc import Iterator, Sequence
from typing import Any

from ...errors import LaraError
from .cells import Row, as_label, as_text, column_values, is_filler
from .column_names import EXACT, name_fit, name_words
from .stars import mostly_ratings

PROSE_WORDS = 4  # a cell, on average
MIN_REPEATS = 8


def column_paths(row: Row, depth: int = 2) -> Iterator[str]:
    for key, value in row.items():
        yield str(key)
        if isinstance(value, dict) and depth:
            yield from (f"{key}.{inner}" for inner in column_paths(value, depth - 1))


class RowSample:
    def __init__(self, rows: Sequence[Row], name: str) -> None:
        self.rows, self.name = rows, name
        self.columns = list(dict.fromkeys(column for row in rows for column in column_paths(row)))
        self.listing = ", ".join(column[:40] for column in self.columns[:60])
        self._filled: dict[str, list[Any]] = {}
        self._labels: dict[str, list[str | None]] = {}

    def filled(self, column: str) -> list[Any]:
        if column not in self._filled:
            self._filled[column] = [cell for cell in column_values(self.rows, column) if not is_filler(cell)]
        return self._filled[column]

    def labels(self, column: str) -> list[str | None]:
        if column not in self._labels:
            self._labels[column] = list(map(as_label, column_values(self.rows, column)))
        return self._labels[column]

    def distinct(self, *columns: str) -> int:
        return len(set(zip(*map(self.labels, columns), strict=True)))

    def is_fixed_by(self, column: str, key: str | None) -> bool:
        """Whether the column never differs between rows with the same key, though it had the chance."""
        if key is None or key == column or len(self.filled(key)) - self.distinct(key) < MIN_REPEATS:
            return False
        return self.distinct(key, column) == self.distinct(key)

    def exact(self, columns: list[str], role: str) -> list[str]:
        exact = self.fitting(columns, role, EXACT)
        return [role] if role in exact else exact

    def is_flat(self, column: str) -> bool:
        firsts = (cell[0] if isinstance(cell, list) and cell else cell for cell in self.filled(column))
        return not any(isinstance(cell, dict) for cell in firsts)

    def fitting(self, columns: list[str], role: str, at_least: int) -> list[str]:
        return [column for column in columns if name_fit(column, role) >= at_least and self.is_flat(column)]

    def words_a_cell(self, column: str) -> float:
        """0 for numbers. Scripts without spaces count a word for every two characters."""
        cells = self.filled(column)[:100]
        if mostly_ratings(cells, 0.9) or not self.is_flat(column):
            return 0
        texts = [as_text(cell) for cell in cells]
        counts = [max(len(text.split()), sum(c >= "\u0e00" for c in text[:40]) / 2) for text in texts]
        return sum(counts) / len(counts)

    def find(self, asked: str, option: str) -> str:
        alike = [
            column for column in self.columns if "".join(name_words(column)) == "".join(name_words(asked))
        ]
        alike = alike or [column for column in self.columns if column.startswith(f"{asked}: ")][:1]
        if asked not in self.columns and len(alike) != 1:
            raise LaraError(f"{self.name} has no column {asked!r}. Give {option} one of: {self.listing}.")
        return asked if asked in self.columns else alike[0]

    def offer(self, role: str, columns: list[str]) -> str:
        def example(column: str) -> str:
            text = " ".join(as_text(next(iter(self.filled(column)), "")).split())
            return repr(text if len(text) <= 40 else f"{text[:40]}…")

        choices = ", ".join(f"--{role} {shlex.quote(c[:200])} ({example(c)})" for c in columns[:12])
        return f"Pass {'one or more' if role == 'text' else 'one'} of: {choices}."
