"""The default segmenter: a mixture of word distributions over clauses, anchored by the seeds."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from ..results import Segments
from ..shards import Shards
from ..text.batch import Batch
from ..text.counts import content_columns, content_stems, count_matrix, sample, spell, sum_rows, sum_within
from ..text.keys import KeyIndex
from .seeds import Seeds

Clauses = tuple[sparse.csr_array, np.ndarray]


@dataclass
class MixtureSegmenter:
    seeds: Seeds
    keys: np.ndarray
    word_scores: np.ndarray
    priors: np.ndarray
    keywords: dict[str, list[str]]

    @classmethod
    def fit(cls, texts: Shards[Batch], seeds: Seeds) -> "MixtureSegmenter":
        texts = sample(texts, 4_000_000)
        index = KeyIndex(content_stems(texts, 3, 8000))
        clauses = texts.map(count_clauses, seeds, index)
        aspects = len(seeds.aspects)
        scores = np.zeros((len(index), aspects + 8))
        scores[:, aspects:] = np.random.default_rng(0).normal(size=(len(index), 8)) * 0.5
        priors = np.r_[np.full(aspects, -20.0), np.zeros(8)]
        for step in range(6):
            counts, sizes = clauses.total(expect, scores, priors, 40 if step == 0 else 5)
            background = counts.sum(1, keepdims=True) / counts.sum()
            scores = np.log(0.8 * (counts + 300 * background) / (counts.sum(0) + 300) / background + 0.2)
            priors = np.log(sizes + 1e-3)
        best = np.argsort(-counts * scores, 0)[:15, :aspects].T
        names = spell(texts, index.keys[best].ravel())
        keywords = {
            a: [names[k] for k in index.keys[b].tolist()] for a, b in zip(seeds.aspects, best, strict=True)
        }
        return cls(seeds, index.keys, scores, priors, keywords)

    def apply(self, text: Batch) -> Segments:
        hits = self.seeds.count(text)
        evidence = sum_rows(self.word_scores, content_columns(text, self._index), text.clause_bounds)
        membership = posterior(evidence + self.priors, hits, 5)[:, : hits.shape[1]]
        membership = np.maximum(membership, 0.5 * (hits > 0))
        return self.seeds.segments(text, membership, sum_within(membership >= 0.5, text.sentence_clauses) > 0)

    @cached_property
    def _index(self) -> KeyIndex:
        return KeyIndex(self.keys)


def count_clauses(text: Batch, seeds: Seeds, index: KeyIndex) -> Clauses:
    return count_matrix(content_columns(text, index), text.clause_bounds, len(index)), seeds.count(text)


def posterior(scores: np.ndarray, hits: np.ndarray, bonus: float) -> np.ndarray:
    scores[:, : hits.shape[1]] += np.where(hits < 0, -np.inf, bonus * (hits > 0))
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


def expect(
    clauses: Clauses, scores: np.ndarray, priors: np.ndarray, bonus: float
) -> tuple[np.ndarray, np.ndarray]:
    shares = posterior(clauses[0] @ scores + priors, clauses[1], bonus)
    return clauses[0].T @ shares, shares.sum(0)
