"""Which way each sentence and review leans on each aspect, with or without a rating model."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..errors import LaraError
from ..ratings.tone import clause_tones, listed_tones
from ..results import Annotations, Segments
from .ledger import sum_by

LEANING = 0.3  # a weaker tone is neither praise nor complaint


@dataclass
class Reading:
    texts: Sequence[str]
    annotations: Annotations

    def __post_init__(self) -> None:
        self.batch = self.annotations.text

    @property
    def segments(self) -> Segments:
        if self.annotations.segments is None:
            raise LaraError(
                "This pipeline has no lara_segmenter, so it knows no aspects. "
                "Train one that does with: spacy-lara train REVIEWS --aspects hotel --output model"
            )
        return self.annotations.segments

    @cached_property
    def listed_tones(self) -> np.ndarray:
        """(tokens,) from the language's list of opinion words alone."""
        return listed_tones(self.batch)

    @cached_property
    def word_tones(self) -> np.ndarray:
        ratings = self.annotations.ratings
        return self.listed_tones if ratings is None else ratings.word_tones

    @cached_property
    def clause_tones(self) -> np.ndarray:
        ratings = self.annotations.ratings
        return clause_tones(self.batch, self.listed_tones) if ratings is None else ratings.clause_tones

    @cached_property
    def sentence_tones(self) -> np.ndarray:
        """(sentences, aspects) the tone of the clauses that are about each aspect."""
        membership = self.segments.membership
        pushes = self.by_sentence(membership * self.clause_tones[:, None])
        return pushes / np.maximum(self.by_sentence(membership), 1e-9)

    @cached_property
    def stances(self) -> np.ndarray:
        """(reviews, aspects) 1 where the review on balance praises it, -1 where it complains, or 0."""
        tones = self.sentence_tones * self.segments.labels
        balance = sum_by(self.batch.sentence_review, tones * (abs(tones) >= LEANING), len(self.batch))
        return np.sign(balance) * (abs(balance) >= LEANING)

    def by_sentence(self, clause_values: np.ndarray) -> np.ndarray:
        return sum_by(self.batch.clause_sentence, clause_values, len(self.batch.sentence_review))

    def sentence_of(self, tokens: np.ndarray) -> np.ndarray:
        return self.batch.clause_sentence[self.batch.clause[tokens]]

    def count(self, marked: np.ndarray) -> np.ndarray:
        """How many of each sentence's tokens are marked."""
        return np.add.reduceat(marked, self.batch.sentence_bounds[:-1], dtype=np.int32)

    def slices(self, first: np.ndarray, stop: np.ndarray) -> list[str]:
        """The text of half-open ranges of tokens."""
        batch = self.batch
        reviews = batch.clause_review[batch.clause[first]]
        spans = zip(reviews.tolist(), batch.start[first].tolist(), batch.end[stop - 1].tolist(), strict=True)
        return [self.texts[review][start:end] for review, start, end in spans]
