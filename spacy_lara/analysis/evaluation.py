"""Scores against known aspect ratings. docs/benchmarks.md defines each measure."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from ..core.arrays import known_table, objects
from ..core.scale import Scale
from ..io.read.chunks import Reviews
from ..text.annotations import Annotations
from .pooling import moments, shrunken_means

TOP = 10
MAX_LEVELS = 12  # with more distinct stars than this, a polynomial stands in for their means


class Outcomes(NamedTuple):
    """Each review's given and predicted values, with NaN where one is missing."""

    stars: np.ndarray
    items: np.ndarray
    known: np.ndarray
    ratings: np.ndarray
    weights: np.ndarray
    predicted: np.ndarray
    pooled: np.ndarray


def measure(found: Outcomes, scale: Scale) -> dict[str, float]:
    """All the measures that these reviews allow."""
    found = Outcomes(*(part[~np.isnan(found.predicted)] for part in found))
    scores = compare(found.ratings, found.known, found.stars)
    scores["mse_copy"] = _mean((found.stars[:, None] - found.known) ** 2)
    scores["weight_gain"] = weight_gain(found.weights, found.known, found.stars)
    scores["rating_rmse"] = _mean((found.predicted - found.stars) ** 2) ** 0.5
    codes, names = pd.factorize(found.items)
    if len(names) > 2:
        sums = np.zeros((len(names), 3, found.known.shape[1]))
        np.add.at(sums, codes[codes >= 0], moments(found.pooled[codes >= 0]))
        means = pd.DataFrame(np.c_[found.stars, found.known]).groupby(codes).mean().loc[0:].to_numpy()
        ratings = shrunken_means(sums, *scale)[0]
        scores |= {f"item_{name}": x for name, x in compare(ratings, means[:, 1:], means[:, 0]).items()}
        scores["item_map10"] = mean_average_precision(ratings, means[:, 1:])
    return {name: round(float(score), 3) for name, score in scores.items() if np.isfinite(score)}


def compare(ratings: np.ndarray, known: np.ndarray, stars: np.ndarray) -> dict[str, float]:
    """The first three measures of §5.3, and contrast."""
    rows, columns = ~np.isnan(known).all(1), ~np.isnan(known).all(0)
    known = known[rows][:, columns]
    ratings, stars = np.where(np.isnan(known), np.nan, ratings[rows][:, columns]), stars[rows]
    table = pd.DataFrame(known)
    uneven = ((table.count(axis=1) >= 3) & (table.max(axis=1) > table.min(axis=1))).to_numpy()
    rated = ~np.isnan(stars)
    return {
        "mse": _mean((ratings - known) ** 2),
        "rho_aspect": mean_correlation(ratings[uneven].T, known[uneven].T),
        "rho_review": mean_correlation(ratings, known),
        "contrast": mean_correlation(*(standing_out(x[rated], stars[rated]) for x in (ratings, known))),
    }


def mean_correlation(first: np.ndarray, second: np.ndarray) -> float:
    """Pearson's r of each pair of columns, averaged. A flat column scores 0."""
    if not first.size:
        return np.nan
    x, y = (np.ma.masked_invalid(table).anom(0) for table in (first, second))
    size = np.sqrt((x * x).sum(0) * (y * y).sum(0))
    return ((x * y).sum(0) / np.ma.masked_less(size, 1e-9)).filled(0).mean()


def standing_out(ratings: np.ndarray, stars: np.ndarray) -> np.ndarray:
    """Ratings less all that the stars explain, and then less each row's mean."""
    table = pd.DataFrame(ratings)
    if len(set(stars)) <= MAX_LEVELS:
        table = table - table.groupby(stars).transform("mean")
    else:
        powers = np.polynomial.polynomial.polyvander(stars - stars.mean(), 4)
        fits = [
            np.linalg.lstsq(powers[column.notna()], column.dropna(), rcond=None)[0]
            for _, column in table.items()
        ]
        table = table - powers @ np.transpose(fits)
    return table.sub(table.mean(axis=1), axis=0).round(9).to_numpy()


def weight_gain(weights: np.ndarray, known: np.ndarray, stars: np.ndarray) -> float:
    """The error saved by a reviewer's own weights, against those of others who gave the same stars."""
    gaps = known - stars[:, None]
    complete = ~np.isnan(gaps).any(1)
    own = (np.einsum("da,da->d", weights[complete], gaps[complete]) ** 2).sum()
    others = 0.0
    for level in set(stars[complete]):
        peers = complete & (stars == level)
        own_gaps, own_weights = gaps[peers], weights[peers]
        others += ((own_gaps.T @ own_gaps) * (own_weights.T @ own_weights)).sum() / peers.sum()
    return 1 - own / others if others else np.nan


def mean_average_precision(ratings: np.ndarray, known: np.ndarray) -> float:
    """MAP@10 of §5.3: how well each aspect's ranking finds its ten best items."""
    precisions = []
    for ours, theirs in zip(ratings.T, known.T, strict=True):
        table = pd.DataFrame({"ours": ours, "theirs": theirs}).dropna()
        if len(table) > TOP:
            relevant = table.nlargest(TOP, "ours").theirs >= table.theirs.nlargest(TOP).min()
            precisions.append((relevant.expanding().mean() * relevant).mean())
    return _mean(np.array(precisions))


def _mean(values: np.ndarray) -> float:
    return values[~np.isnan(values)].mean() if not np.isnan(values).all() else np.nan


def outcomes(reviews: Reviews, found: Annotations) -> list[Outcomes]:
    ratings, segments = found.ratings, found.segments
    assert ratings and segments
    known, items = known_table(reviews.known, segments.aspects, len(reviews)), objects(reviews.items)
    predictions = ratings.ratings, ratings.weights, ratings.predicted, ratings.pooled
    return [Outcomes(reviews.ratings, items, known, *predictions)]
