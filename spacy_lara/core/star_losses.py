"""Which terms go with clearly lower overall ratings."""

import numpy as np

MIN_REVIEWS, MIN_SHARE = 10, 0.03  # for a term, an aspect or a group to be singled out
NOTABLE_GAP = 0.125  # of the scale
SURE = 3  # standard errors, for a gap picked as the largest of many


def star_losses(counts: np.ndarray, totals: np.ndarray, levels: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """How far each term's reviews fall short of the rest, summed over them; 0 where that is in doubt.

    `counts` reviews use each term, and their stars sum to `totals`. The corpus has `sizes` reviews at each of
    the `levels`. A term that most reviews use is the subject itself, and loses nothing.
    """
    if not (size := sizes.sum()):
        return np.zeros(len(counts))
    mean = levels @ sizes / size
    spread = np.sqrt((levels - mean) ** 2 @ sizes / size)
    own, rest = counts.clip(1), (size - counts).clip(1)
    gaps = (mean * size - totals) / rest - totals / own
    least = np.maximum(SURE * spread * np.sqrt(1 / own + 1 / rest), NOTABLE_GAP * np.ptp(levels))
    common = (counts >= max(MIN_REVIEWS, MIN_SHARE * size)) & (counts <= size / 2)
    return np.where(common & (gaps > least) & (np.ptp(levels) > 0), gaps * counts, 0)
