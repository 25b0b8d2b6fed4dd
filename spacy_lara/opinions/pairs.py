"""What both retrievers do with a review's pairs and terms."""

from bisect import bisect_left
from itertools import pairwise
from operator import itemgetter

import numpy as np

from ..core.arrays import containing
from ..core.predictions import Segments
from ..text.batch import Batch
from ..text.phrases import MAX_TERM_WORDS

WINDOW = 5  # words in a context


def near_pairs(sentences: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Given each word's sentence, the positions of all two words that share a context, both ways round."""
    lefts = [np.flatnonzero(sentences[gap:] == sentences[:-gap]) for gap in range(1, WINDOW)]
    rights = [left + gap for gap, left in enumerate(lefts, 1)]
    return np.concatenate(lefts + rights), np.concatenate(rights + lefts)


def term_aspects(terms: np.ndarray, text: Batch, segments: Segments | None) -> np.ndarray:
    """For each range of tokens, one of the aspects that label its sentence, or -1.

    That is the aspect of the term's last seed, since "great food and service" is one clause about two
    aspects. A term with no seed takes its clause's likeliest.
    """
    if segments is None:
        return np.full(len(terms), -1)
    clauses = containing(text.clause_bounds, terms[:, 0])
    labels = segments.labels.take(text.clause_sentence[clauses], 0)
    likelihoods = segments.membership.take(clauses, 0) * labels
    aspects, rows = likelihoods.argmax(1), np.arange(len(terms))
    aspects[likelihoods[rows, aspects] == 0] = -1
    named = segments.word_aspects[np.maximum(terms[:, 1:] - np.arange(MAX_TERM_WORDS, 0, -1), terms[:, :1])]
    rows, places = ((named >= 0) & labels[rows[:, None], named]).nonzero()
    aspects[rows] = named[rows, places]  # of several, the last is assigned last
    return aspects


def terms_by_review(text: Batch, mentions: list[tuple[int, str, float]]) -> list[list[str]]:
    """Each review's distinct names, by falling score, from each mention's first token, name and score."""
    mentions = sorted(mentions, key=itemgetter(0))
    bounds = [bisect_left(mentions, (token,)) for token in text.review_bounds.tolist()]
    ranked = (sorted(mentions[a:b], key=itemgetter(2), reverse=True) for a, b in pairwise(bounds))
    return [list(dict.fromkeys(map(itemgetter(1), review))) for review in ranked]
