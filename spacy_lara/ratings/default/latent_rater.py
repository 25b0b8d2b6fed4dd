"""The default rater. The equations are numbered as in docs/model.md; ratings run from 0 to 1."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...core.arrays import padded, sum_rows, sum_within
from ...core.predictions import Ratings, Segments, StemPolarities
from ...polarity.tones import clause_tones, listed_tones
from ...text.batch import Batch
from ...text.features import find_features, review_norms
from ..polar_words import PolarWords
from .word_model import WordModel

PRIOR_CLAUSES = 2.5  # λ: an aspect's own clauses are half believed once there are this many
TERSE_CLAUSES = 0.4  # λ for each clause of a short review
GAIN, HINT_GAIN = 2.2, 3.4  # in log odds; ridge regression has already shrunk the hints
TEXT_SHARE = 0.3  # of a review's level, beside its stars
RELIABILITY = 0.78  # ρ: the share of a review's distance from the average that is not noise
PRIOR_EMPHASIS = 2.0  # κ: what the corpus's weights count for, in clauses
PULL = 25.0  # 1/δ²
MOST_UNEXPLAINED = 0.1  # stars further than this from the ratings have a cause that no weight explains
DEVIATION_SPREAD, LEVEL_SPREAD = 0.9, 0.1  # τ in log odds, and δ
BIAS = 0.45  # in log odds: how far a silent aspect may be off in all of an item's reviews alike


class AspectTones(NamedTuple):
    """What each review's clauses say of each aspect, (reviews, aspects)."""

    clauses: np.ndarray  # n
    tone: np.ndarray  # summed over those clauses
    trust: np.ndarray  # n / (n + λ): the clauses' share in each posterior

    @classmethod
    def of(cls, text: Batch, segments: Segments, tones: np.ndarray) -> "AspectTones":
        membership, bounds = segments.membership.astype(float), text.review_clauses
        clauses, toned = sum_within(membership, bounds), membership * tones[:, None]
        # A review of few clauses says only what matters, so λ falls.
        prior = np.minimum(PRIOR_CLAUSES, TERSE_CLAUSES * (1 + clauses.sum(1, keepdims=True)))
        trust = clauses / (prior + clauses)
        return cls(clauses, sum_within(toned, bounds), trust)

    def deviations(self, usual_tones: np.ndarray) -> np.ndarray:
        """Eq. 2: the posterior mean of how far each aspect lies from its usual tone."""
        return self.trust * (self.tone / np.maximum(self.clauses, 1e-9) - usual_tones)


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
        words, features, listed = self.words, find_features(text, self.words.index), listed_tones(text)
        word_tones = words.tones(listed, features)
        tones, norms = clause_tones(text, word_tones), review_norms(text)[:, None]
        learnt = sum_rows(self._by_feature, features, 2 * text.review_bounds) * norms
        predicted, hinted = words.predict(text, listed, learnt[:, 0]), learnt[:, 1:] + self.hints[-1]
        aspect_tones, unrated = AspectTones.of(text, segments, tones), np.isnan(stars)
        overall = np.where(unrated, predicted, stars)

        distance = ((1 - TEXT_SHARE) * overall + TEXT_SHARE * predicted - words.mean_stars)[:, None]
        level = words.mean_stars + RELIABILITY * distance  # Eq. 4
        slope, deviations = level * (1 - level), aspect_tones.deviations(self.usual_tones)
        shift = GAIN * (self.standing_out(deviations) + centred(self.usual_tones)) + HINT_GAIN * hinted
        ratings = 1 / (1 + np.exp(-np.log(level / (1 - level)) - shift.clip(-18, 18)))  # Eq. 5

        if len(self.corrections):
            by_feature, by_input = self._corrections
            by_words = sum_rows(by_feature, features, 2 * text.review_bounds) * norms * room_to_move(ratings)
            inputs = correction_inputs(ratings, overall, predicted)
            correction = by_words + inputs @ by_input[:-1] + by_input[-1]
            ratings = (ratings + correction).clip(0, 1)

        doubt = LEVEL_SPREAD**2 + unrated[:, None] * (RELIABILITY * words.star_error) ** 2
        own_doubt = (DEVIATION_SPREAD * slope) ** 2 * (1 - aspect_tones.trust)  # Eq. 7
        emphasis = emphases(text, segments, tones, overall) + PRIOR_EMPHASIS * self.usual_weights
        weights = pull_weights(emphasis, ratings, overall[:, None])
        return Ratings(
            ratings, np.sqrt(doubt + own_doubt), weights, predicted, BIAS * slope * (1 - aspect_tones.trust)
        )

    def standing_out(self, deviations: np.ndarray) -> np.ndarray:
        """Eq. 3: an aspect that is seldom mentioned says more when it is."""
        return centred(deviations * np.sqrt(self.usual_trust.mean() / self.usual_trust))

    def word_polarities(self) -> StemPolarities:
        return StemPolarities(self.words.keys, np.tanh(2 * self.words.polarities.astype(float)))

    @cached_property
    def _by_feature(self) -> np.ndarray:
        """(features, 1 + aspects) what each feature says of the stars, and of each aspect."""
        return padded(np.c_[self.words.star_weights, self.hints[:-1]])

    @cached_property
    def _corrections(self) -> tuple[np.ndarray, np.ndarray]:
        by_feature, by_input = np.split(self.corrections, [len(self.words.keys)])
        return padded(by_feature), by_input.astype(float)


def emphases(text: Batch, segments: Segments, tones: np.ndarray, overall: np.ndarray) -> np.ndarray:
    """(reviews, aspects) over the sentences that mention each. A clause counts for more when it is strong,
    and when the review's stars side with it."""
    counts = 0.5 + abs(tones) + tones * (overall - 0.5)[text.clause_review]
    mentioning = segments.membership * segments.labels[text.clause_sentence]
    return sum_within(mentioning * counts[:, None], text.review_clauses)


def centred(table: np.ndarray) -> np.ndarray:
    """What the aspects share belongs to the review's level."""
    return table - table.sum(-1, keepdims=True) / table.shape[-1]


def pull_weights(emphasis: np.ndarray, ratings: np.ndarray, stars: np.ndarray) -> np.ndarray:
    """Eq. 6: one multiplicative step toward weights under which the ratings explain the stars."""
    prior = emphasis / emphasis.sum(1, keepdims=True)
    explained = (prior * ratings).sum(1, keepdims=True)
    weights = prior * np.exp(
        PULL * (stars - explained).clip(-MOST_UNEXPLAINED, MOST_UNEXPLAINED) * (ratings - explained)
    )
    return weights / weights.sum(1, keepdims=True)


def correction_inputs(ratings: np.ndarray, overall: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    """What, beside the words, known ratings are regressed on; scaled up to escape the words' penalty."""
    return 3 * np.c_[3 * centred(ratings), overall, predicted, room_to_move(ratings)]


def room_to_move(ratings: np.ndarray) -> np.ndarray:
    """(reviews, 1): near either end of the scale, aspects differ less."""
    level = ratings.mean(1, keepdims=True)
    return 4 * level * (1 - level)
