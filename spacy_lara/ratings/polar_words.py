"""Each aspect's most positive and most negative words."""

import numpy as np

from ..core.shards import Shards
from ..text.batch import Batch
from ..text.stem_counts import stem_spellings

POLAR_WORDS = 10
PolarWords = dict[str, dict[str, list[tuple[str, float]]]]


def list_polar_words(
    texts: Shards[Batch], aspects: list[str], keys: np.ndarray, weights: np.ndarray
) -> PolarWords:
    """Table 5: each aspect's most positive and most negative words, from (words, aspects) weights."""
    ends = {
        side: np.argsort(-sign * weights, 0, kind="stable")[:POLAR_WORDS].T
        for side, sign in (("positive", 1), ("negative", -1))
    }
    names = stem_spellings(texts, keys[np.concatenate(list(ends.values()), None)])
    return {
        aspect: {
            side: [
                (names[int(keys[row])], round(float(weights[row, column]), 3))
                for row in ends[side][column]
                if sign * weights[row, column] > 1e-3
            ]
            for side, sign in (("positive", 1), ("negative", -1))
        }
        for column, aspect in enumerate(aspects)
    }
