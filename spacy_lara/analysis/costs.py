"""The stars that each aspect's complaints cost, other aspects held equal."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from ..core.arrays import ratio
from .chance import Z95
from .groups import Groups

PENALTY = 1e-3  # only so that aspects which always go together can be told to share their effect


class Costs(NamedTuple):
    each: np.ndarray  # (aspects,) the stars that one complaining review falls short by
    errors: np.ndarray

    @classmethod
    def fit(cls, products: np.ndarray) -> "Costs":
        """Least squares of the stars on every aspect's complaint and praise, from summed `cross_products`."""
        gram, moment, squares = products[:-2, :-2], products[:-2, -2], products[:-2, -1]
        complaints = slice(1, 1 + len(gram) // 2)
        inverse = np.linalg.inv(gram + PENALTY * np.eye(len(gram)))
        effects, counts = inverse @ moment, gram.diagonal()
        noise = ratio(squares[0] - effects @ moment, counts[0] - np.count_nonzero(counts)).clip(0)
        # Those who complain differ among themselves more than the content majority does.
        own_noise = ratio(squares - ratio(moment**2, counts), counts - 1)
        errors = np.sqrt(np.fmax(noise, own_noise) * inverse.diagonal())
        return cls(-effects[complaints], np.where(np.isnan(noise), np.nan, errors)[complaints])

    def priorities(self, groups: Groups) -> pd.DataFrame:
        """For the first of the groups."""
        complaints, rated = groups.sums["complaints"], groups.sums["ratings"]
        low, high = self.intervals(complaints, groups.read)[0].T
        content = rated[:, 1] - groups.sums.get("complaint_ratings", np.nan)
        columns = {
            "gain": self.gains(complaints, groups.read)[0],
            "low": low,
            "high": high,
            "complaints": complaints[0].astype(int),
            "rating": groups.ratings[0],
            "target": ratio(content, rated[:, 0] - complaints)[0],
            "weight": groups.weights[0],
        }
        frame = pd.DataFrame(columns, pd.Index(groups.aspects, name="aspect"))
        return frame.sort_values(["gain", "complaints"], ascending=False, kind="stable")

    def gains(self, complaints: np.ndarray, reviews: np.ndarray) -> np.ndarray:
        """The rise in a group's mean stars without its complaints. `complaints` is (groups, aspects)."""
        return (ratio(complaints, reviews) * self.each).clip(0)

    def intervals(self, complaints: np.ndarray, reviews: np.ndarray) -> np.ndarray:
        """(groups, aspects, 2)"""
        share = ratio(complaints, reviews)
        margin = Z95 * np.sqrt(
            (share * self.errors) ** 2 + self.each**2 * ratio(share * (1 - share), reviews)
        )
        return np.stack([share * self.each - margin, share * self.each + margin], -1).clip(0)


def cross_products(stances: np.ndarray, stars: np.ndarray) -> np.ndarray:
    """Of the columns 1, the complaints, the praise, the stars and their squares, over the rated reviews."""
    columns = np.c_[np.ones(len(stars)), stances < 0, stances > 0, stars, stars**2][~np.isnan(stars)]
    return columns.T @ columns
