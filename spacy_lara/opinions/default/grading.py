"""How much an opinion word praises or blames after a negator or a degree word."""

import numpy as np

from ...text.batch import Batch
from ...text.lexicon import DEGREE_WORDS, Flag
from ...text.word_table import has
from ..pairs import negate
from .grammar import Parse

INTENSIFIED, DIMINISHED = 1.3, 0.6
EXCESSIVE = -0.6
MAX_SENTIMENT_WORDS = 4


def to_degree(polarity: float, before: int) -> float:
    """The polarity after a word with these flags."""
    if before & Flag.EXCESS:
        return min(polarity, EXCESSIVE)
    if before & Flag.INTENSIFIER:
        polarity *= INTENSIFIED
    if before & Flag.DIMINISHER:
        polarity *= DIMINISHED
    return max(-1.0, min(polarity, 1.0))


def grade(polarity: np.ndarray, text: Batch, found: Parse) -> tuple[np.ndarray, np.ndarray]:
    """Each pair's polarity in context, and where its sentiment starts.

    A sentiment takes in the words that turn it round: "not very clean", "too warm".
    """
    graded, firsts, negated = polarity.copy(), found.opinion.copy(), text.negated[found.opinion]
    modified = has(found.before, DEGREE_WORDS) | found.negation.astype(bool) | negated
    for pair in modified.nonzero()[0].tolist():
        plain, before, negation = polarity.item(pair), found.before.item(pair), found.negation.item(pair)
        graded[pair] = negate(plain) if negation else to_degree(plain, before)
        word = firsts.item(pair)
        # The patterns see negators before the word; the batch also knows of "gefiel mir nicht".
        if not negation and negated.item(pair) and found.roles.item(word) == ord("V"):
            graded[pair] = negate(graded.item(pair))
        if 0 < negation < MAX_SENTIMENT_WORDS:
            firsts[pair] = word - negation - is_clitic(text, word - negation)
        elif before & Flag.EXCESS:
            firsts[pair] = word - 1
    return graded, firsts


def is_clitic(text: Batch, token: int) -> bool:
    """Whether the token starts in mid-word, as "n't" does. A batch that is kept for training cannot tell."""
    touches = len(text.start) > 0 and text.start.item(token) == text.end.item(token - 1)
    return touches and not text.flags.item(token - 1) & Flag.NOT_LETTERS
