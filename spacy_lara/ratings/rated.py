"""What a rater learns from, and the words that it reports."""

from dataclasses import dataclass

import numpy as np

from ..results import Segments
from ..shards import Shards
from ..text.batch import Batch
from ..text.counts import spell

POLAR_WORDS = 10

PolarWords = dict[str, dict[str, list[tuple[str, float]]]]


@dataclass
class Rated:
    """One shard of reviews. Stars and known ratings run from 0 to 1, and are NaN where missing."""

    text: Batch
    segments: Segments
    stars: np.ndarray  # (reviews,)
    items: np.ndarray  # (reviews,) keys of the items' names; 0 for none
    known: np.ndarray  # (reviews, aspects)


def text_of(shard: Rated) -> Batch:
    return shard.text


def list_polar_words(
    texts: Shards[Batch], aspects: list[str], keys: np.ndarray, weights: np.ndarray
) -> PolarWords:
    """Table 5: each aspect's most positive and most negative words, from (words, aspects) weights."""
    ends = {
        side: np.argsort(-sign * weights, 0, kind="stable")[:POLAR_WORDS].T
        for side, sign in (("positive", 1), ("negative", -1))
    }
    names = spell(texts, keys[np.concatenate(list(ends.values()), None)])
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
