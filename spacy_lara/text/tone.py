"""How positive each clause sounds, from the language's opinion words and the learnt polarities."""

import numpy as np

from ..core.arrays import sum_within
from .batch import Batch
from .lexicon import DEGREE_WORDS, Flag
from .word_table import has

NEGATED_PRAISE, NEGATED_BLAME = -0.7, -0.4  # "not good" is worse than "not bad" is good
INTENSIFIED, DIMINISHED = 1.4, 0.7
EXCESSIVE, NEGATOR = -0.5, -0.2  # "too cold" and "no towels" are complaints with no opinion word
SHARPNESS = 2.5
SIDED = 0.6


def listed_tones(text: Batch) -> np.ndarray:
    """(tokens,) each word's polarity in the language's file, as its neighbours modify it."""
    tones = text.words.polarities[text.word].astype(float)
    modified = np.flatnonzero(text.has(DEGREE_WORDS)) + 1
    modified = modified[modified < text.clause_ends(modified - 1)]
    before = text.flags[modified - 1]
    tones[modified[has(before, Flag.INTENSIFIER)]] *= INTENSIFIED
    tones[modified[has(before, Flag.DIMINISHER)]] *= DIMINISHED
    tones[modified[has(before, Flag.EXCESS) & ~has(text.flags[modified], Flag.PUNCTUATION)]] = EXCESSIVE
    tones[text.negated] *= np.where(tones[text.negated] > 0, NEGATED_PRAISE, NEGATED_BLAME)
    tones[text.has(Flag.NEGATOR)] += NEGATOR
    return tones


def clause_sums(text: Batch, word_tones: np.ndarray) -> np.ndarray:
    """One opinion word colours a short clause more than a long one."""
    starts, ends = text.clause_bounds[:-1], text.clause_bounds[1:]
    return np.add.reduceat(word_tones, starts) / np.sqrt(ends - starts + 1)


def clause_tones(text: Batch, word_tones: np.ndarray) -> np.ndarray:
    """(clauses,) from -1 to 1."""
    return on_side(np.tanh(SHARPNESS * clause_sums(text, word_tones)), text.side)


def on_side(tones: np.ndarray, sides: np.ndarray) -> np.ndarray:
    """Whatever stands among the cons is a complaint, and among the pros, praise."""
    return np.where(sides == 0, tones, sides * np.maximum(sides * tones, SIDED))


def review_tones(text: Batch, word_tones: np.ndarray) -> np.ndarray:
    """(reviews,) from -1 to 1: the balance of a review's praise and blame."""
    bounds = text.review_bounds
    return sum_within(word_tones, bounds) / (sum_within(np.abs(word_tones), bounds) + 1)
