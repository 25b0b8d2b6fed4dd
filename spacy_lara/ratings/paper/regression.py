"""The equations of latent rating regression, §4.2 and §4.3 of Wang, Lu and Zhai (2010)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import scipy

from ...core.arrays import owners

MAX_ROUNDS, TOLERANCE = 12, 1e-2
PENALTY = 0.03  # on β, relative to the squared length of a row of Eq. 11 and to √rows
SHARED = 1.0  # the prior variance of a word's polarity across all aspects, against that within one
START_SPREAD = 0.15  # of a weight, relative to its mean
MIN_NOISE = 1e-3  # δ², for stars from 0 to 1
SOLVER_STEPS, SIMPLEX_STEPS = 30, 60


@dataclass
class Regression:
    """Θ of §4.2.2, with an intercept that all aspects share."""

    beta: np.ndarray  # (words, aspects)
    intercept: float
    mu: np.ndarray  # (aspects,)
    sigma: np.ndarray  # (aspects, aspects)
    noise: float  # δ²


def fit_regression(frequencies: scipy.sparse.csr_array, stars: np.ndarray, aspects: int) -> Regression:
    """The EM of §4.3. Row d · aspects + i of `frequencies` is W_di."""
    reviews, words = len(stars), frequencies.shape[1]
    columns = frequencies.indices * aspects + owners(frequencies.indptr) % aspects
    design = scipy.sparse.csr_array(
        (frequencies.data, columns, frequencies.indptr), (reviews * aspects, words * aspects)
    )
    penalty = PENALTY * max((frequencies.data**2).sum(), 1) / aspects**2 / np.sqrt(reviews)
    mu, sigma = np.full(aspects, 1 / aspects), np.eye(aspects) * (START_SPREAD / aspects) ** 2
    weights, doubt, beta, likelihood = np.tile(mu, (reviews, 1)), sigma, np.zeros((words, aspects)), -np.inf
    for _ in range(MAX_ROUNDS):
        beta = update_beta(design, stars, weights, doubt, penalty, beta)
        ratings = (design @ beta.ravel()).reshape(reviews, aspects)  # Eq. 1
        intercept = np.mean(stars - (weights * ratings).sum(1))
        ratings += intercept
        misfit = (stars - (weights * ratings).sum(1)) ** 2 + _spread(ratings, doubt)
        noise = max(misfit.mean(), MIN_NOISE)  # Eq. 10
        weights, doubt = (
            map_weights(ratings, stars, mu, sigma, noise),
            posterior_covariance(ratings, sigma, noise),
        )
        mu = weights.mean(0)  # Eq. 8
        sigma = (weights - mu).T @ (weights - mu) / reviews + doubt  # Eq. 9
        variance = noise + _spread(ratings, sigma)
        previous, likelihood = (
            likelihood,
            -np.mean((stars - ratings @ mu) ** 2 / variance + np.log(variance)) / 2,
        )  # Eq. 7
        if abs(likelihood - previous) < TOLERANCE:
            break
    return Regression(beta.astype(np.float32), float(intercept), mu, sigma, float(noise))


def update_beta(
    design: scipy.sparse.csr_array,
    stars: np.ndarray,
    weights: np.ndarray,
    doubt: np.ndarray,
    penalty: float,
    start: np.ndarray,
) -> np.ndarray:
    """Eq. 11, in expectation over α and with a prior on β, by conjugate gradients."""
    aspects = weights.shape[1]
    centring = np.eye(aspects) - 1 / aspects
    doubt, prior = centring @ doubt @ centring, np.eye(aspects) + SHARED
    precision = penalty * np.linalg.inv(prior)

    def curvature(beta: np.ndarray) -> np.ndarray:
        ratings = (design @ beta).reshape(weights.shape)
        overall = (weights * ratings).sum(1, keepdims=True)
        pull = weights * (overall - overall.mean()) + ratings @ doubt
        return design.T @ pull.ravel() + (beta.reshape(start.shape) @ precision).ravel()

    target = design.T @ (weights * (stars - stars.mean())[:, None]).ravel()
    operator = scipy.sparse.linalg.LinearOperator((start.size, start.size), curvature, dtype=float)
    return scipy.sparse.linalg.cg(operator, target, start.ravel(), maxiter=SOLVER_STEPS)[0].reshape(
        start.shape
    )


def _spread(ratings: np.ndarray, covariance: np.ndarray) -> np.ndarray:
    """The variance of α·s when α has this covariance along the simplex."""
    centred = ratings - ratings.mean(1, keepdims=True)
    return (centred @ covariance * centred).sum(1)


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
