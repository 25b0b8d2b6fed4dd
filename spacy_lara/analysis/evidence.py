"""A batch of annotated reviews, as the summaries read it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..core.arrays import containing, ranges, sum_within
from ..core.predictions import Opinions
from ..errors import LaraError
from ..text.annotations import Annotations

CLEAR_TONE = 0.3  # a weaker tone is not worth showing
LEARNT_POLARITY = 0.5  # needed of a sentiment that is not in the word list


@dataclass
class Evidence:
    texts: Sequence[str]
    annotations: Annotations

    def __post_init__(self) -> None:
        segments, stances = self.annotations.segments, self.annotations.stances
        if segments is None or stances is None:
            raise LaraError(
                "This pipeline has no lara_segmenter, so it knows no aspects. "
                "Train one that does with: spacy-lara train REVIEWS --aspects hotel --output model"
            )
        self.batch, self.segments, self.stances = self.annotations.text, segments, stances

    @cached_property
    def pairs(self) -> Opinions:
        """The pairs that are fit to show: those that name their aspect, and share their sentence's stance."""
        found, nothing = self.annotations.opinions, np.zeros((0, 2), int)
        if found is None:
            return Opinions(nothing, nothing, np.zeros(0), np.zeros(0, int))
        terms, sentiments, aspect = found.term_tokens, found.sentiment_tokens, found.aspect
        is_listed = self.stances.word_tones[sentiments[:, 1] - 1] != 0
        kept = (aspect >= 0) & (abs(found.polarity) >= np.where(is_listed, CLEAR_TONE, LEARNT_POLARITY))
        kept &= np.sign(found.polarity) == self.stances.by_sentence[self.sentence_of(terms[:, 0]), aspect]
        kept &= self.names(terms, aspect) | self.names(sentiments, aspect)
        return Opinions(terms[kept], sentiments[kept], found.polarity[kept], aspect[kept])

    def sentence_of(self, tokens: np.ndarray) -> np.ndarray:
        return containing(self.batch.sentence_bounds, tokens)

    def names(self, spans: np.ndarray, aspects: np.ndarray) -> np.ndarray:
        """Whether each half-open range of tokens holds a word that names its aspect."""
        lengths = spans[:, 1] - spans[:, 0]
        naming = self.segments.word_aspects[ranges(*spans.T)] == aspects.repeat(lengths)
        return np.logical_or.reduceat(naming, lengths.cumsum() - lengths)

    def count(self, marked: np.ndarray) -> np.ndarray:
        """How many of each sentence's tokens are marked."""
        return sum_within(marked.astype(np.int32), self.batch.sentence_bounds)

    def slices(self, first: np.ndarray, stop: np.ndarray) -> list[str]:
        """The text of half-open ranges of tokens."""
        batch = self.batch
        reviews = batch.clause_review[batch.clause[first]]
        spans = zip(reviews.tolist(), batch.start[first].tolist(), batch.end[stop - 1].tolist(), strict=True)
        return [self.texts[review][start:end] for review, start, end in spans]
