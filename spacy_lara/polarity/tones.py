"""How positive each word and clause sounds, from the language's opinion words and constructions."""

import numpy as np

from ..core.arrays import containing, sum_within
from ..core.keys import KeyIndex
from ..text.batch import Batch, once_per_batch
from ..text.constructions import Context
from ..text.lexicon import TOP_GRADE, Flag

# In each context: the factor on a word of praise, that on a word of blame, and what is added to any word.
EFFECTS = np.zeros((9, 3), np.float32)
EFFECTS[Context.PLAIN] = 1, 1, 0
EFFECTS[Context.INTENSIFIED] = 1.4, 1.4, 0
EFFECTS[Context.DIMINISHED] = 0.7, 0.7, 0
EFFECTS[Context.EXCESSIVE] = 0, 0.3, -0.5  # "too cold" complains with no opinion word
EFFECTS[Context.NEGATED] = -0.7, -0.7, 0
EFFECTS[Context.WISHED] = -0.6, 0.6, 0  # praise that is only wished for is a complaint
EFFECTS[Context.NEGATOR] = 0, 0, -0.15  # "no towels"
RELATIVE = 0.35
SHARPNESS = 2.5
SIDED = 0.6  # the least tone of what stands among the pros or cons


def in_context(polarities: np.ndarray, contexts: np.ndarray) -> np.ndarray:
    """The tones of words with these polarities, each in its `Context`."""
    tones, (changed,) = polarities.copy(), contexts.nonzero()
    praise, blame, added = EFFECTS.take(contexts[changed], 0).T
    tones[changed] = tones[changed] * np.where(tones[changed] > 0, praise, blame) + added
    return tones


@once_per_batch
def listed_polarities(text: Batch) -> np.ndarray:
    """(tokens,) as the language's file has them. "High" blames only in a clause about a price."""
    polarities, subjects = text.words.polarities.take(text.word), text.words.subjects
    if len(relative := text.has(Flag.RELATIVE_OPINION).nonzero()[0]):
        about = np.bitwise_or.reduceat(subjects.take(text.word, 0)[:, 0], text.clause_bounds[:-1])
        praises, blames = (
            subjects[text.word[relative], 1:].T & about[containing(text.clause_bounds, relative)] != 0
        )
        relative, signs = relative[praises != blames], np.where(praises, 1, -1)[praises != blames]
        polarities[relative] = np.where(polarities[relative] == 0, RELATIVE * signs, polarities[relative])
    if own := text.own_polarities:
        rows = text.find(KeyIndex(own.keys))
        polarities[rows >= 0] = own.values[rows[rows >= 0]]
    return polarities


@once_per_batch
def listed_tones(text: Batch) -> np.ndarray:
    """(tokens,) each word's polarity in the language's file, as the words around it change it."""
    phrases = text.grades * (text.context != Context.IN_PHRASE) / np.float32(TOP_GRADE)
    return in_context(listed_polarities(text), text.context) + phrases


def pair_tones(text: Batch, tokens: np.ndarray, polarities: np.ndarray) -> np.ndarray:
    """The tones, from -1 to 1, of the opinion words at these tokens, given their own polarities."""
    tones = in_context(polarities, text.context[tokens]) + text.grades[tokens] / TOP_GRADE
    return on_side(tones.clip(-1, 1), text.side[containing(text.clause_bounds, tokens)])


def clause_sums(text: Batch, word_tones: np.ndarray) -> np.ndarray:
    """One opinion word colours a short clause more than a long one."""
    starts, ends = text.clause_bounds[:-1], text.clause_bounds[1:]
    return np.add.reduceat(word_tones, starts) / np.sqrt(ends - starts + 1)


def clause_tones(text: Batch, word_tones: np.ndarray) -> np.ndarray:
    """(clauses,) from -1 to 1."""
    return on_side(np.tanh(SHARPNESS * clause_sums(text, word_tones)), text.side)


def on_side(tones: np.ndarray, sides: np.ndarray) -> np.ndarray:
    """Whatever stands among the cons is a complaint, and among the pros, praise."""
    if not np.count_nonzero(sides):
        return tones
    return np.where(sides == 0, tones, sides * np.maximum(sides * tones, SIDED))


def review_tones(text: Batch, word_tones: np.ndarray) -> np.ndarray:
    """(reviews,) from -1 to 1: the balance of a review's praise and blame."""
    bounds = text.review_bounds
    return sum_within(word_tones, bounds) / (sum_within(np.abs(word_tones), bounds) + 1)
