"""The paper's method with one review as the document d.

Each review's words get numbers of their own, so a batch's translation models form one block-diagonal matrix.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import scipy

from ...text.phrases import MAX_TERM_WORDS, PLACES, ending_keys
from . import language_models as models
from .content import Content

REVIEW_TERMS = 10


@dataclass
class ReviewModels:
    content: Content
    reviews: np.ndarray  # (content words,)
    word: np.ndarray  # (content words,) numbers, which index the rest
    translation: scipy.sparse.csr_matrix
    opinion: np.ndarray  # Q
    refined: np.ndarray  # P′

    def rank_terms(self, last: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each mention's term number and its score P*, and the first mentions of each review's best terms."""
        reviews = self.reviews[last]
        keys = ending_keys(self.content.text, self.content.tokens[last] + 1)[
            np.arange(len(last)), lengths - 1
        ]
        term, first = number_within(reviews, keys)
        scores = models.sequence_scores(self.refined[self._words(last)], lengths).astype(np.float32)
        first = first[np.lexsort((first, -scores[first], reviews[first]))]
        ranks = np.arange(len(first)) - reviews[first].searchsorted(reviews[first])
        return term, scores, np.sort(first[ranks < REVIEW_TERMS])

    def pair(self, last: np.ndarray, lengths: np.ndarray, term: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each term, the opinion word of highest R(w) that shares a context with one of its mentions.

        Returns those mentions in text order, and the opinion words' places in the content.
        """
        mention_at = np.full(len(self.word), -1)
        mention_at[last] = np.arange(len(last))
        here, there = models.near_pairs(self.content.sentences)
        possible = (mention_at[here] >= 0) & (self.content.polarity[there] != 0)
        mention, there = mention_at[here[possible]], there[possible]
        if not len(mention):
            return mention, there
        entailed = self.translation[
            self._words(last[mention]).ravel(), self.word[there].repeat(MAX_TERM_WORDS)
        ]
        fits = models.sequence_scores(np.asarray(entailed).reshape(-1, MAX_TERM_WORDS), lengths[mention])
        fits = (fits * self.opinion[self.word[there]]).astype(np.float32)
        order = np.lexsort((there, np.abs(there - last[mention]), -fits))
        chosen = order[np.unique(term[mention[order]], return_index=True)[1]]
        chosen = chosen[mention[chosen].argsort()]
        return mention[chosen], there[chosen]

    def _words(self, last: np.ndarray) -> np.ndarray:
        return self.word.take(last[:, None] - PLACES, mode="clip")


def number_within(reviews: np.ndarray, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Number each review's distinct keys. Returns each element's number, and each number's first element."""
    distinct, ranks = np.unique(keys, return_inverse=True)
    _, first, numbers = np.unique(reviews * len(distinct) + ranks, return_index=True, return_inverse=True)
    return numbers, first
