"""How much an opinion word praises or blames after a negator or a degree word."""

from ..text.lexicon import Flag

INTENSIFIED, DIMINISHED = 1.3, 0.6
NEGATED_PRAISE, NEGATED_BLAME = -0.75, -0.5  # "not good" blames more than "not bad" praises
EXCESSIVE = -0.6
MAX_SENTIMENT_WORDS = 4


def negate(polarity: float) -> float:
    return polarity * (NEGATED_PRAISE if polarity > 0 else NEGATED_BLAME)


def grade(polarity: float, before: int, negation: int) -> float:
    """The polarity in context, given the flags of the word before it."""
    if negation:
        return negate(polarity)
    if before & Flag.EXCESS:
        return min(polarity, EXCESSIVE)
    if before & Flag.INTENSIFIER:
        polarity *= INTENSIFIED
    if before & Flag.DIMINISHER:
        polarity *= DIMINISHED
    return max(-1.0, min(polarity, 1.0))


def lead(before: int, negation: int) -> int:
    """A sentiment takes in the words before it that turn it round: "not very clean", "too warm"."""
    return negation if 0 < negation < MAX_SENTIMENT_WORDS else int(before & Flag.EXCESS > 0)
