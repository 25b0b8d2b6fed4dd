"""Ratings of groups of reviews (items, months, ...) from sums, so that shards add up."""

import numpy as np

PRIOR_REVIEWS = 4  # a group's own spread is trusted once it has more reviews than this


def moments(pooled: np.ndarray) -> np.ndarray:
    """(reviews, 3, aspects): the count, value and square that each review adds to its group's sums."""
    known = ~np.isnan(pooled)
    values = np.where(known, pooled, 0.0)
    return np.stack([known, values, values**2], axis=1)


def shrunken_means(sums: np.ndarray, low: float, high: float) -> tuple[np.ndarray, np.ndarray]:
    """Each group's ratings and their standard errors, (groups, aspects), from its summed `moments`.

    Empirical Bayes: a group's mean moves toward the mean of the groups as far as its noise warrants, so that
    two glowing reviews do not outrank two hundred. A group with no reviews has NaN.
    """
    count, total, squares = sums.transpose(1, 0, 2)
    seen, divisor = count > 0, np.maximum(count, 1)
    mean = total / divisor
    scatter = np.maximum(squares - total * mean, 0)
    guess = ((high - low) / 4) ** 2  # matters only for a handful of reviews
    within = (scatter.sum(0) + guess) / ((divisor - 1).sum(0) + 1)
    noise = within / divisor
    say = seen / (noise + within / PRIOR_REVIEWS)
    centre = ((say * mean).sum(0) + 1e-9 * (low + high) / 2) / (say.sum(0) + 1e-9)
    excess = (seen * ((mean - centre) ** 2 - noise)).sum(0).clip(0)
    between = (excess + within) / np.maximum(seen.sum(0), 1)
    trust = seen * np.where(seen.sum(0) > 1, between / (between + noise), 1)
    ratings = (centre + trust * (mean - centre)).clip(low, high)
    spread = (scatter + PRIOR_REVIEWS * within) / (divisor - 1 + PRIOR_REVIEWS)
    errors = np.sqrt(np.where(seen, trust * spread / divisor, between))
    ratings[~seen.any(1)] = errors[~seen.any(1)] = np.nan
    return ratings, errors
