"""Latent rating regression as in §4.2 and §4.3 of Wang, Lu and Zhai (2010)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from ..results import Ratings, Segments
from ..shards import Shards
from ..text.batch import Batch, owners
from ..text.counts import content_columns, content_stems, sum_within
from ..text.keys import KeyIndex, Tally
from .rated import PolarWords, Rated, list_polar_words, text_of
from .ridge import Problem, fit_ridge

MIN_COUNT, MAX_WORDS = 5, 30_000  # §5.1
MIN_ITEMS = 10  # fewer h-reviews cannot carry a regression
MAX_ROUNDS, TOLERANCE = 30, 1e-3
PENALTY = 0.03  # on β, relative to the mean squared length of a row of Eq. 11, times √rows
MIN_NOISE = 1e-3  # δ², for stars from 0 to 1
SIMPLEX_STEPS = 60


@dataclass
class PaperRater:
    """Ratings are s = intercept + β·W (Eq. 1), from 0 to 1."""

    keys: np.ndarray  # (words,) sorted stems
    beta: np.ndarray  # (words, aspects)
    intercept: float
    mu: np.ndarray  # (aspects,)
    sigma: np.ndarray  # (aspects, aspects)
    noise: float  # δ²
    spread: float  # of the stars
    polar_words: PolarWords

    @classmethod
    def fit(cls, shards: Shards[Rated], aspects: list[str]) -> "PaperRater":
        texts = shards.map(text_of)
        index = KeyIndex(content_stems(texts, MIN_COUNT, MAX_WORDS))
        by_item = (shards.total(_tally_stars, True).sums[:, 0] > 0).sum() >= MIN_ITEMS
        stars = shards.total(_tally_stars, by_item)
        counts = shards.total(_count_groups, by_item, KeyIndex(stars.keys), index)
        overall = stars.sums[:, 1] / stars.sums[:, 0]
        beta, intercept, mu, sigma, noise, _ = estimate(normalise(counts), overall, len(aspects))
        words = list_polar_words(texts, aspects, index.keys, beta)
        return cls(
            index.keys, beta.astype(np.float32), intercept, mu, sigma, noise, float(overall.std()), words
        )

    def apply(self, text: Batch, segments: Segments, stars: np.ndarray) -> Ratings:
        columns = content_columns(text, self._index)
        counted = segments.labels[owners(text.sentence_bounds)] & (columns >= 0)[:, None]
        pushes = self._beta[columns] * counted
        lengths = sum_within(counted.astype(float), text.review_bounds)
        ratings = self.intercept + sum_within(pushes, text.review_bounds) / np.maximum(lengths, 1)
        weights = np.tile(self.mu, (len(text), 1))
        rated = ~np.isnan(stars)
        if rated.any():
            weights[rated] = map_weights(ratings[rated], stars[rated], self.mu, self.sigma, self.noise)
        word_tones = pushes.sum(1) / np.maximum(counted.sum(1), 1)
        return Ratings(
            ratings=ratings.clip(0, 1),
            errors=np.sqrt(self.noise + self.spread**2 / (1 + segments.mentions)),
            weights=weights,
            predicted=(ratings * self.mu).sum(1).clip(0, 1),
            pooled=np.where(lengths > 0, ratings, np.nan),
            clause_tones=np.tanh(sum_within(word_tones, text.clause_bounds)),
            word_tones=word_tones,
        )

    def word_polarities(self) -> Tally:
        return Tally(self.keys, np.tanh(self.beta @ self.mu)[:, None])

    @cached_property
    def _index(self) -> KeyIndex:
        return KeyIndex(self.keys)

    @cached_property
    def _beta(self) -> np.ndarray:
        return np.vstack([self.beta, np.zeros(len(self.mu))])


def estimate(
    frequencies: sparse.csr_array, stars: np.ndarray, aspects: int
) -> tuple[np.ndarray, float, np.ndarray, np.ndarray, float, list[float]]:
    """The EM of §4.3. Row d · aspects + i of `frequencies` is W_di.

    Returns β, the intercept, μ, Σ, δ², and the mean of Eq. 5 after each round.
    """
    reviews, words = len(stars), frequencies.shape[1]
    row = owners(frequencies.indptr)
    columns = frequencies.indices * aspects + row % aspects
    by_aspect = sparse.csr_array(
        (frequencies.data, columns, frequencies.indptr), (reviews * aspects, words * aspects)
    )
    penalty = PENALTY * max((frequencies.data**2).sum(), 1) / aspects**2 / np.sqrt(reviews)
    mu, sigma = np.full(aspects, 1 / aspects), np.eye(aspects) / (2 * aspects) ** 2
    weights, history = np.tile(mu, (reviews, 1)), []
    for _ in range(MAX_ROUNDS):
        weighted = (frequencies.data * weights.ravel()[row], columns, frequencies.indptr[::aspects])
        problem = Problem(
            sparse.csr_array(weighted, (reviews, words * aspects)), stars[:, None], np.ones((reviews, 1))
        )
        beta, (intercept,) = fit_ridge(Shards([problem]), penalty)  # Eq. 11
        ratings = intercept + (by_aspect @ beta).reshape(reviews, aspects)  # Eq. 1
        noise = max(np.mean((stars - (weights * ratings).sum(1)) ** 2), MIN_NOISE)  # Eq. 10
        weights = map_weights(ratings, stars, mu, sigma, noise)  # Eq. 6
        misfit = (stars - (weights * ratings).sum(1)) ** 2 / noise + np.log(noise)
        surprise = (np.linalg.solve(sigma, (weights - mu).T).T * (weights - mu)).sum(1)
        history.append(float(-(misfit + surprise).mean() - np.linalg.slogdet(sigma)[1]) / 2)
        mu = weights.mean(0)  # Eq. 8
        sigma = (weights - mu).T @ (weights - mu) / reviews + posterior_covariance(
            ratings, sigma, noise
        )  # Eq. 9
        if len(history) > 1 and abs(history[-1] - history[-2]) < TOLERANCE:
            break
    return beta.reshape(words, aspects), float(intercept), mu, sigma, float(noise), history


def posterior_covariance(ratings: np.ndarray, sigma: np.ndarray, noise: float) -> np.ndarray:
    """The mean uncertainty left in α. Eq. 9 omits it, and so shrinks Σ to zero."""
    centred = ratings - ratings.mean(1, keepdims=True)  # α moves only along the simplex
    pulled = centred @ sigma
    return sigma - pulled.T @ (pulled / ((pulled * centred).sum(1, keepdims=True) + noise)) / len(ratings)


def map_weights(
    ratings: np.ndarray, stars: np.ndarray, mu: np.ndarray, sigma: np.ndarray, noise: float
) -> np.ndarray:
    """Eq. 6 for all reviews at once, by accelerated projected gradients."""
    precision = np.linalg.inv(sigma)
    level = ratings.mean(1, keepdims=True)
    centred, target = (
        ratings - level,
        stars[:, None] - level,
    )  # the same problem on the simplex, better conditioned
    curvatures = np.linalg.eigvalsh(precision)
    steepest = curvatures[-1] + (centred**2).sum(1, keepdims=True) / noise
    momentum = 1 - 2 / (np.sqrt(steepest / curvatures[0]) + 1)
    weights = ahead = np.tile(mu, (len(ratings), 1))
    for _ in range(SIMPLEX_STEPS):
        gradient = ((ahead * centred).sum(1, keepdims=True) - target) * centred / noise + (
            ahead - mu
        ) @ precision
        weights, previous = onto_simplex(ahead - gradient / steepest), weights
        ahead = weights + momentum * (weights - previous)
    return weights


def onto_simplex(points: np.ndarray) -> np.ndarray:
    """The nearest rows that are not negative and sum to 1."""
    shifts = (np.sort(points)[:, ::-1].cumsum(1) - 1) / np.arange(1, points.shape[1] + 1)
    return np.maximum(points - shifts.max(1, keepdims=True), 0)


def normalise(counts: sparse.csr_array) -> sparse.csr_array:
    """W of §4.1: each aspect's word counts over their total."""
    counts.data /= counts.sum(1).repeat(np.diff(counts.indptr))
    return counts


def _groups(shard: Rated, by_item: bool) -> np.ndarray:
    """The key of each review's h-review (§5.1), or of the review itself; 0 to leave it out."""
    return (shard.items if by_item else shard.text.fingerprints()) * ~np.isnan(shard.stars)


def _tally_stars(shard: Rated, by_item: bool) -> Tally:
    groups = _groups(shard, by_item)
    kept = groups != 0
    return Tally.of(groups[kept], np.ones(kept.sum()), shard.stars[kept])


def _count_groups(shard: Rated, by_item: bool, groups: KeyIndex, index: KeyIndex) -> sparse.csr_array:
    text, labels = shard.text, shard.segments.labels
    columns = content_columns(text, index)
    group = groups.find(_groups(shard, by_item))[owners(text.review_bounds)]
    tokens, aspects = np.nonzero(
        labels[owners(text.sentence_bounds)] & ((columns >= 0) & (group >= 0))[:, None]
    )
    cells = group[tokens] * labels.shape[1] + aspects, columns[tokens]
    return sparse.csr_array((np.ones(len(tokens)), cells), (len(groups) * labels.shape[1], len(index)))
