"""The rater of Wang, Lu and Zhai (2010): their regression, fitted on h-reviews (§5.1)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from ..results import Ratings, Segments
from ..shards import Shards
from ..text.batch import Batch, owners
from ..text.counts import content_columns, content_stems, padded, sum_within
from ..text.keys import KeyIndex, Tally
from .rated import PolarWords, Rated, list_polar_words, text_of
from .regression import Regression, estimate, map_weights

MIN_COUNT, MAX_WORDS = 5, 30_000  # §5.1
MIN_ITEMS = 10  # fewer h-reviews cannot carry a regression


@dataclass
class PaperRater:
    """Ratings run from 0 to 1."""

    keys: np.ndarray  # (words,) sorted stems
    theta: Regression
    usual_lengths: np.ndarray  # (aspects,) the words that a review spends on each
    usual_ratings: np.ndarray  # (aspects,) of the whole corpus as one h-review
    spread: float  # of the stars
    polar_words: PolarWords

    @classmethod
    def fit(cls, shards: Shards[Rated], aspects: list[str]) -> PaperRater:
        texts, size = shards.map(text_of), len(aspects)
        index = KeyIndex(content_stems(texts, MIN_COUNT, MAX_WORDS))
        by_item = len(shards.total(_tally_stars, True).keys) >= MIN_ITEMS
        stars = shards.total(_tally_stars, by_item)
        counts = shards.total(_count_groups, by_item, KeyIndex(stars.keys), index)
        totals = np.stack([counts[aspect::size].sum(0) for aspect in range(size)], 1)
        reviews, overall = stars.sums[:, 0].sum(), stars.sums[:, 1] / stars.sums[:, 0]
        theta, lengths = estimate(normalise(counts), overall, size), np.maximum(totals.sum(0), 1)
        return cls(
            keys=index.keys,
            theta=theta,
            usual_lengths=lengths / reviews,
            usual_ratings=theta.intercept + (totals * theta.beta).sum(0) / lengths,
            spread=float(overall.std()),
            polar_words=list_polar_words(texts, aspects, index.keys, theta.beta * (totals > 0)),
        )

    def apply(self, text: Batch, segments: Segments, stars: np.ndarray) -> Ratings:
        theta, columns = self.theta, content_columns(text, self._index)
        counted = segments.labels[owners(text.sentence_bounds)] & (columns >= 0)[:, None]
        pushes = self._beta[columns] * counted
        lengths = sum_within(counted.astype(float), text.review_bounds)
        ratings = theta.intercept + sum_within(pushes, text.review_bounds) / np.maximum(lengths, 1)  # Eq. 1
        weights, rated = np.tile(theta.mu, (len(text), 1)), ~np.isnan(stars)
        if rated.any():
            weights[rated] = map_weights(ratings[rated], stars[rated], theta.mu, theta.sigma, theta.noise)
        word_tones = pushes.sum(1) / np.maximum(counted.sum(1), 1)
        return Ratings(
            ratings=ratings.clip(0, 1),
            errors=np.sqrt(theta.noise + self.spread**2 / (1 + segments.mentions)),
            weights=weights,
            predicted=(ratings * theta.mu).sum(1).clip(0, 1),
            # A review counts by its words, so that a group's mean comes close to its h-review's rating.
            pooled=self.usual_ratings + (ratings - self.usual_ratings) * lengths / self.usual_lengths,
            clause_tones=np.tanh(sum_within(word_tones, text.clause_bounds) / np.diff(text.clause_bounds)),
            word_tones=word_tones,
        )

    def word_polarities(self) -> Tally:
        polarities = self.theta.beta @ self.theta.mu
        return Tally(self.keys, polarities[:, None] / np.abs(polarities).max(initial=1e-9))

    @cached_property
    def _index(self) -> KeyIndex:
        return KeyIndex(self.keys)

    @cached_property
    def _beta(self) -> np.ndarray:
        return padded(self.theta.beta)


def normalise(counts: scipy.sparse.csr_array) -> scipy.sparse.csr_array:
    """W of §4.1: each aspect's word counts over their total."""
    counts.data /= counts.sum(1).repeat(np.diff(counts.indptr))
    return counts


def _groups(shard: Rated, by_item: bool) -> np.ndarray:
    """The key of each review's h-review (§5.1), or of the review itself; 0 to leave it out."""
    return (shard.items if by_item else shard.text.fingerprints) * ~np.isnan(shard.stars)


def _tally_stars(shard: Rated, by_item: bool) -> Tally:
    groups = _groups(shard, by_item)
    kept = groups != 0
    return Tally.of(groups[kept], np.ones(kept.sum()), shard.stars[kept])


def _count_groups(shard: Rated, by_item: bool, groups: KeyIndex, index: KeyIndex) -> scipy.sparse.csr_array:
    text, labels = shard.text, shard.segments.labels
    columns = content_columns(text, index)
    group = groups.find(_groups(shard, by_item))[owners(text.review_bounds)]
    tokens, aspects = np.nonzero(
        labels[owners(text.sentence_bounds)] & ((columns >= 0) & (group >= 0))[:, None]
    )
    cells = group[tokens] * labels.shape[1] + aspects, columns[tokens]
    return scipy.sparse.csr_array((np.ones(len(tokens)), cells), (len(groups) * labels.shape[1], len(index)))
