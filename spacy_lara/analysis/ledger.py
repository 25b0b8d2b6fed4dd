"""A table that shards add up, and that stays bounded however many are added."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ..text.counts import count_matrix
from ..text.keys import key_of

Columns = dict[str, np.ndarray]


@dataclass(frozen=True)
class Ledger:
    """Columns of equal length, among them `key` and `weight`.

    Rows with the same key merge: float columns add up, and the heaviest row gives the others. With `keep`,
    only that many of the heaviest rows of each `group` stay once there are more than `slack` rows in all.
    """

    parts: tuple[Columns, ...]
    keep: int | None = None
    slack: int = 0

    @classmethod
    def of(cls, columns: Columns, keep: int | None = None, slack: int = 0) -> "Ledger":
        return cls((columns,), keep, slack).settled()

    def __add__(self, other: "Ledger") -> "Ledger":
        # Merging only when the rows have doubled keeps a long sum linear in time.
        joined = replace(self, parts=self.parts + other.parts)
        sizes = [len(part["key"]) for part in joined.parts]
        return joined.settled() if sum(sizes) >= 2 * sizes[0] + self.slack else joined

    def settled(self) -> "Ledger":
        rows = merge({name: np.concatenate([part[name] for part in self.parts]) for name in self.parts[0]})
        if self.keep and len(rows["key"]) > self.slack:
            rows = take(rows, np.sort(heaviest(rows["group"], rows["weight"], self.keep)))
        return replace(self, parts=(rows,))

    def rows(self) -> Columns:
        """The merged rows, in order of first appearance."""
        return (self.settled() if len(self.parts) > 1 else self).parts[0]


def merge(rows: Columns) -> Columns:
    codes, keys = pd.factorize(rows["key"])
    if len(keys) == len(codes):
        return rows
    most = np.full(len(keys), -np.inf)
    np.maximum.at(most, codes, rows["weight"])
    candidates = np.flatnonzero(rows["weight"] == most[codes])
    leaders = np.full(len(keys), len(codes))
    np.minimum.at(leaders, codes[candidates], candidates)
    return {
        name: sum_by(codes, column, len(keys)) if column.dtype.kind == "f" else column[leaders]
        for name, column in rows.items()
    }


def sum_by(codes: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """Add up the rows of `values`, of any shape, that share a code from 0 to `count - 1`."""
    if values.ndim == 1:
        return np.bincount(codes, values, count).astype(float)
    size, shape = len(codes), values.shape[1:]
    adder = count_matrix(codes, np.arange(size + 1), count).T.astype(float)
    return (adder @ values.reshape(size, np.prod(shape))).reshape(count, *shape)


def heaviest(group: np.ndarray, weight: np.ndarray, keep: int) -> np.ndarray:
    """The positions of each group's `keep` heaviest rows, group by group. Earlier rows win ties."""
    order = np.lexsort((-weight, group))
    ordered = group[order]
    return order[np.append(np.ones(keep, bool), ordered[keep:] != ordered[:-keep])[: len(order)]]


def take(rows: Columns, chosen: np.ndarray) -> Columns:
    return {name: column[chosen] for name, column in rows.items()}


def objects(values: Iterable[object]) -> np.ndarray:
    return np.fromiter(values, object)


def label_keys(labels: Iterable[object]) -> np.ndarray:
    """A key for each label, the same in every process."""
    labels = list(labels)
    keys = {label: key_of(repr(label)) for label in set(labels)}
    return np.array([keys[label] for label in labels], np.uint64)
