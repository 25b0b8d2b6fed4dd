"""How much an opinion word praises or blames after a negator or a degree word."""

import numpy as np

from ..text.batch import Batch
from ..text.lexicon import Flag
from .grammar import Parse

INTENSIFIED, DIMINISHED = 1.3, 0.6
NEGATED_PRAISE, NEGATED_BLAME = -0.75, -0.5  # "not good" blames more than "not bad" praises
EXCESSIVE = -0.6
MAX_SENTIMENT_WORDS = 4


def negate(polarity: np.ndarray) -> np.ndarray:
    return polarity * np.where(polarity > 0, NEGATED_PRAISE, NEGATED_BLAME)


def grade(polarity: np.ndarray, text: Batch, found: Parse) -> tuple[np.ndarray, np.ndarray]:
    """Each pair's polarity in context, and where its sentiment starts.

    A sentiment takes in the words that turn it round: "not very clean", "too warm".
    """
    opinion, negation = found.opinion, found.negation
    inside = text.sentence_bounds[text.sentence_bounds.searchsorted(opinion)] != opinion
    before = text.words.flags[text.word[opinion - 1]] * inside
    excess = before & Flag.EXCESS.value != 0
    graded = polarity.copy()
    graded[before & Flag.INTENSIFIER.value != 0] *= INTENSIFIED
    graded[before & Flag.DIMINISHER.value != 0] *= DIMINISHED
    graded[excess] = np.minimum(polarity[excess], EXCESSIVE)
    graded = np.where(negation, negate(polarity), np.minimum(np.maximum(graded, -1), 1))
    return graded, opinion - np.maximum(negation * (negation < MAX_SENTIMENT_WORDS), excess)
