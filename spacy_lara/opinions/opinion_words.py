"""Opinion words beyond the language's list: the user's own, and those that a collection teaches."""

import numpy as np

from ..errors import LaraError
from ..text.batch import Batch
from ..text.counts import FUNCTION_WORDS, padded
from ..text.keys import KeyIndex, Tally
from ..text.lexicon import Lexicon
from ..text.splitter import split_texts
from .language_models import near_pairs
from .roles import AS_GRADABLE, AS_MODIFIER, COUNT, is_role
from .vocabulary import Vocabulary

PRIOR_CONTEXTS = 3  # shrinks the polarity of a word that is seldom seen
MOOD_REMOVED = 0.5  # the share of the collection's mean polarity that is not credited to a word
CLEAR_POLARITY = 0.25  # from here on, a gradable adjective is an opinion even before a noun
STRONG_POLARITY = 0.45  # from a rater: the word need not be known for an adjective
CONTEXT_SCALE = 0.7  # a word that always keeps the company of praise is about as strong as "good"


def own_words(given: dict[str, float] | None, lexicon: Lexicon, vocabulary: Vocabulary) -> dict[str, float]:
    """The user's opinion words as the splitter spells them, with their inflections in the collection."""
    given = given or {}
    text = split_texts(list(given), lexicon)
    for word, size in zip(given, np.diff(text.review_bounds), strict=True):
        if size != 1:
            raise LaraError(
                f"The opinion word {word!r} cannot be used. Give single words, with no space or hyphen, "
                "such as 'flimsy: -0.7'."
            )
    polarities = list(given.values())
    by_stem = dict(zip(text.keys.tolist(), polarities, strict=True)) if lexicon.inflected else {}
    stems = zip(vocabulary.words.forms, vocabulary.words.keys.tolist(), strict=True)
    exact = zip((text.words.forms[row] for row in text.word), polarities, strict=True)
    return {form: by_stem[key] for form, key in stems if key in by_stem} | dict(exact)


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
    vocabulary: Vocabulary, roles: np.ndarray, tones: np.ndarray, learnt: Tally | None
) -> tuple[dict[str, str], dict[str, float]]:
    """New roles and polarities for a collection's adjectives.

    One step of the translation model gives a word the mean sign of the opinion words in its contexts.
    A rater's polarity takes over to the extent that it is clear.
    """
    words, counts = vocabulary.words, vocabulary.sums[:, COUNT]
    mood = tones[0].sum() / max(tones[1].sum(), 1)
    tone, contexts = tones[:, vocabulary.stems.find(words.keys)]
    tone += mood * (0.1 - MOOD_REMOVED * contexts)  # with no context, a trace of the mood gives the sign
    polarity = CONTEXT_SCALE * tone / (contexts + PRIOR_CONTEXTS)
    starred = np.zeros(len(counts))
    if learnt is not None:
        starred = padded(learnt.sums[:, 0])[KeyIndex(learnt.keys).find(words.keys)]
    trust = np.minimum(np.abs(starred) / CLEAR_POLARITY, 1)
    polarity = ((1 - trust) * polarity + trust * starred).clip(-1, 1)

    graded = vocabulary.sums[:, AS_GRADABLE] / (counts + 3)  # the share of uses like "very thin"
    gradable = graded > 0.03
    descriptive = is_role(roles, "J") | is_role(roles, "j") & gradable
    modifier = is_role(roles, "N") & (vocabulary.sums[:, AS_MODIFIER] / (counts + 1) > 0.8)
    opinion = descriptive & ((graded > 0.2) | gradable & (trust == 1)) & (np.abs(polarity) > CLEAR_POLARITY)
    opinion |= (is_role(roles, "Jj") | modifier) & (np.abs(starred) > STRONG_POLARITY)
    changed = descriptive | opinion | is_role(roles, "N") & gradable
    new_roles = {words.forms[row]: "J" for row in np.flatnonzero(descriptive & is_role(roles, "j"))}
    new_roles |= {words.forms[row]: "A" for row in np.flatnonzero(opinion)}
    return new_roles, {words.forms[row]: round(float(polarity[row]), 3) for row in np.flatnonzero(changed)}
