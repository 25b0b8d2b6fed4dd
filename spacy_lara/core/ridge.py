"""Ridge regression whose rows stay in their shards."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import scipy

from .shards import Shards

STEPS = 14


class Problem(NamedTuple):
    """One shard's rows of several regressions that share their features."""

    features: scipy.sparse.csr_array  # (rows, features)
    targets: np.ndarray  # (rows, columns) finite
    weights: np.ndarray  # (rows, columns or 1) 0 where a row has no target


def fit_ridge(problems: Shards[Problem], penalty: float, steps: int = STEPS) -> tuple[np.ndarray, np.ndarray]:
    """Minimise Σ weight · (target - features · β - intercept)² + penalty · ‖β‖² for each column.

    Preconditioned conjugate gradients: each step is one pass over the shards. Returns β, (features, columns),
    and the intercepts.
    """
    weight, target, feature, square, product = problems.total(_moments)
    weight = np.maximum(weight, 1e-9)
    mean = feature / weight
    diagonal = (square - mean * feature).clip(0) + penalty
    beta = np.zeros_like(product)
    residual = product - mean * target
    direction = residual / diagonal
    size = (residual * direction).sum(0)
    for _ in range(steps):
        pushed = problems.total(_push, direction.astype(np.float32), (mean * direction).sum(0))
        pushed = pushed + penalty * direction
        step = size / np.maximum((direction * pushed).sum(0), 1e-30)
        beta += step * direction
        residual -= step * pushed
        size, previous = (residual**2 / diagonal).sum(0), size
        direction = residual / diagonal + size / np.maximum(previous, 1e-30) * direction
    return beta, target / weight - (mean * beta).sum(0)


def _moments(problem: Problem) -> tuple[np.ndarray, ...]:
    features, targets, weights = problem
    weights = weights.astype(np.float32)
    by_feature, weighted = features.T, weights * targets
    squares = scipy.sparse.csr_array((features.data**2, features.indices, features.indptr), features.shape).T
    return weights.sum(0), weighted.sum(0), by_feature @ weights, squares @ weights, by_feature @ weighted


def _push(problem: Problem, direction: np.ndarray, centre: np.ndarray) -> np.ndarray:
    moved = (problem.features @ direction - centre) * problem.weights
    return problem.features.T @ moved.astype(np.float32)
