"""What both retrievers share: a ranked list of terms, and the shape of their results."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..results import Segments
from ..text.batch import Batch
from .phrases import PLACES, PhraseIndex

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
    clauses = text.clause_bounds.searchsorted(terms[:, 0], "right") - 1
    labels = segments.labels[text.clause_sentence[clauses]]
    likelihoods = segments.membership[clauses] * labels
    named = segments.word_aspects[np.maximum(terms[:, 1:] - 1 - PLACES, terms[:, :1])]
    rows = np.arange(len(terms))
    seeded = (named >= 0) & labels[rows[:, None], named]
    likeliest = np.where(likelihoods.any(axis=1), likelihoods.argmax(axis=1), -1)
    return np.where(seeded.any(axis=1), named[rows, seeded.argmax(axis=1)], likeliest)


def terms_by_review(
    text: Batch, starts: np.ndarray, names: np.ndarray, scores: np.ndarray
) -> list[list[str]]:
    """Each review's distinct names, by falling score. The mentions come in text order."""
    ordered = names[np.lexsort((-scores, text.review_bounds.searchsorted(starts, "right")))].tolist()
    bounds = starts.searchsorted(text.review_bounds).tolist()
    return [list(dict.fromkeys(ordered[first:last])) for first, last in zip(bounds, bounds[1:], strict=False)]
