"""Ratings, weights and counts of groups of reviews, from their sums."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ..core.arrays import ratio, sum_by
from ..core.scale import Scale
from ..core.tally import Columns, take
from .chance import Z95, mean_errors, means, variances, wilson

PERCENT = Scale(0, 100)
RATE_COLUMNS = [f"{side}_{part}" for side in ("complaint", "praise") for part in ("rate", "low", "high")]
MIN_MENTIONS = 3  # reviews, for an aspect to count as discussed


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
        return "doubts" in self.sums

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
    def ratings(self) -> np.ndarray:
        return means(self.sums["ratings"])

    @cached_property
    def discussed(self) -> np.ndarray:
        return self.sums["mentions"] >= MIN_MENTIONS

    @cached_property
    def intervals(self) -> np.ndarray:
        """(groups, aspects, 2) the ends of 95% intervals; NaN for an aspect that is not discussed."""
        if self.rated:
            ends = rating_intervals(self.sums["ratings"], self.sums["doubts"], self.scale)
        else:
            ends = 100 * wilson(self.sums["praise"], self.sums["praise"] + self.sums["complaints"])
        return np.where(self.discussed[..., None], ends, np.nan)

    @cached_property
    def weights(self) -> np.ndarray:
        return means(self.sums["weights"])

    def frame(self, name: str) -> pd.DataFrame:
        """One row for each group and aspect."""
        columns = {
            "reviews": self.reviews[:, None],
            "rating": self.ratings,
            "low": self.intervals[..., 0],
            "high": self.intervals[..., 1],
            "weight": self.weights,
            "weight_error": mean_errors(self.sums["weights"]),
        } | {count: self.sums[count].astype(int) for count in ("mentions", "praise", "complaints")}
        for side, counts in ("complaint", self.sums["complaints"]), ("praise", self.sums["praise"]):
            low, high = np.moveaxis(wilson(counts, self.read), -1, 0)
            columns |= {f"{side}_rate": ratio(counts, self.read), f"{side}_low": low, f"{side}_high": high}
        index = pd.MultiIndex.from_product([self.labels, self.aspects], names=[name, "aspect"])
        shape = len(self), len(self.aspects)
        return pd.DataFrame({k: np.broadcast_to(v, shape).ravel() for k, v in columns.items()}, index)


def doubts(errors: np.ndarray, biases: np.ndarray) -> np.ndarray:
    """(reviews, 2, aspects) what each review adds to the sums that `rating_intervals` needs."""
    return np.stack([errors**2, biases], axis=1)


def rating_intervals(ratings: np.ndarray, doubted: np.ndarray, scale: Scale) -> np.ndarray:
    """Eq. 8 of docs/model.md, from summed `moments` and `doubts`. The model's bias does not average out."""
    count = ratings[:, 0]
    noise, bias = ratio(doubted, count[:, None]).transpose(1, 0, 2)
    margin = Z95 * np.sqrt(bias**2 + ratio(variances(ratings) + noise, count))
    return np.stack([means(ratings) - margin, means(ratings) + margin], axis=-1).clip(*scale)
