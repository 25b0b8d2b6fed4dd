"""Means of groups from sums, so that shards add up, and how far chance could move them."""

import numpy as np
from scipy.special import ndtri

from ..core.arrays import ratio

Z95 = 1.96
FALSE_ALARMS = 0.005  # for one table, over all its cells; a report has several
MIN_GROUP = 5  # reviews


def moments(values: np.ndarray) -> np.ndarray:
    """(reviews, 4, aspects): the count, value, square and cube that each adds to its group's sums."""
    known = ~np.isnan(values)
    values = np.where(known, values, 0.0)
    return np.stack([known, values, values * values, values * values * values], axis=1)


def means(sums: np.ndarray) -> np.ndarray:
    """(groups, aspects) from summed `moments`; NaN for an empty group."""
    return ratio(sums[:, 1], sums[:, 0])


def variances(sums: np.ndarray) -> np.ndarray:
    return (ratio(sums[:, 2], sums[:, 0]) - means(sums) ** 2).clip(0)


def mean_errors(sums: np.ndarray) -> np.ndarray:
    return np.sqrt(ratio(variances(sums), sums[:, 0] - 1))


def wilson(hits: np.ndarray, trials: np.ndarray) -> np.ndarray:
    """(..., 2) Wilson's 95% interval for a share; NaN with no trials."""
    centre, margin = hits + Z95**2 / 2, Z95 * np.sqrt(ratio(hits * (trials - hits), trials) + Z95**2 / 4)
    return np.stack([(centre + side * margin) / (trials + Z95**2) for side in (-1, 1)], -1).clip(0, 1)


def beyond_chance(sums: np.ndarray, whole: np.ndarray, tests: int | None = None) -> np.ndarray:
    """(groups, aspects) how far each mean lies from the whole's, less what shuffling the reviews could do.

    Both are summed `moments`. The limit is Bonferroni's, with the Cornish-Fisher term for skewed values.
    """
    count, total, mean = sums[:, 0], whole[:, 0], means(whole)
    spread, gaps = np.sqrt(variances(whole)), means(sums) - mean
    third = ratio(whole[:, 3], total) - 3 * mean * spread**2 - mean**3
    rest = (total - count).clip(0)
    skew = ratio(third, spread**3) * ratio(rest - count, np.sqrt(count * rest * total))
    z = -ndtri(FALSE_ALARMS / 2 / max(tests or np.count_nonzero(count >= MIN_GROUP), 1))
    limit = (
        (z + (z * z - 1) / 6 * (skew * np.sign(gaps)).clip(0))
        * spread
        * np.sqrt(ratio(rest, count * (total - 1)))
    )
    excess = np.nan_to_num(np.sign(gaps) * (abs(gaps) - limit).clip(0))
    return np.where((np.minimum(count, rest) >= MIN_GROUP) & (spread > 1e-6), excess, 0)
