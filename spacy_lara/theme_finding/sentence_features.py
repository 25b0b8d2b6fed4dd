"""What the saved model sees of a sentence: its stems, their pairs, and which side it takes."""

from enum import IntEnum

import numpy as np

from ..core.arrays import containing, steps, sum_within
from ..core.keys import join_keys
from ..polarity.tones import clause_tones, listed_tones
from ..text.batch import Batch
from ..text.constructions import Context
from ..text.lexicon import DEGREE_WORDS, Flag
from ..text.stem_counts import FUNCTION_WORDS

SKIPPED = Flag.NOT_LETTERS | Flag.DETERMINER | Flag.COPULA | Flag.PRONOUN | Flag.SUBJECT | Flag.AUXILIARY
SKIPPED |= Flag.CONJUNCTION | Flag.PUNCTUATION | DEGREE_WORDS
NO_SUBJECT = FUNCTION_WORDS | Flag.OPINION | Flag.GENERIC | Flag.ADVERB | Flag.NEGATOR | Flag.PRIVATE
UNHAPPY, HAPPY = 0.4, 0.7  # stars, from 0 to 1
CLEAR = 0.1  # a tone


class Mood(IntEnum):
    COMPLAINT = 0
    PLAIN = 1
    CONTENT = 2  # either it or its review is happy, but not enough for praise
    PRAISE = 3


def stem_features(text: Batch) -> tuple[np.ndarray, np.ndarray]:
    """The tokens that count, and (tokens, 2) the stem of each and the pair that it ends, or 0."""
    tokens = np.flatnonzero(~text.has(SKIPPED))
    keys = np.zeros((len(tokens), 2), np.uint64)
    keys[:, 0] = text.words.keys[text.word[tokens]]
    same_sentence = steps(containing(text.sentence_bounds, tokens)) == 0
    keys[1:, 1] = join_keys(keys[:-1, 0], keys[1:, 0]) * same_sentence
    return tokens, keys


def moods(text: Batch, stars: np.ndarray) -> np.ndarray:
    """(sentences,) "They closed my account" has no opinion word, so its review's stars or tone decide."""
    word_tones, side = listed_tones(text), text.side[text.sentence_clauses[:-1]]
    tones = sum_within(clause_tones(text, word_tones), text.sentence_clauses)
    overall = sum_within(tones, text.review_sentences)
    unhappy = np.where(np.isnan(stars), overall < -CLEAR, stars < UNHAPPY)[text.sentence_review] & (side <= 0)
    happy = np.where(np.isnan(stars), overall > 1, stars > HAPPY)[text.sentence_review]
    # In a happy review a bare negation, as in "we did not eat there", is no complaint.
    blames = np.logical_or.reduceat(
        (word_tones < 0) & (text.context != Context.NEGATOR), text.sentence_bounds[:-1]
    )
    return np.select(
        [
            (tones < -CLEAR) & (blames | ~happy | (side < 0)) | unhappy & (tones <= CLEAR),
            (tones > CLEAR) & ~unhappy,
            happy | (tones > 3 * CLEAR),
        ],
        [Mood.COMPLAINT, Mood.PRAISE, Mood.CONTENT],
        Mood.PLAIN,
    )
