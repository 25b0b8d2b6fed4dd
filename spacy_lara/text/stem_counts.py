"""Counting stems, within a batch and across shards."""

from __future__ import annotations

import numpy as np

from ..core.arrays import count_matrix, objects
from ..core.keys import KeyIndex
from ..core.shards import Shards
from ..core.tally import Tally
from .batch import Batch
from .lexicon import Flag, has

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
    content = ~has(text.words.flags, FUNCTION_WORDS | Flag.PRIVATE)
    return Tally.of(key=text.words.keys[content], weight=text.uses[content])


def commonest(tally: Tally, min_count: float, limit: int) -> np.ndarray:
    """The sorted keys of at most `limit` rows that reach `min_count`."""
    rows = tally.by_key()
    order = np.argsort(-rows["weight"], kind="stable")[:limit]
    return np.sort(rows["key"][order[rows["weight"][order] >= min_count]])


def stem_spellings(texts: Shards[Batch], keys: np.ndarray) -> dict[int, str]:
    """The commonest spelling of each of these stems."""
    rows = texts.total(_count_spellings, KeyIndex(np.unique(keys))).by_key()
    return {int(rows["stem"][row]): rows["form"][row] for row in rows["weight"].argsort(kind="stable")}


def _count_spellings(text: Batch, index: KeyIndex) -> Tally:
    uses = text.uses
    used = np.flatnonzero(
        (index.find(text.words.keys) >= 0) & (uses > 0) & ~has(text.words.flags, Flag.PRIVATE)
    )
    words = text.words.take(used)
    return Tally.of(key=objects(words.labels), form=objects(words.forms), weight=uses[used], stem=words.keys)


def content_columns(text: Batch, index: KeyIndex) -> np.ndarray:
    """Each token's place in the index; -1 for the rest, and for stop words."""
    columns = text.find(index)
    columns[text.has(FUNCTION_WORDS)] = -1
    return columns


def stars_by_stem(text: Batch, stars: np.ndarray, stems: KeyIndex) -> tuple[np.ndarray, np.ndarray]:
    """How many reviews with stars use each stem, and the sum of their stars."""
    users = count_matrix(text.find(stems), text.review_bounds, len(stems)).T > 0
    return users @ np.isfinite(stars).astype(float), users @ np.nan_to_num(stars)


def in_language(text: Batch, lang: str) -> Batch:
    return text if (text.langs == lang).all() else text.select(text.langs == lang)
