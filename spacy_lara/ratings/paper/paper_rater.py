"""The rater of Wang, Lu and Zhai (2010): their regression, fitted on h-reviews (§5.1)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

import numpy as np
import scipy

from ...core.arrays import owners, padded, sum_within
from ...core.keys import KeyIndex
from ...core.predictions import Ratings, Segments, StemPolarities
from ...core.shards import Shards
from ...core.tally import Tally
from ...text.batch import Batch
from ...text.stem_counts import content_columns, content_stems
from ..polar_words import PolarWords, list_polar_words
from ..rated_shard import RatedShard
from .regression import Regression, fit_regression, map_weights

MIN_COUNT, MAX_WORDS = 5, 30_000  # §5.1
MIN_ITEMS = 10  # fewer h-reviews cannot carry a regression


@dataclass
class PaperRater:
    """Ratings run from 0 to 1."""

    keys: np.ndarray  # (words,) sorted stems
    theta: Regression
    spread: float  # of the stars
    polar_words: PolarWords

    @classmethod
    def fit(cls, shards: Shards[RatedShard], aspects: list[str]) -> PaperRater:
        texts, size = shards.map(attrgetter("text")), len(aspects)
        index = KeyIndex(content_stems(texts, MIN_COUNT, MAX_WORDS))
        by_item = len(shards.total(_tally_stars, True).rows()["key"]) >= MIN_ITEMS
        stars = shards.total(_tally_stars, by_item).by_key()
        counts = shards.total(_count_groups, by_item, KeyIndex(stars["key"]), index)
        totals = np.stack([counts[aspect::size].sum(0) for aspect in range(size)], 1)
        overall = stars["stars"] / stars["weight"]
        theta = fit_regression(relative_frequencies(counts), overall, size)
        return cls(
            keys=index.keys,
            theta=theta,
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
        return Ratings(
            ratings=ratings.clip(0, 1),
            errors=np.sqrt(theta.noise + self.spread**2 / (1 + segments.mentions)),
            weights=weights,
            predicted=(ratings * theta.mu).sum(1).clip(0, 1),
            biases=np.full(ratings.shape, self.spread / 2),  # an aspect's level is not identified
        )

    def word_polarities(self) -> StemPolarities:
        polarities = self.theta.beta @ self.theta.mu
        return StemPolarities(self.keys, polarities / np.abs(polarities).max(initial=1e-9))

    @cached_property
    def _index(self) -> KeyIndex:
        return KeyIndex(self.keys)

    @cached_property
    def _beta(self) -> np.ndarray:
        return padded(self.theta.beta)


def relative_frequencies(counts: scipy.sparse.csr_array) -> scipy.sparse.csr_array:
    """W of §4.1: each aspect's word counts over their total."""
    counts.data /= counts.sum(1).repeat(np.diff(counts.indptr))
    return counts


def _groups(shard: RatedShard, by_item: bool) -> np.ndarray:
    """The key of each review's h-review (§5.1), or of the review itself; 0 to leave it out."""
    return (shard.items if by_item else shard.text.fingerprints) * ~np.isnan(shard.stars)


def _tally_stars(shard: RatedShard, by_item: bool) -> Tally:
    groups = _groups(shard, by_item)
    return Tally.of(key=groups[groups != 0], stars=shard.stars[groups != 0])


def _count_groups(
    shard: RatedShard, by_item: bool, groups: KeyIndex, index: KeyIndex
) -> scipy.sparse.csr_array:
    text, labels = shard.text, shard.segments.labels
    columns = content_columns(text, index)
    group = groups.find(_groups(shard, by_item))[owners(text.review_bounds)]
    counted = (columns >= 0) & (group >= 0)
    tokens, aspects = np.nonzero(labels[owners(text.sentence_bounds)] & counted[:, None])
    cells = group[tokens] * labels.shape[1] + aspects, columns[tokens]
    return scipy.sparse.csr_array((np.ones(len(tokens)), cells), (len(groups) * labels.shape[1], len(index)))
