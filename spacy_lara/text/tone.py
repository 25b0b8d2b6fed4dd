"""How positive each clause sounds, from the language's opinion words and the learnt polarities."""

import numpy as np

from .batch import Batch
from .lexicon import DEGREE_WORDS, Flag

NEGATED_PRAISE, NEGATED_BLAME = -0.7, -0.4  # "not good" is worse than "not bad" is good
INTENSIFIED, DIMINISHED = 1.4, 0.7
EXCESSIVE, NEGATOR = -0.5, -0.2  # "too cold" and "no towels" are complaints with no opinion word
SHARPNESS = 2.5


def listed_tones(text: Batch) -> np.ndarray:
    """(tokens,) each word's polarity in the language's file, as its neighbours modify it."""
    tones = text.words.polarities[text.word].astype(float)
    (modifiers,) = text.has(DEGREE_WORDS).nonzero()
    flags = text.flags
    for modifier, clause_end in zip(modifiers.tolist(), text.clause_ends(modifiers).tolist(), strict=True):
        if (token := modifier + 1) < clause_end:
            kind = flags.item(modifier)
            if kind & Flag.EXCESS and not flags.item(token) & Flag.PUNCTUATION:
                tones[token] = EXCESSIVE
            elif tone := tones.item(token):
                tone *= INTENSIFIED if kind & Flag.INTENSIFIER else 1
                tones[token] = tone * (DIMINISHED if kind & Flag.DIMINISHER else 1)
    for token in np.logical_and(text.negated, tones).nonzero()[0].tolist():
        tone = tones.item(token)
        tones[token] = tone * (NEGATED_PRAISE if tone > 0 else NEGATED_BLAME)
    tones[text.has(Flag.NEGATOR)] += NEGATOR
    return tones


def clause_sums(text: Batch, word_tones: np.ndarray) -> np.ndarray:
    """One opinion word colours a short clause more than a long one."""
    starts, ends = text.clause_bounds[:-1], text.clause_bounds[1:]
    return np.add.reduceat(word_tones, starts) / np.sqrt(ends - starts + 1)


def clause_tones(text: Batch, word_tones: np.ndarray) -> np.ndarray:
    """(clauses,) from -1 to 1."""
    return np.tanh(SHARPNESS * clause_sums(text, word_tones))
