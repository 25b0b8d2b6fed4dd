"""Sums by key, which is how shards add up what they count."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from .arrays import sum_by

Columns = dict[str, np.ndarray]


@dataclass(frozen=True)
class Tally:
    """Columns of equal length, among them `key` and `weight`, which is 1 unless given.

    Rows with the same key merge: float columns add up, and the heaviest row gives the others. With `keep`,
    only that many of the heaviest rows of each `group` stay once there are more than `slack` rows in all.
    """

    parts: tuple[Columns, ...]
    keep: int | None = None
    slack: int = 0

    @classmethod
    def of(cls, keep: int | None = None, slack: int = 0, /, **columns: np.ndarray) -> "Tally":
        return cls(({"weight": np.ones(len(columns["key"]))} | columns,), keep, slack)._merged()

    def __add__(self, other: "Tally") -> "Tally":
        # Merging only when the rows have doubled keeps a long sum linear in time.
        joined = replace(self, parts=self.parts + other.parts)
        sizes = [len(part["key"]) for part in joined.parts]
        return joined._merged() if sum(sizes) >= 2 * sizes[0] + self.slack else joined

    def rows(self) -> Columns:
        """The merged rows, in order of first appearance."""
        return (self._merged() if len(self.parts) > 1 else self).parts[0]

    def by_key(self) -> Columns:
        """The same in order of key, which does not depend on the order of the shards."""
        rows = self.rows()
        return take(rows, rows["key"].argsort())

    def _merged(self) -> "Tally":
        rows = merge({name: np.concatenate([part[name] for part in self.parts]) for name in self.parts[0]})
        if self.keep and len(rows["key"]) > self.slack:
            rows = take(rows, np.sort(heaviest(rows["group"], rows["weight"], self.keep)))
        return replace(self, parts=(rows,))


def merge(rows: Columns) -> Columns:
    from pandas import factorize  # slow to import, and a model that is only applied sums nothing

    codes, keys = factorize(rows["key"])
    if len(keys) == len(codes):
        return rows
    most, leaders = np.full(len(keys), -np.inf), np.full(len(keys), len(codes))
    np.maximum.at(most, codes, rows["weight"])
    candidates = np.flatnonzero(rows["weight"] == most[codes])
    np.minimum.at(leaders, codes[candidates], candidates)
    return {
        name: sum_by(codes, column, len(keys)) if column.dtype.kind == "f" else column[leaders]
        for name, column in rows.items()
    }


def heaviest(group: np.ndarray, weight: np.ndarray, keep: int) -> np.ndarray:
    """The positions of each group's `keep` heaviest rows, group by group. Earlier rows win ties."""
    order = np.lexsort((-weight, group))
    ordered = group[order]
    return order[np.append(np.ones(min(keep, len(order)), bool), ordered[keep:] != ordered[:-keep])]


def take(rows: Columns, chosen: np.ndarray) -> Columns:
    return {name: column[chosen] for name, column in rows.items()}


def records(rows: Columns, *names: str) -> Iterator[tuple]:
    return zip(*(rows[name].tolist() for name in names), strict=True)
