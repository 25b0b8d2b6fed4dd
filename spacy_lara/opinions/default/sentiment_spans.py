"""A sentiment takes in the words that turn it round: "not very clean", "too warm", "to die for"."""

import numpy as np

from ...core.arrays import containing
from ...text.batch import Batch
from ...text.constructions import Context
from ...text.lexicon import Flag
from .grammar import Parse

MAX_SENTIMENT_WORDS = 4


def sentiment_spans(text: Batch, found: Parse) -> np.ndarray:
    """(pairs, 2) half-open ranges of tokens."""
    words, contexts = found.opinion, text.context.data
    spans, term_ends = np.array([words, words + 1]).T, found.ends[found.mention]
    limits = np.maximum(
        term_ends * (term_ends <= words), text.clause_bounds[containing(text.clause_bounds, words)]
    )
    for pair in (text.context[words] >= Context.EXCESSIVE).nonzero()[0].tolist():
        word = first = last = words.item(pair)
        earliest = max(word + 1 - MAX_SENTIMENT_WORDS, limits.item(pair))
        if contexts[word] == Context.EXCESSIVE:
            first -= 1
        elif contexts[word] == Context.NEGATED:
            first = next(
                (t for t in range(word - 1, earliest - 1, -1) if contexts[t] == Context.NEGATOR), word
            )
        else:
            first -= (
                contexts[word] == Context.WISHED
                and word > earliest
                and contexts[word - 1] == Context.PHRASE_END
            )
            while first > earliest and contexts[first - 1] == Context.IN_PHRASE:
                first -= 1
            while contexts[last] == Context.IN_PHRASE and last + 1 - first < MAX_SENTIMENT_WORDS:
                last += 1
        spans[pair] = first - (contexts[first] == Context.NEGATOR and is_clitic(text, first)), last + 1
    return spans


def is_clitic(text: Batch, token: int) -> bool:
    """Whether the token starts in mid-word, as "n't" does. A batch that is kept for training cannot tell."""
    touches = (
        len(text.start) > 0
        and token not in text.review_bounds
        and text.start.item(token) == text.end.item(token - 1)
    )
    return touches and not text.flags.item(token - 1) & Flag.NOT_LETTERS
