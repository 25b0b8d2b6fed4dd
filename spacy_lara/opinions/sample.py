"""A sample of bounded size, which bounds the time of training and the sums that it keeps."""

import numpy as np

from ..shards import Shards
from ..text.batch import Batch, StoredBatch
from ..text.keys import join_keys

SAMPLE_TOKENS = 3_000_000


def sample(texts: Shards[Batch]) -> Shards[Batch]:
    """Return a small collection whole, and about `SAMPLE_TOKENS` of a larger one."""
    tokens = texts.total(count_tokens)
    return texts if tokens <= SAMPLE_TOKENS else texts.map(draw_sentences, SAMPLE_TOKENS / tokens)


def count_tokens(text: Batch) -> int:
    return len(text.word)


def draw_sentences(text: Batch, share: float) -> Batch:
    """The lot is a hash of the sentence and its review, so the cut into shards does not matter."""
    sums = np.append(np.uint64(0), text.keys.cumsum())
    reviews, sentences = np.diff(sums[text.review_bounds]), np.diff(sums[text.sentence_bounds])
    drawn = join_keys(reviews[text.sentence_review], sentences) < share * 2.0**64
    kept = np.flatnonzero(drawn.repeat(np.diff(text.sentence_bounds)))
    return StoredBatch(
        text.words,
        text.word[kept],
        text.start[:0],
        text.end[:0],
        kept.searchsorted(text.review_bounds),
        np.unique(kept.searchsorted(text.sentence_bounds)),
        np.unique(kept.searchsorted(text.clause_bounds)),
        text.negated[kept],
    ).compact()
