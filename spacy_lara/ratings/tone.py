"""How positive each clause sounds, from the language's opinion words and the learnt polarities."""

import numpy as np

from ..text.batch import Batch
from ..text.counts import sum_within
from ..text.lexicon import Flag

NEGATED_PRAISE, NEGATED_BLAME = -0.7, -0.4  # "not good" is worse than "not bad" is good
INTENSIFIED, DIMINISHED = 1.4, 0.7
EXCESSIVE, NEGATOR = -0.5, -0.2  # "too cold" and "no towels" are complaints with no opinion word
SHARPNESS = 2.5


def listed_tones(text: Batch) -> np.ndarray:
    """(tokens,) each word's polarity in the language's file, as its neighbours modify it."""
    tones = text.words.polarities[text.word].astype(float)
    flags = text.flags
    before = np.zeros_like(flags)
    before[1:] = flags[:-1]
    before[text.clause_bounds[:-1]] = 0
    tones[before & Flag.INTENSIFIER.value != 0] *= INTENSIFIED
    tones[before & Flag.DIMINISHER.value != 0] *= DIMINISHED
    tones[(before & Flag.EXCESS.value != 0) & (flags & Flag.PUNCTUATION.value == 0)] = EXCESSIVE
    negated = tones[text.negated]
    tones[text.negated] = negated * np.where(negated > 0, NEGATED_PRAISE, NEGATED_BLAME)
    tones[flags & Flag.NEGATOR.value != 0] += NEGATOR
    return tones


def clause_sums(text: Batch, word_tones: np.ndarray) -> np.ndarray:
    """One opinion word colours a short clause more than a long one."""
    bounds = text.clause_bounds
    return sum_within(word_tones, bounds) / np.sqrt(bounds[1:] - bounds[:-1] + 1)


def clause_tones(text: Batch, word_tones: np.ndarray) -> np.ndarray:
    """(clauses,) from -1 to 1."""
    return np.tanh(SHARPNESS * clause_sums(text, word_tones))
