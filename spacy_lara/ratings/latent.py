"""The default rater: latent aspect ratings around a review's level. docs/model.md derives the equations."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..results import Ratings, Segments
from ..text.batch import Batch
from ..text.counts import sum_rows, sum_within
from ..text.keys import KeyIndex, Tally
from .features import find_features, review_norms
from .rated import PolarWords
from .tone import clause_tones, listed_tones

PRIOR_CLAUSES = 3.0  # λ: an aspect's own clauses count for half once there are this many
GAIN = 2.0  # maps tones, -1 to 1, onto the scale, 0 to 1, where the logistic curve is steepest
RELIABILITY = 0.75  # ρ: the share of a review's distance from the average that is not noise
TEXT_SHARE = 0.25  # of the level, when the stars are known
PRIOR_EMPHASIS = 2.0
PULL = 15.0  # 1/δ² in the weights' update
POOL_GAIN = 1.0


@dataclass
class WordModel:
    """What each feature says. Stars run from 0 to 1."""

    keys: np.ndarray  # (features,) sorted
    polarities: np.ndarray  # (features,) what it adds to its word's listed tone
    star_weights: np.ndarray  # (features,)
    star_line: list[float]  # the intercept, and the slope on the review's listed tone

    @cached_property
    def index(self) -> KeyIndex:
        return KeyIndex(self.keys)

    def read(self, text: Batch, features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each word's tone, and the stars that each review's words predict."""
        listed = listed_tones(text)
        learnt = self._polarities[features]
        from_words = sum_within(self._star_weights[features], 2 * text.review_bounds) * review_norms(text)
        predicted = self.star_line[0] + self.star_line[1] * review_tones(text, listed) + from_words
        return listed + learnt[::2] + learnt[1::2], predicted.clip(0, 1)

    @cached_property
    def _polarities(self) -> np.ndarray:
        return np.append(self.polarities.astype(float), 0)

    @cached_property
    def _star_weights(self) -> np.ndarray:
        return np.append(self.star_weights.astype(float), 0)


@dataclass
class LatentRater:
    words: WordModel
    mean_stars: float
    mean_tone: float
    star_error: float  # of the predicted stars
    hints: np.ndarray  # (features, aspects) Γ: what a feature anywhere in a review says of each aspect
    offsets: np.ndarray  # (aspects,)
    mean_weights: np.ndarray  # (aspects,) μ
    calibration: np.ndarray  # (inputs, aspects) from known aspect ratings; no rows without them
    polar_words: PolarWords

    def apply(self, text: Batch, segments: Segments, stars: np.ndarray) -> Ratings:
        features = find_features(text, self.words.index)
        word_tones, predicted = self.words.read(text, features)
        tones = clause_tones(text, word_tones)
        hinted = sum_rows(self._hints, features, 2 * text.review_bounds) * review_norms(text)[:, None]
        evidence, deviations = weigh_clauses(text, segments, tones, self.mean_tone)
        unrated = np.isnan(stars)
        overall = np.where(unrated, predicted, stars)
        level = self.level(overall, predicted)
        ratings = self.rate(level, overall, deviations, hinted)
        emphasis = weigh_emphasis(text, segments, tones, overall) + PRIOR_EMPHASIS * self.mean_weights
        return Ratings(
            ratings=ratings,
            errors=self.errors(level, evidence, unrated),
            weights=pull_weights(emphasis, ratings, level),
            predicted=predicted,
            pooled=ratings,
            clause_tones=tones,
            word_tones=word_tones,
        )

    def level(self, overall: np.ndarray, predicted: np.ndarray) -> np.ndarray:
        """(reviews, 1): where the aspect ratings centre. Stars are noisy, so it lies nearer the average."""
        seen = overall + TEXT_SHARE * (predicted - overall)
        return (self.mean_stars + RELIABILITY * (seen - self.mean_stars))[:, None]

    def rate(
        self, level: np.ndarray, overall: np.ndarray, deviations: np.ndarray, hinted: np.ndarray
    ) -> np.ndarray:
        odds = level / (1 - level) * np.exp(GAIN * (deviations + hinted + self.offsets).clip(-9, 9))
        return odds / (1 + odds)

    def errors(self, level: np.ndarray, evidence: np.ndarray, unrated: np.ndarray) -> np.ndarray:
        own = (level * (1 - level) * 0.9) ** 2 * PRIOR_CLAUSES / (PRIOR_CLAUSES + evidence)
        return np.sqrt(own + 0.01 + (unrated * RELIABILITY * self.star_error)[:, None] ** 2)

    def word_polarities(self) -> Tally:
        """Each stem's learnt polarity, from -1 to 1."""
        return Tally(self.words.keys, np.tanh(2 * self.words.polarities.astype(float))[:, None])

    @cached_property
    def _hints(self) -> np.ndarray:
        return self.hints.astype(float)


def review_tones(text: Batch, word_tones: np.ndarray) -> np.ndarray:
    """(reviews,) from -1 to 1: the balance of a review's praise and blame."""
    return sum_within(word_tones, text.review_bounds) / (
        sum_within(np.abs(word_tones), text.review_bounds) + 1
    )


def weigh_clauses(
    text: Batch, segments: Segments, tones: np.ndarray, mean_tone: float
) -> tuple[np.ndarray, np.ndarray]:
    """(reviews, aspects): how many clauses speak of each aspect, and the posterior mean of its deviation."""
    membership = segments.membership.astype(float)
    evidence = sum_within(membership, text.review_clauses)
    said = sum_within(membership * (tones - mean_tone)[:, None], text.review_clauses)
    deviations = said / (evidence + PRIOR_CLAUSES)
    return evidence, deviations - deviations.sum(1, keepdims=True) / deviations.shape[1]


def weigh_emphasis(text: Batch, segments: Segments, tones: np.ndarray, overall: np.ndarray) -> np.ndarray:
    """(reviews, aspects): a clause counts for more when it is strong, and when the stars side with it."""
    strength = 0.5 + np.abs(tones) + tones * (overall[text.clause_review] - 0.5)
    return sum_within(segments.membership * strength[:, None], text.review_clauses)


def pull_weights(emphasis: np.ndarray, ratings: np.ndarray, level: np.ndarray) -> np.ndarray:
    """One multiplicative step on Eq. 6, toward weights under which the ratings explain the stars."""
    weights = emphasis / emphasis.sum(1, keepdims=True)
    explained = (weights * ratings).sum(1, keepdims=True)
    weights *= np.exp(PULL * (level - explained) * (ratings - explained))
    return weights / weights.sum(1, keepdims=True)
