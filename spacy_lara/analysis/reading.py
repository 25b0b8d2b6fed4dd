"""Which way each sentence and review leans on each aspect, with or without a rating model."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..errors import LaraError
from ..results import Annotations, Segments
from .ledger import sum_by

LEANING = 0.3  # a weaker tone is neither praise nor complaint
NEGATED_PRAISE, NEGATED_BLAME = -0.8, -0.3  # "not good" blames more than "not bad" praises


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
    def listed(self) -> tuple[np.ndarray, np.ndarray]:
        """The tokens that are in the language's list of opinion words, and their polarities in context."""
        polarities = self.batch.words.polarities[self.batch.word]
        tokens = np.flatnonzero(polarities)
        found = polarities[tokens].astype(float)
        flipped = found * np.where(found > 0, NEGATED_PRAISE, NEGATED_BLAME)
        return tokens, np.where(self.batch.negated[tokens], flipped, found)

    @cached_property
    def word_tones(self) -> np.ndarray:
        if self.annotations.ratings is not None:
            return self.annotations.ratings.word_tones
        return sum_by(*self.listed, len(self.batch.word))

    @cached_property
    def clause_tones(self) -> np.ndarray:
        if self.annotations.ratings is not None:
            return self.annotations.ratings.clause_tones
        tokens, polarities = self.listed
        return np.tanh(sum_by(self.batch.clause[tokens], polarities, len(self.batch.clause_sentence)))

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
