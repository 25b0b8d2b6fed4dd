"""Whether each sentence and review praises or criticises each aspect, with or without a rating model."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ..core.arrays import count_matrix, sum_by, sum_within
from ..core.predictions import Opinions, Segments
from ..errors import LaraError
from ..text.annotations import Annotations
from ..text.lexicon import Flag
from ..text.tone import clause_tones, listed_tones
from ..text.word_table import has

CLEAR_TONE = 0.3  # a weaker tone is neither praise nor complaint
LEARNT_POLARITY = 0.5  # needed of a sentiment that is not in the word list
ON_TOPIC = 0.5  # the least `topicality` of a word that ties a quote or a pair to its aspect
OWN_ASPECT_BONUS = 1.15  # how much better another aspect must fit a pair than its own


@dataclass
class Stances:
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
        return self.clause_polarities if ratings is None else ratings.clause_tones

    @cached_property
    def clause_polarities(self) -> np.ndarray:
        """(clauses,) tones as a reader hears them.

        Learnt tones are relative to the corpus, so that among happy reviews a plain fact counts against an
        aspect. That is right for a rating, but it is no complaint, so the word list has half the say.
        """
        listed, ratings = clause_tones(self.batch, self.listed_tones), self.annotations.ratings
        return listed if ratings is None else (listed + ratings.clause_tones) / 2

    @cached_property
    def sentence_polarities(self) -> np.ndarray:
        """(sentences, aspects) the polarity of the clauses that are about each aspect."""
        membership = self.segments.membership
        pushes = self.by_sentence(membership * self.clause_polarities[:, None])
        return pushes / np.maximum(self.by_sentence(membership), 1e-9)

    @cached_property
    def topicality(self) -> np.ndarray:
        """(words, aspects) how far a word's uses in this batch are about each aspect.

        It is near 1 for a seed and low for a word of praise in general, or one too rare to tell.
        """
        batch, size = self.batch, len(self.batch.words.forms)
        uses = np.bincount(batch.word, minlength=size)
        about = count_matrix(batch.word, batch.sentence_bounds, size).T @ self.segments.labels.astype(float)
        used = np.flatnonzero(uses)
        stem, stems = pd.factorize(batch.words.keys[used])
        shares = sum_by(stem, about[used], len(stems)) / (sum_by(stem, uses[used], len(stems))[:, None] + 1)
        about[used] = shares[stem]
        return about

    @cached_property
    def by_review(self) -> np.ndarray:
        """(reviews, aspects) 1 where the review on balance praises it, -1 where it complains, or 0."""
        tones = self.sentence_polarities * self.segments.labels
        balance = sum_within(tones * (abs(tones) >= CLEAR_TONE), self.batch.review_sentences)
        cons = self.segments.labels & (self.batch.side[self.batch.sentence_clauses[:-1]] < 0)[:, None]
        complains = sum_within(cons.astype(int), self.batch.review_sentences) > 0
        return np.where(complains, -1, np.sign(balance) * (abs(balance) >= CLEAR_TONE))

    @cached_property
    def ambiguous(self) -> np.ndarray:
        """(tokens,) negated comparatives: "not better" ends both "could not be" and "was"."""
        return self.batch.negated & self.batch.has(Flag.COMPARATIVE)

    @cached_property
    def pairs(self) -> Opinions:
        """The pairs that are fit to show: on an aspect's topic, and clearly on the side of their clause."""
        found, nothing = self.annotations.opinions, np.zeros((0, 2), int)
        if found is None:
            return Opinions(nothing, nothing, np.zeros(0), np.zeros(0, int))
        batch, word = self.batch, found.sentiment_tokens[:, 1] - 1
        least = np.where(has(batch.flags[word], Flag.OPINION), CLEAR_TONE, LEARNT_POLARITY)
        clear = abs(found.polarity) >= least
        clear &= found.polarity * self.clause_polarities[batch.clause[word]] > 0
        kept = np.flatnonzero(clear & (found.aspect >= 0) & ~self.ambiguous[word])
        terms, sentiments = found.term_tokens[kept], found.sentiment_tokens[kept]
        # A clause may list several aspects, so a pair's own words can overrule the aspect of its clause.
        choices = np.arange(len(self.segments.aspects))[None]
        fits = np.maximum(self.most_topical(terms, choices), self.most_topical(sentiments, choices))
        fits *= self.segments.labels[self.sentence_of(terms[:, 0])] & (fits >= ON_TOPIC)
        aspect = (fits * np.where(choices == found.aspect[kept, None], OWN_ASPECT_BONUS, 1)).argmax(axis=1)
        fit = fits.any(axis=1)
        return Opinions(terms[fit], sentiments[fit], found.polarity[kept][fit], aspect[fit])

    def by_sentence(self, clause_values: np.ndarray) -> np.ndarray:
        return sum_within(clause_values, self.batch.sentence_clauses)

    def sentence_of(self, tokens: np.ndarray) -> np.ndarray:
        return self.batch.clause_sentence[self.batch.clause[tokens]]

    def most_topical(self, spans: np.ndarray, aspects: np.ndarray) -> np.ndarray:
        """The highest `topicality` in each half-open range of tokens, for its row of `aspects`."""
        lengths = spans[:, 1] - spans[:, 0]
        firsts = lengths.cumsum() - lengths
        words = self.batch.word[np.arange(lengths.sum()) + (spans[:, 0] - firsts).repeat(lengths)]
        wanted = np.broadcast_to(aspects, (len(spans), aspects.shape[1])).repeat(lengths, axis=0)
        return np.maximum.reduceat(self.topicality[words[:, None], wanted], firsts)

    def count(self, marked: np.ndarray) -> np.ndarray:
        """How many of each sentence's tokens are marked."""
        return sum_within(marked.astype(np.int32), self.batch.sentence_bounds)

    def slices(self, first: np.ndarray, stop: np.ndarray) -> list[str]:
        """The text of half-open ranges of tokens."""
        batch = self.batch
        reviews = batch.clause_review[batch.clause[first]]
        spans = zip(reviews.tolist(), batch.start[first].tolist(), batch.end[stop - 1].tolist(), strict=True)
        return [self.texts[review][start:end] for review, start, end in spans]
