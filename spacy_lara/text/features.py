"""Features to learn from: stems, negated stems, and pairs of neighbouring stems."""

from __future__ import annotations

import numpy as np
import scipy

from ..core.arrays import count_matrix, opens_run, owners, steps, sum_within
from ..core.keys import KeyIndex, join_keys, key_of
from ..core.shards import Shards
from ..core.tally import Tally, take
from .batch import Batch
from .constructions import Context
from .lexicon import Flag
from .privacy import MIN_USERS, count_users
from .stem_counts import commonest, sample

NEGATION = np.uint64(key_of("not "))
MAX_WORDS, MIN_WORD_COUNT = 20_000, 2
MAX_PAIRS = 25_000
NATURAL_NOVELTY = 0.8  # in ordinary prose, at least this share of the pairs of words are new to the review


def feature_keys(text: Batch, tokens: np.ndarray | None = None) -> np.ndarray:
    """(tokens, 2): each token's word, and the pair that it ends; 0 for the pair at the start of a clause.

    `tokens` picks whole stretches of the text.
    """
    own = slice(None) if tokens is None else tokens
    context, opens = text.context[own], np.zeros(len(text.word) + 1, bool)
    opens[text.clause_bounds] = True
    keys = np.empty((len(context), 2), np.uint64)
    turned = (context == Context.NEGATED) | (context == Context.WISHED)
    words = keys[:, 0] = text.words.keys.take(text.word[own]) + turned * NEGATION
    keys[1:, 1] = join_keys(words[:-1], words[1:])
    keys[opens[:-1][own] if tokens is None else opens[tokens] | opens_run(tokens), 1] = 0
    return keys


def choose_features(texts: Shards[Batch]) -> np.ndarray:
    """The sorted keys of the features that are common enough to learn from."""
    words, pairs = sample(texts).total(_count_features)
    common_words = commonest(words, MIN_WORD_COUNT, MAX_WORDS)
    rows = pairs.rows()
    shared = Tally.of(**take(rows, rows["users"] >= MIN_USERS))
    return np.union1d(common_words, commonest(shared, MIN_USERS, MAX_PAIRS))


def _count_features(text: Batch) -> tuple[Tally, Tally]:
    words, pairs = feature_keys(text).T
    is_word = ~text.has(Flag.PUNCTUATION | Flag.PRIVATE)
    is_pair = is_word & np.roll(is_word, 1) & (pairs != 0)
    return Tally.of(key=words[is_word]), count_users(text, pairs[is_pair], np.flatnonzero(is_pair))


def find_features(text: Batch, index: KeyIndex) -> np.ndarray:
    """(2 × tokens,) each token's two places in the index, or -1."""
    return index.find(feature_keys(text).ravel())


def review_norms(text: Batch) -> np.ndarray:
    """Long reviews say more, but not in proportion, and saying a thing again adds nothing."""
    keys, review = text.keys, owners(text.review_bounds).astype(np.uint64)
    pairs = np.concatenate([keys[:1], join_keys(keys[:-1], keys[1:])])
    pairs[text.sentence_bounds[:-1]] = keys[text.sentence_bounds[:-1]]
    pairs = np.sort(review << np.uint64(40) | pairs >> np.uint64(24))
    distinct = sum_within(opens_run(pairs, 0).astype(int), text.review_bounds)
    repetition = np.maximum(NATURAL_NOVELTY * text.lengths / np.maximum(distinct, 1), 1)
    return 1 / (repetition * np.sqrt(1.5 * text.lengths / repetition + 10))


def review_matrix(text: Batch, index: KeyIndex) -> scipy.sparse.csr_array:
    """(reviews, features) counts, scaled by `review_norms`."""
    matrix = count_matrix(find_features(text, index), 2 * text.review_bounds, len(index))
    matrix = matrix.tocsc()  # sorts the entries in linear time, so that repeats can be merged
    matrix.sum_duplicates()
    matrix = matrix.tocsr()
    matrix.data *= review_norms(text).astype(np.float32).repeat(steps(matrix.indptr))
    return matrix
