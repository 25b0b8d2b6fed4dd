"""Ratings, weights and counts of groups of reviews, from their sums."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ..core.arrays import ratio, sum_by
from ..core.scale import Scale
from ..core.tally import Columns, take
from .pooling import shrunken_means

Z95 = 1.96
PERCENT = Scale(0, 100)


@dataclass
class Groups:
    """Items, periods or kinds of reviewer. Arrays are (groups,) or (groups, aspects).

    Without a rater, a rating is the percentage of opinions that are praise, and a weight a share of mentions.
    """

    labels: list
    sums: Columns
    aspects: list[str]
    scale: Scale

    def __len__(self) -> int:
        return len(self.labels)

    def where(self, chosen: np.ndarray) -> "Groups":
        labels = [self.labels[row] for row in np.arange(len(self))[chosen].tolist()]
        return Groups(labels, take(self.sums, chosen), self.aspects, self.scale)

    def merged(self, codes: np.ndarray, labels: list) -> "Groups":
        sums = {name: sum_by(codes, column, len(labels)) for name, column in self.sums.items()}
        return Groups(labels, sums, self.aspects, self.scale)

    def total(self) -> "Groups":
        return self.merged(np.zeros(len(self), int), [None])

    @property
    def rated(self) -> bool:
        return "moments" in self.sums

    @cached_property
    def reviews(self) -> np.ndarray:
        return self.sums["weight"].astype(int)

    @cached_property
    def read(self) -> np.ndarray:
        """(groups, 1) the reviews that are not blank."""
        return self.sums["read"][:, None]

    @cached_property
    def stars(self) -> np.ndarray:
        return ratio(self.sums["stars"], self.sums["starred"])

    @cached_property
    def predicted(self) -> np.ndarray:
        return ratio(self.sums["predicted"], self.read[:, 0]) if self.rated else np.full(len(self), np.nan)

    @cached_property
    def estimates(self) -> tuple[np.ndarray, np.ndarray]:
        """Ratings and their standard errors."""
        if self.rated:
            return shrunken_means(self.sums["moments"], *self.scale)
        praise = self.sums["praise"]
        sums = np.stack([praise + self.sums["complaints"], 100 * praise, 100**2 * praise], axis=1)
        ratings, errors = np.where(sums[:, 0] > 0, shrunken_means(sums, *PERCENT), np.nan)
        return ratings, errors

    @property
    def ratings(self) -> np.ndarray:
        return self.estimates[0]

    @cached_property
    def intervals(self) -> np.ndarray:
        return intervals(*self.estimates, self.scale)

    @cached_property
    def contrast_errors(self) -> np.ndarray:
        """Standard errors for comparing a group's aspects: the stars move them together, and cancel out."""
        if not self.rated:
            return self.estimates[1]
        count, total, squares = self.sums["contrasts"].transpose(1, 0, 2)
        return mean_errors(ratio(total, count), ratio(squares, count), count)

    @cached_property
    def weights(self) -> np.ndarray:
        if self.rated:
            return ratio(self.sums["weights"], self.read)
        return ratio(self.sums["mentions"], self.sums["mentions"].sum(axis=1, keepdims=True))

    @cached_property
    def weight_errors(self) -> np.ndarray:
        if self.rated:
            return mean_errors(self.weights, ratio(self.sums["weight_squares"], self.read), self.read)
        return mean_errors(self.weights, self.weights, self.sums["mentions"].sum(axis=1, keepdims=True))

    def gains(self, targets: np.ndarray) -> np.ndarray:
        """The rise in mean overall stars if those who complain of an aspect rated it at its target.

        By Eq. 2 of Wang et al. (2010), a review's stars rise by its weight on the aspect times the step.
        """
        if not self.rated:
            return np.full(self.weights.shape, np.nan)
        steps = targets * self.sums["complaint_weights"] - self.sums["complaint_ratings"]
        return ratio(steps, self.read).clip(0)

    def frame(self, name: str) -> pd.DataFrame:
        """One row for each group and aspect."""
        columns = {
            "reviews": self.reviews[:, None],
            "rating": self.ratings,
            "low": self.intervals[..., 0],
            "high": self.intervals[..., 1],
            "weight": self.weights,
            "weight_error": self.weight_errors,
        } | {count: self.sums[count].astype(int) for count in ("mentions", "praise", "complaints")}
        index = pd.MultiIndex.from_product([self.labels, self.aspects], names=[name, "aspect"])
        shape = len(self), len(self.aspects)
        return pd.DataFrame({k: np.broadcast_to(v, shape).ravel() for k, v in columns.items()}, index)


def intervals(ratings: np.ndarray, errors: np.ndarray, scale: Scale) -> np.ndarray:
    """(..., 2) the ends of 95% intervals."""
    return np.stack([ratings - Z95 * errors, ratings + Z95 * errors], axis=-1).clip(*scale)


def mean_errors(means: np.ndarray, mean_squares: np.ndarray, counts: np.ndarray) -> np.ndarray:
    return np.sqrt(ratio((mean_squares - means**2).clip(0), counts - 1))
