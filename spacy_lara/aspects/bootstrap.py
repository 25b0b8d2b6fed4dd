"""Aspect segmentation by bootstrapping, as in §4.1 of Wang, Lu and Zhai (2010)."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import scipy

from ..core.arrays import count_matrix, sum_within
from ..core.keys import KeyIndex
from ..core.predictions import Segments
from ..core.shards import Shards
from ..polarity.events import EventWeights
from ..text.batch import Batch
from ..text.lexicon import Lexicon
from ..text.stem_counts import content_columns, content_stems, stem_spellings
from .seeds import Seeds

WORDS_PER_ROUND = 5  # p
ROUNDS = 10  # I
MIN_COUNT = 5  # §5.1
MAX_WORDS = 100_000

Sentences = tuple[
    "scipy.sparse.csr_array", np.ndarray
]  # (sentences, words) counts, (sentences, aspects) seed hits


@dataclass
class BootstrapSegmenter:
    seeds: Seeds
    keys: np.ndarray  # (words,) the sorted stems of the learnt keywords
    owners: np.ndarray  # (words, aspects) 1 for each keyword's aspect
    keywords: dict[str, list[str]]  # in the order learnt
    events: EventWeights = field(default_factory=EventWeights)

    @classmethod
    def fit(cls, texts: Shards[Batch], seeds: Seeds, *lexicons: Lexicon) -> BootstrapSegmenter:
        index = KeyIndex(content_stems(texts, MIN_COUNT, MAX_WORDS))
        sentences = texts.map(count_sentences, seeds, index)
        owners = np.zeros((len(index), len(seeds.aspects)), np.float32)
        seeded = seeds.word_matrix(index)
        free = seeded.max(1) <= 0
        learnt: list[list[int]] = [[] for _ in seeds.aspects]
        for _ in range(ROUNDS):
            scores = chi_square(*sentences.total(contingency, owners))
            scores[(seeded < 0) | ~free[:, None] | (scores < scores.max(1, keepdims=True))] = 0
            if not (scores > 0).any():
                break
            for aspect, column in enumerate(scores.T):
                best = np.argsort(-column, kind="stable")[:WORDS_PER_ROUND]
                best = best[(column[best] > 0) & free[best]]
                owners[best, aspect], free[best] = 1, False
                learnt[aspect] += index.keys[best].tolist()
        kept = owners.any(1)
        names = stem_spellings(texts, index.keys[kept])
        keywords = {
            name: [names[key] for key in keys] for name, keys in zip(seeds.aspects, learnt, strict=True)
        }
        return cls(seeds, index.keys[kept], owners[kept], keywords)

    def apply(self, text: Batch) -> Segments:
        hits, word_aspects = self.seeds.find(text)
        labels = assign(by_sentence(text, hits, self._index), self.owners)
        shares = labels / np.maximum(labels.sum(1, keepdims=True), 1)
        return Segments.of(
            text.review_sentences, self.seeds.aspects, shares[text.clause_sentence], labels, word_aspects
        )

    @cached_property
    def _index(self) -> KeyIndex:
        return KeyIndex(self.keys)


def count_sentences(text: Batch, seeds: Seeds, index: KeyIndex) -> Sentences:
    return by_sentence(text, seeds.find(text)[0], index)


def by_sentence(text: Batch, clauses: np.ndarray, index: KeyIndex) -> Sentences:
    hits = sum_within(clauses.clip(0), text.sentence_clauses)
    hits[(hits == 0) & (sum_within(clauses, text.sentence_clauses) < 0)] = -np.inf
    counts = count_matrix(content_columns(text, index), text.sentence_bounds, len(index))
    counts.sum_duplicates()
    return counts, hits


def assign(sentences: Sentences, owners: np.ndarray) -> np.ndarray:
    """Steps 1 and 2: the aspect with the most keyword hits, or all those that tie."""
    counts, seed_hits = sentences
    hits = seed_hits + counts @ owners
    return (hits > 0) & (hits == hits.max(1, keepdims=True))


def contingency(sentences: Sentences, owners: np.ndarray) -> tuple[np.ndarray, ...]:
    """C₁ to C₄ of §4.1, each (words, aspects)."""
    counts = sentences[0].astype(float)
    inside = assign(sentences, owners).astype(float)
    holds = counts.sign().T
    return (
        counts.T @ inside,
        counts.T @ (1 - inside),
        inside.sum(0) - holds @ inside,
        (1 - inside).sum(0) - holds @ (1 - inside),
    )


def chi_square(c1: np.ndarray, c2: np.ndarray, c3: np.ndarray, c4: np.ndarray) -> np.ndarray:
    """The χ² of §4.1. It keeps its sign, or words that avoid an aspect would join it."""
    cross = c1 * c4 - c2 * c3
    margins = (c1 + c3) * (c2 + c4) * (c1 + c2) * (c3 + c4)
    return (c1 + c2).sum(0) * cross * np.abs(cross) / np.maximum(margins, 1)
