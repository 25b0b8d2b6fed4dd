"""Flat arrays cut into units: unit `i` holds the elements `bounds[i]:bounds[i + 1]`."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
import scipy

FEW_ROWS = 4096  # are summed sooner than a sparse matrix is made


def steps(values: np.ndarray) -> np.ndarray:
    """As `np.diff`, whose checks cost a single review more than its work does."""
    return values[1:] - values[:-1]


def extended(values: np.ndarray, last: int) -> np.ndarray:
    """With one more at the end. `np.append` is slower, and may widen the type."""
    longer = np.empty(len(values) + 1, values.dtype)
    longer[:-1], longer[-1] = values, last
    return longer


def opens_run(places: np.ndarray, step: int = 1) -> np.ndarray:
    """Which of these ascending places lie more than a step past the one before. The first does."""
    opens = np.ones(len(places), bool)
    opens[1:] = steps(places) > step
    return opens


def owners(bounds: np.ndarray) -> np.ndarray:
    """For each element, the unit whose bounds hold it."""
    return np.arange(len(bounds) - 1).repeat(steps(bounds))


def containing(bounds: np.ndarray, elements: np.ndarray) -> np.ndarray:
    """For these elements, the unit whose bounds hold each."""
    return bounds[1:].searchsorted(elements, "right")


def count_matrix(columns: np.ndarray, bounds: np.ndarray, width: int) -> scipy.sparse.csr_array:
    """(units, width): how often each unit holds each column. Columns of -1 are left out."""
    (kept,) = (columns >= 0).nonzero()
    indices, starts = columns[kept].astype(np.int32), kept.searchsorted(bounds).astype(np.int32)
    return scipy.sparse.csr_array((np.ones(len(kept), np.float32), indices, starts), (len(bounds) - 1, width))


def padded(table: np.ndarray) -> np.ndarray:
    """In full precision, with a last row of zeros for what an index does not find."""
    return np.concatenate([table, np.zeros((1, *table.shape[1:]))])


def sum_rows(table: np.ndarray, rows: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    """(units, columns): each unit's sum of `table[rows]`, where the table is `padded`."""
    if len(rows) < FEW_ROWS:
        return sum_within(table.take(rows, 0), bounds)
    return count_matrix(rows, bounds, len(table)) @ table


def sum_within(values: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    """Sum `values[bounds[i]:bounds[i + 1]]` for each unit, empty ones included. For a mask, that is `any`."""
    if values.ndim == 2 and len(values) >= FEW_ROWS:
        parts = np.ones(len(values), values.dtype), np.arange(len(values)), bounds
        return scipy.sparse.csr_array(parts, (len(bounds) - 1, len(values))) @ values
    (filled,) = steps(bounds).nonzero()
    found = np.add.reduceat(values, bounds[filled], dtype=values.dtype)
    if len(filled) == len(bounds) - 1:
        return found
    sums = np.zeros((len(bounds) - 1, *values.shape[1:]), values.dtype)
    sums[filled] = found
    return sums


def sum_by(codes: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """Add up the rows of `values`, of any shape, that share a code from 0 to `count - 1`."""
    if values.ndim == 1:
        return np.bincount(codes, values, count).astype(float)
    size, shape = len(codes), values.shape[1:]
    adder = count_matrix(codes, np.arange(size + 1), count).T.astype(float)
    return (adder @ values.reshape(size, np.prod(shape))).reshape(count, *shape)


def objects(values: Iterable[object]) -> np.ndarray:
    return np.fromiter(values, object)


def ratio(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
    """NaN where there is nothing to divide by."""
    return top / np.where(bottom > 0, bottom, np.nan)


def unit(vectors: np.ndarray) -> np.ndarray:
    """Each scaled to length 1, unless it is all zeros."""
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9)


def known_table(known: dict[str, np.ndarray], aspects: list[str], reviews: int) -> np.ndarray:
    """(reviews, aspects) known ratings, or NaN."""
    return np.stack([known.get(aspect, np.full(reviews, np.nan)) for aspect in aspects], 1)


def ranges(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Every position in these half-open ranges."""
    lengths = ends - starts
    shifts = (ends - np.add.accumulate(lengths)).repeat(lengths)
    return np.arange(len(shifts)) + shifts
