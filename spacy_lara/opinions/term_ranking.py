"""The ranked list of terms that both retrievers keep."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, compress
from typing import NamedTuple

import numpy as np
from typing_extensions import Self

from ..text.phrases import PhraseIndex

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

    def names(self) -> list[str]:
        """Every word and phrase that it learnt."""
        return [*self.term_names, *chain(*self.term_sentiments)]

    def without(self, names: set[str]) -> Self:
        kept = np.array([name not in names for name in self.term_names], bool)
        return replace(
            self,
            term_keys=self.term_keys[kept],
            term_scores=self.term_scores[kept],
            term_names=list(compress(self.term_names, kept)),
            term_sentiments=[
                [s for s in said if s not in names] for said in compress(self.term_sentiments, kept)
            ],
        )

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
