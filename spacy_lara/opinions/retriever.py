"""What both retrievers share: a ranked list of terms, and the shape of their results."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ..results import Segments
from ..text.batch import Batch, containing
from .phrases import BACK, PhraseIndex

MAX_TERMS = 2000
MAX_SENTIMENTS = 10


class Term(NamedTuple):
    name: str
    key: int  # of its stems, as `join_keys` gives it
    score: float  # the scores of a ranking sum to 1
    sentiments: list[str]  # best first


@dataclass
class Retriever:
    """The terms are in order of rank."""

    term_keys: np.ndarray
    term_scores: np.ndarray
    term_names: list[str]
    term_sentiments: list[list[str]]

    def ranking(self) -> list[Term]:
        keys, scores = self.term_keys.tolist(), self.term_scores.tolist()
        return list(map(Term, self.term_names, keys, scores, self.term_sentiments))

    def sentiments(self, rank: int, paired: list[str]) -> list[str]:
        """What to show for a term of a collection, given the sentiments of its pairs, commonest first."""
        return paired

    @cached_property
    def index(self) -> PhraseIndex:
        return PhraseIndex(self.term_keys)


def best_terms(scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The positions of the highest scores, best first, and those scores scaled to sum to 1."""
    best = np.argsort(-scores.astype(np.float32), kind="stable")[:MAX_TERMS]
    return best, scores[best] / scores[best].sum()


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
    named = segments.word_aspects[np.maximum(terms[:, 1:] - BACK[::-1], terms[:, :1])]
    rows, places = ((named >= 0) & labels[rows[:, None], named]).nonzero()
    aspects[rows] = named[rows, places]  # of several, the last is assigned last
    return aspects


def terms_by_review(text: Batch, mentions: list[tuple[int, str, float]]) -> list[list[str]]:
    """Each review's distinct names, by falling score, from each mention's first token, name and score."""
    bounds = [bisect_left(mentions, (token,)) for token in text.review_bounds.tolist()]
    ranked = (sorted(mentions[a:b], key=itemgetter(2), reverse=True) for a, b in pairwise(bounds))
    return [list(dict.fromkeys(map(itemgetter(1), review))) for review in ranked]
