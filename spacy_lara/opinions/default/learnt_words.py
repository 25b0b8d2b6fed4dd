"""The opinion words that a collection teaches, beyond the language's list."""

import numpy as np

from ...core.arrays import padded
from ...core.keys import KeyIndex
from ...core.predictions import StemPolarities
from ...text.batch import Batch
from ...text.stem_counts import FUNCTION_WORDS
from ..pairs import near_pairs
from ..vocabulary import Vocabulary
from .learnt_roles import AS_GRADABLE, AS_MODIFIER, is_role

PRIOR_CONTEXTS = 3  # shrinks the polarity of a word that is seldom seen
MOOD_REMOVED = 0.5  # the share of the collection's mean polarity that is not credited to a word
CLEAR_POLARITY = 0.25  # from here on, a gradable adjective is an opinion even before a noun
STRONG_POLARITY = 0.45  # from a rater: the word need not be known for an adjective
CONTEXT_SCALE = 0.7  # a word that always keeps the company of praise is about as strong as "good"


def count_tones(text: Batch, stems: KeyIndex) -> np.ndarray:
    """(2, stems) the sum of the signs of the listed opinion words in each stem's contexts, and their number.

    A context stays within its clause, and a negator on either word turns the sign round.
    """
    tokens = np.flatnonzero(~text.has(FUNCTION_WORDS))
    here, there = (tokens[side] for side in near_pairs(text.clause[tokens]))
    signs = np.sign(text.words.polarities)[text.word[there]]
    here, there, signs = here[signs != 0], there[signs != 0], signs[signs != 0]
    signs[text.negated[here] != text.negated[there]] *= -1
    words = text.find(stems)[here]
    return np.array([np.bincount(words, weights, len(stems)) for weights in (signs, None)], float)


def widen(
    vocabulary: Vocabulary, roles: np.ndarray, tones: np.ndarray, learnt: StemPolarities | None
) -> tuple[dict[str, str], dict[str, float]]:
    """New roles and polarities for a collection's adjectives.

    One step of the translation model gives a word the mean sign of the opinion words in its contexts.
    A rater's polarity takes over to the extent that it is clear.
    """
    words, counts = vocabulary.words, vocabulary.counts
    mood = tones[0].sum() / max(tones[1].sum(), 1)
    tone, contexts = tones[:, vocabulary.stems.find(words.keys)]
    tone += mood * (0.1 - MOOD_REMOVED * contexts)  # with no context, a trace of the mood gives the sign
    polarity = CONTEXT_SCALE * tone / (contexts + PRIOR_CONTEXTS)
    starred = np.zeros(len(counts))
    if learnt is not None:
        starred = padded(learnt.values)[KeyIndex(learnt.keys).find(words.keys)]
    trust = np.minimum(np.abs(starred) / CLEAR_POLARITY, 1)
    polarity = ((1 - trust) * polarity + trust * starred).clip(-1, 1)

    graded = vocabulary.contexts[:, AS_GRADABLE] / (counts + 3)  # the share of uses like "very thin"
    gradable = graded > 0.03
    descriptive = is_role(roles, "J") | is_role(roles, "j") & gradable
    modifier = is_role(roles, "N") & (vocabulary.contexts[:, AS_MODIFIER] / (counts + 1) > 0.8)
    opinion = descriptive & ((graded > 0.2) | gradable & (trust == 1)) & (np.abs(polarity) > CLEAR_POLARITY)
    opinion |= (is_role(roles, "Jj") | modifier) & (np.abs(starred) > STRONG_POLARITY)
    changed = descriptive | opinion | is_role(roles, "N") & gradable
    new_roles = {vocabulary.labels[row]: "J" for row in np.flatnonzero(descriptive & is_role(roles, "j"))}
    new_roles |= {vocabulary.labels[row]: "A" for row in np.flatnonzero(opinion)}
    return new_roles, {
        vocabulary.labels[row]: round(float(polarity[row]), 3) for row in np.flatnonzero(changed)
    }
