"""The equations of latent rating regression, §4.2 and §4.3 of Wang, Lu and Zhai (2010)."""

from __future__ import annotations

import logging
from dataclasses import dataclass

import numpy as np
import scipy

from ...core.arrays import owners

logger = logging.getLogger(__name__)

MAX_ROUNDS, TOLERANCE = 300, 1e-4  # of EM, and of its log likelihood for each review
PENALTY = 0.03  # on β, relative to the squared length of a row of Eq. 11 and to √rows
SHARED = 1.0  # the prior variance of a word's polarity across all aspects, against that within one
START_SPREAD = 0.15  # of a weight, relative to its mean
MIN_NOISE = 1e-3  # δ², for stars from 0 to 1
MAX_STEPS, WEIGHT_TOLERANCE = 5000, 1e-7  # of the two inner solvers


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
        weights = map_weights(ratings, stars, mu, sigma, noise)
        doubt = posterior_covariance(ratings, sigma, noise)
        mu = weights.mean(0)  # Eq. 8
        sigma = (weights - mu).T @ (weights - mu) / reviews + doubt  # Eq. 9
        variance = noise + _spread(ratings, sigma)
        previous = likelihood
        likelihood = -np.mean((stars - ratings @ mu) ** 2 / variance + np.log(variance)) / 2  # Eq. 7
        if abs(likelihood - previous) < TOLERANCE:
            break
    else:
        _unconverged("EM", MAX_ROUNDS)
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
    beta, unfinished = scipy.sparse.linalg.cg(operator, target, start.ravel(), maxiter=MAX_STEPS)
    if unfinished:
        _unconverged("solver for β", MAX_STEPS)
    return beta.reshape(start.shape)


def _unconverged(what: str, steps: int) -> None:
    logger.warning(
        f"The paper's {what} did not converge in {steps} steps. Use more reviews, or the default method."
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
    centred, target = ratings - level, stars[:, None] - level  # the same on the simplex, better conditioned
    curvatures = np.linalg.eigvalsh(precision)
    steepest = curvatures[-1] + (centred**2).sum(1, keepdims=True) / noise
    momentum = 1 - 2 / (np.sqrt(steepest / curvatures[0]) + 1)
    rows, (weights, ahead) = np.arange(len(ratings)), np.tile(mu, (2, len(ratings), 1))
    for _ in range(MAX_STEPS):  # each review stops by itself, so its batch does not matter
        alpha, s = ahead[rows], centred[rows]
        gradient = ((alpha * s).sum(1, keepdims=True) - target[rows]) * s / noise + (alpha - mu) @ precision
        moved = onto_simplex(alpha - gradient / steepest[rows])
        ahead[rows], weights[rows] = moved + momentum[rows] * (moved - weights[rows]), moved
        if not len(rows := rows[abs(moved - alpha).max(1) > WEIGHT_TOLERANCE]):
            return weights
    _unconverged("solver for α", MAX_STEPS)
    return weights


def onto_simplex(points: np.ndarray) -> np.ndarray:
    """The nearest rows that are not negative and sum to 1."""
    shifts = (np.sort(points)[:, ::-1].cumsum(1) - 1) / np.arange(1, points.shape[1] + 1)
    return np.maximum(points - shifts.max(1, keepdims=True), 0)
