"""Ratings of groups of reviews (items, months, ...) from sums, so that shards add up."""

import numpy as np

PRIOR_REVIEWS = 4  # a group's own spread is trusted once it has more reviews than this


def moments(pooled: np.ndarray) -> np.ndarray:
    """(reviews, 3, aspects): the count, value and square that each review adds to its group's sums."""
    known = ~np.isnan(pooled)
    values = np.where(known, pooled, 0.0)
    return np.stack([known, values, values**2], axis=1)


def estimate(sums: np.ndarray, low: float, high: float) -> tuple[np.ndarray, np.ndarray]:
    """Each group's ratings and their standard errors, (groups, aspects), from its summed `moments`.

    Empirical Bayes: a group's mean moves toward the mean of the groups as far as its noise warrants, so that
    two glowing reviews do not outrank two hundred. A group with no reviews has NaN.
    """
    ratings, errors = np.full((2, len(sums), sums.shape[2]), np.nan)
    seen = sums[:, 0, 0] > 0
    if not seen.any():
        return ratings, errors
    count, total, squares = sums[seen].transpose(1, 0, 2)
    mean = total / count
    scatter = np.maximum(squares - total * mean, 0)
    guess = ((high - low) / 4) ** 2  # matters only for a handful of reviews
    within = (scatter.sum(0) + guess) / ((count - 1).sum(0) + 1)
    noise = within / count
    centre = np.average(mean, 0, 1 / (noise + within / PRIOR_REVIEWS))
    between = (((mean - centre) ** 2 - noise).sum(0) + within).clip(within) / len(mean)
    trust = between / (between + noise) if len(mean) > 1 else 1.0
    ratings[seen] = (centre + trust * (mean - centre)).clip(low, high)
    errors[seen] = np.sqrt(trust * (scatter + PRIOR_REVIEWS * within) / (count - 1 + PRIOR_REVIEWS) / count)
    return ratings, errors
