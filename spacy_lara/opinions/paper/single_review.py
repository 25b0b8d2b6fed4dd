"""The paper's method with one review as the document d.

Each review's words get numbers of their own, so a batch's translation models form one block-diagonal matrix.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import scipy

from ...core.tally import Columns, heaviest
from ..pairs import near_pairs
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

    def rank_terms(self, mentions: Columns) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each mention's term number and its score P*, and the first mentions of each review's best terms."""
        reviews = self.reviews[mentions["words"][:, 0]]
        term, first = number_within(reviews, mentions["key"])
        refined = self.refined[self.word[mentions["words"]]]
        scores = models.sequence_scores(refined, mentions["length"]).astype(np.float32)
        first = np.sort(first)
        return term, scores, np.sort(first[heaviest(reviews[first], scores[first], REVIEW_TERMS)])

    def pair(self, mentions: Columns, term: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each term, the opinion word of highest R(w) that shares a context with one of its mentions.

        Returns those mentions in text order, and the opinion words' places in the content.
        """
        last, mention_at = mentions["words"][:, 0], np.full(len(self.word), -1)
        mention_at[last] = np.arange(len(last))
        here, there = near_pairs(self.content.sentences)
        possible = (mention_at[here] >= 0) & (self.content.polarity[there] != 0)
        mention, there = mention_at[here[possible]], there[possible]
        if not len(mention):
            return mention, there
        words = self.word[mentions["words"][mention]]
        entailed = self.translation[words.ravel(), self.word[there].repeat(words.shape[1])]
        fits = models.sequence_scores(np.asarray(entailed).reshape(words.shape), mentions["length"][mention])
        fits = (fits * self.opinion[self.word[there]]).astype(np.float32)
        order = np.lexsort((there, np.abs(there - last[mention]), -fits))
        chosen = order[np.unique(term[mention[order]], return_index=True)[1]]
        chosen = chosen[mention[chosen].argsort()]
        return mention[chosen], there[chosen]


def number_within(reviews: np.ndarray, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Number each review's distinct keys. Returns each element's number, and each number's first element."""
    distinct, ranks = np.unique(keys, return_inverse=True)
    _, first, numbers = np.unique(reviews * len(distinct) + ranks, return_index=True, return_inverse=True)
    return numbers, first
