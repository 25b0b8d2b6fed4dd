"""Counting words across shards, and summing tables over tokens."""

from __future__ import annotations

from collections import Counter

import numpy as np
import scipy

from ..shards import Shards
from .batch import Batch
from .keys import KeyIndex, Tally
from .lexicon import Flag
from .words import has

FUNCTION_WORDS = Flag.STOP | Flag.NOT_LETTERS
SAMPLE_TOKENS = 3_000_000  # enough to learn a vocabulary from; it bounds the time and the sums


def count_tokens(text: Batch) -> int:
    return len(text.word)


def sample(texts: Shards[Batch], tokens: int = SAMPLE_TOKENS) -> Shards[Batch]:
    """A small corpus whole, or about so many tokens of a larger one."""
    share = tokens / max(texts.total(count_tokens), 1)
    return texts if share >= 1 else texts.map(_draw, share)


def _draw(text: Batch, share: float) -> Batch:
    """The lot is the text itself, so the cut into shards does not matter."""
    return text.select(text.fingerprints <= share * 2.0**64)


def content_stems(texts: Shards[Batch], min_count: int, limit: int) -> np.ndarray:
    """The sorted keys of the commonest stems, stop words aside."""
    return commonest(texts.total(_count_content), min_count, limit)


def _count_content(text: Batch) -> Tally:
    counts = np.bincount(text.word, minlength=len(text.words.keys))
    content = ~has(text.words.flags, FUNCTION_WORDS)
    return Tally.of(text.words.keys[content], counts[content])


def commonest(tally: Tally, min_count: float, limit: int) -> np.ndarray:
    """The sorted keys of at most `limit` entries that reach `min_count`."""
    order = np.argsort(-tally.sums[:, 0], kind="stable")[:limit]
    return np.sort(tally.keys[order[tally.sums[order, 0] >= min_count]])


def spell(texts: Shards[Batch], keys: np.ndarray) -> dict[int, str]:
    """The commonest spelling of each of these stems."""
    counts = texts.total(_count_spellings, KeyIndex(np.unique(keys)))
    return {key: form for (key, form), _ in sorted(counts.items(), key=lambda pair: (pair[1], pair[0]))}


def _count_spellings(text: Batch, index: KeyIndex) -> Counter[tuple[int, str]]:
    words, counts = text.words, Counter[tuple[int, str]]()
    uses = np.bincount(text.word, minlength=len(words.keys))
    for row in np.flatnonzero((index.find(words.keys) >= 0) & (uses > 0)).tolist():
        counts[int(words.keys[row]), words.forms[row]] += int(uses[row])
    return counts


def content_columns(text: Batch, index: KeyIndex) -> np.ndarray:
    """Each token's place in the index; -1 for the rest, and for stop words."""
    columns = text.find(index)
    columns[text.has(FUNCTION_WORDS)] = -1
    return columns


def count_matrix(columns: np.ndarray, bounds: np.ndarray, width: int) -> scipy.sparse.csr_array:
    """(units, width): how often each unit holds each column. Columns of -1 are left out."""
    kept = np.flatnonzero(columns >= 0)
    parts = (
        np.ones(len(kept), np.float32),
        columns[kept].astype(np.int32),
        kept.searchsorted(bounds).astype(np.int32),
    )
    return scipy.sparse.csr_array(parts, shape=(len(bounds) - 1, width))


def stars_by_stem(text: Batch, stars: np.ndarray, stems: KeyIndex) -> tuple[np.ndarray, np.ndarray]:
    """How many reviews with stars use each stem, and the sum of their stars."""
    users = count_matrix(text.find(stems), text.review_bounds, len(stems)).T > 0
    return users @ np.isfinite(stars).astype(float), users @ np.nan_to_num(stars)


def padded(table: np.ndarray) -> np.ndarray:
    """In full precision, with a last row of zeros for what an index does not find."""
    return np.concatenate([table, np.zeros((1, *table.shape[1:]))])


def sum_rows(table: np.ndarray, rows: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    """(units, columns): each unit's sum of `table[rows]`, where the table is `padded`."""
    if len(rows) < 4096:  # quicker than making a sparse matrix
        return sum_within(table.take(rows, 0), bounds)
    return count_matrix(rows, bounds, len(table)) @ table


def sum_within(values: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    """Sum `values[bounds[i]:bounds[i + 1]]` for each unit, empty ones included."""
    starts = bounds[:-1]
    if len(starts) == 1 and len(values):  # one review need not look for empty units
        return np.add.reduceat(values, starts)
    filled = bounds[1:] > starts
    if np.count_nonzero(filled) == len(filled):
        return np.add.reduceat(values, starts)
    sums = np.zeros((len(filled), *values.shape[1:]), values.dtype)
    sums[filled] = np.add.reduceat(values, starts[filled])
    return sums
