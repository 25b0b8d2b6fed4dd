"""How much a word praises or blames: on its own, and after a negator or a degree word."""

import numpy as np

from ..errors import LaraError
from ..text.batch import Batch
from ..text.lexicon import Flag, Lexicon
from ..text.splitter import split_texts
from .grammar import Parse
from .vocabulary import Vocabulary

INTENSIFIED, DIMINISHED = 1.3, 0.6
NEGATED_PRAISE, NEGATED_BLAME = -0.75, -0.5  # "not good" blames more than "not bad" praises
EXCESSIVE = -0.6
DEGREE_WORDS = Flag.INTENSIFIER | Flag.DIMINISHER | Flag.EXCESS
MAX_SENTIMENT_WORDS = 4


def own_words(
    opinion_words: dict[str, float] | None, lexicon: Lexicon, vocabulary: Vocabulary
) -> dict[str, float]:
    """The user's opinion words as the splitter spells them, with their inflections in the collection."""
    given = opinion_words or {}
    text = split_texts(list(given), lexicon)
    for (word, polarity), size in zip(given.items(), np.diff(text.review_bounds), strict=True):
        if size != 1 or not isinstance(polarity, int | float) or not -1 <= polarity <= 1:
            raise LaraError(
                f"The opinion word {word!r}: {polarity!r} cannot be used. Give single words, with no space "
                "or hyphen, each with a polarity from -1 to 1, such as 'flimsy: -0.7'."
            )
    polarities = [float(polarity) for polarity in given.values()]
    by_stem = dict(zip(text.keys.tolist(), polarities, strict=True)) if lexicon.inflected else {}
    stems = zip(vocabulary.words.forms, vocabulary.words.keys.tolist(), strict=True)
    exact = zip((text.words.forms[row] for row in text.word), polarities, strict=True)
    return {form: by_stem[key] for form, key in stems if key in by_stem} | dict(exact)


def word_polarities(text: Batch, tokens: np.ndarray, overrides: dict[str, float]) -> np.ndarray:
    rows, forms = text.word[tokens], text.words.forms
    listed = zip(rows.tolist(), text.words.polarities[rows].tolist(), strict=True)
    return np.array([overrides.get(forms[row], polarity) for row, polarity in listed])


def degree_flags(text: Batch, pairs: Parse) -> np.ndarray:
    """The flags of the word before each opinion word, if that is in the same sentence."""
    opens = text.sentence_bounds[text.sentence_bounds.searchsorted(pairs.opinion)] == pairs.opinion
    return text.words.flags[text.word[pairs.opinion - 1]] * ~opens


def graded(polarity: np.ndarray, degree: np.ndarray, negated: np.ndarray) -> np.ndarray:
    """A word's polarity in its context: "very", "slightly", "too" and "not"."""
    excess = degree & Flag.EXCESS.value != 0
    scale = np.where(
        degree & Flag.DIMINISHER.value, DIMINISHED, np.where(degree & Flag.INTENSIFIER.value, INTENSIFIED, 1)
    )
    plain = np.where(excess, np.minimum(polarity, EXCESSIVE), polarity * scale)
    return np.where(negated, polarity * np.where(polarity > 0, NEGATED_PRAISE, NEGATED_BLAME), plain).clip(
        -1, 1
    )


def sentiment_starts(pairs: Parse, degree: np.ndarray) -> np.ndarray:
    """A sentiment takes in the words that turn it round: "not very clean", "too warm"."""
    near = (pairs.negator >= 0) & (pairs.opinion - pairs.negator < MAX_SENTIMENT_WORDS)
    return np.where(near, pairs.negator, pairs.opinion - (degree & Flag.EXCESS.value != 0))
