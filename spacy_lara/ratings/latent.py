"""The default rater. The equations are numbered as in docs/model.md; ratings run from 0 to 1."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..results import Ratings, Segments
from ..text.batch import Batch
from ..text.counts import sum_rows, sum_within
from ..text.keys import Tally
from .features import find_features, review_norms
from .rated import PolarWords
from .tone import clause_tones, listed_tones
from .words import WordModel

PRIOR_CLAUSES = 2.5  # λ: an aspect's own clauses are half believed once there are this many
TERSE_CLAUSES = 0.4  # λ for each clause of a short review
GAIN = 2.0  # tones from -1 to 1 span the scale, where the logistic curve is steepest
TEXT_SHARE = 0.3  # of a review's level, beside its stars
RELIABILITY = 0.75  # ρ: the share of a review's distance from the average that is not noise
POOL_RELIABILITY, POOL_GAIN, POOL_SHARE = 0.85, 2.5, 0.35
PRIOR_EMPHASIS = 2.0  # κ: what the corpus's weights count for, in clauses
PULL = 15.0  # 1/δ²
DEVIATION_SPREAD, LEVEL_SPREAD = 0.9, 0.1  # τ in log odds, and δ


class Said(NamedTuple):
    """What each review's clauses say of each aspect, (reviews, aspects)."""

    clauses: np.ndarray  # n
    tone: np.ndarray  # summed over those clauses

    @classmethod
    def of(cls, text: Batch, segments: Segments, tones: np.ndarray) -> "Said":
        membership, bounds = segments.membership.astype(float), text.review_clauses
        return cls(sum_within(membership, bounds), sum_within(membership * tones[:, None], bounds))

    def doubt(self) -> np.ndarray:
        """The prior's share in each posterior. A review of few clauses says only what matters, so λ falls."""
        prior = np.minimum(PRIOR_CLAUSES, TERSE_CLAUSES * (1 + self.clauses.sum(1, keepdims=True)))
        return prior / (prior + self.clauses)

    def deviations(self, usual_tones: np.ndarray) -> np.ndarray:
        """Eq. 2: the posterior mean of how far each aspect lies from its usual tone."""
        return (1 - self.doubt()) * (self.tone / np.maximum(self.clauses, 1e-9) - usual_tones)


@dataclass
class LatentRater:
    words: WordModel
    usual_tones: np.ndarray  # (aspects,) m
    usual_trust: np.ndarray  # (aspects,) k: the mean of n / (n + λ)
    usual_weights: np.ndarray  # (aspects,) μ
    hints: np.ndarray  # (features + 1, aspects) Γ: what a feature says of each aspect; then the intercepts
    corrections: np.ndarray  # (features + inputs + 1, aspects) from known aspect ratings; no rows without
    polar_words: PolarWords

    def apply(self, text: Batch, segments: Segments, stars: np.ndarray) -> Ratings:
        features, listed = find_features(text, self.words.index), listed_tones(text)
        word_tones, predicted = self.words.tones(listed, features), self.words.predict(text, listed, features)
        tones, norms = clause_tones(text, word_tones), review_norms(text)[:, None]
        said, unrated = Said.of(text, segments, tones), np.isnan(stars)
        overall = np.where(unrated, predicted, stars)

        distance = (overall + TEXT_SHARE * (predicted - overall) - self.words.mean_stars)[:, None]
        level = self.words.mean_stars + RELIABILITY * distance  # Eq. 4
        slope = level * (1 - level)
        deviations = said.deviations(self.usual_tones)
        hinted = sum_rows(self._hints[:-1], features, 2 * text.review_bounds) * norms + self._hints[-1]
        shift = self.standing_out(deviations) + hinted + self._offsets
        ratings = level / (level + (1 - level) * np.exp(-GAIN * shift.clip(-9, 9)))  # Eq. 5
        pooled = self._pooled(distance, slope, deviations, hinted)

        if len(self.corrections):
            size = len(self.words.keys)
            table, inputs = self._corrections, correction_inputs(ratings, overall, predicted)
            by_words = (
                sum_rows(table[:size], features, 2 * text.review_bounds) * norms * room_to_move(ratings)
            )
            correction = by_words + inputs @ table[size:-1] + table[-1]
            ratings, pooled = (ratings + correction).clip(0, 1), pooled + correction

        doubt = LEVEL_SPREAD**2 + unrated[:, None] * (RELIABILITY * self.words.star_error) ** 2
        own_doubt = (DEVIATION_SPREAD * slope) ** 2 * said.doubt()  # Eq. 7
        emphasis = weigh_emphasis(text, segments, tones, overall) + PRIOR_EMPHASIS * self.usual_weights
        weights = pull_weights(emphasis, ratings, level)
        return Ratings(ratings, np.sqrt(doubt + own_doubt), weights, predicted, pooled, tones, word_tones)

    def standing_out(self, deviations: np.ndarray) -> np.ndarray:
        """Eq. 3: an aspect that is seldom mentioned says more when it is."""
        return centred(deviations * self._rarity)

    def _pooled(
        self, distance: np.ndarray, slope: np.ndarray, deviations: np.ndarray, hinted: np.ndarray
    ) -> np.ndarray:
        """Eq. 8: the rating with its shrinkage undone, since noise averages out over a group of reviews."""
        mean = self.words.mean_stars
        slope = slope + POOL_SHARE * (mean * (1 - mean) - slope)
        shift = centred(deviations / self.usual_trust) + POOL_SHARE * hinted + self._offsets
        return mean + POOL_RELIABILITY * distance + POOL_GAIN * slope * shift

    def word_polarities(self) -> Tally:
        """Each stem's learnt polarity, from -1 to 1."""
        return Tally(self.words.keys, np.tanh(2 * self.words.polarities.astype(float))[:, None])

    @cached_property
    def _rarity(self) -> np.ndarray:
        return np.sqrt(self.usual_trust.mean() / self.usual_trust)

    @cached_property
    def _offsets(self) -> np.ndarray:
        return self.usual_tones - self.usual_tones.mean()

    @cached_property
    def _hints(self) -> np.ndarray:
        return self.hints.astype(float)

    @cached_property
    def _corrections(self) -> np.ndarray:
        return self.corrections.astype(float)


def centred(table: np.ndarray) -> np.ndarray:
    """What the aspects share belongs to the review's level."""
    return table - table.sum(1, keepdims=True) / table.shape[1]


def weigh_emphasis(text: Batch, segments: Segments, tones: np.ndarray, overall: np.ndarray) -> np.ndarray:
    """(reviews, aspects): a clause counts for more when it is strong, and when the stars side with it."""
    strength = 0.5 + np.abs(tones) + tones * (overall[text.clause_review] - 0.5)
    return sum_within(segments.membership * strength[:, None], text.review_clauses)


def pull_weights(emphasis: np.ndarray, ratings: np.ndarray, level: np.ndarray) -> np.ndarray:
    """Eq. 6: one multiplicative step toward weights under which the ratings explain the stars."""
    weights = emphasis / emphasis.sum(1, keepdims=True)
    explained = (weights * ratings).sum(1, keepdims=True)
    weights *= np.exp(PULL * (level - explained) * (ratings - explained))
    return weights / weights.sum(1, keepdims=True)


def correction_inputs(ratings: np.ndarray, overall: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    """What, beside the words, known ratings are regressed on; scaled up to escape the words' penalty."""
    return 3 * np.c_[3 * centred(ratings), overall, predicted, room_to_move(ratings)]


def room_to_move(ratings: np.ndarray) -> np.ndarray:
    """(reviews, 1): near either end of the scale, aspects differ less."""
    level = ratings.mean(1, keepdims=True)
    return 4 * level * (1 - level)
