"""Scores against known aspect ratings. docs/benchmarks.md defines each measure."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from ..core.arrays import known_table, objects, sum_by
from ..core.scale import Scale
from ..io.read.chunks import Reviews
from ..text.annotations import Annotations
from .chance import means, moments
from .groups import MIN_MENTIONS, doubts, rating_intervals

TOP = 10
ENOUGH_KNOWN = 20  # ratings, for their mean to test an interval
MAX_LEVELS = 12  # with more distinct stars than this, a polynomial stands in for their means


class Outcomes(NamedTuple):
    """Each review's given and predicted values, with NaN where one is missing."""

    stars: np.ndarray
    items: np.ndarray
    known: np.ndarray
    ratings: np.ndarray
    weights: np.ndarray
    predicted: np.ndarray
    doubts: np.ndarray
    mentions: np.ndarray


def measure(found: Outcomes, scale: Scale) -> dict[str, float]:
    """All the measures that these reviews allow."""
    found = Outcomes(*(part[~np.isnan(found.predicted)] for part in found))
    scores = compare(found.ratings, found.known, found.stars)
    scores["mse_copy"] = _mean((found.stars[:, None] - found.known) ** 2)
    scores["weight_gain"] = weight_gain(found.weights, found.known, found.stars)
    scores["rating_rmse"] = _mean((found.predicted - found.stars) ** 2) ** 0.5
    codes, names = pd.factorize(found.items)
    if len(names) > 2:
        scores |= item_scores(Outcomes(*(part[codes >= 0] for part in found)), codes[codes >= 0], scale)
    return {name: round(float(score), 3) for name, score in scores.items() if np.isfinite(score)}


def item_scores(found: Outcomes, items: np.ndarray, scale: Scale) -> dict[str, float]:
    columns = (
        moments(found.ratings),
        moments(found.known),
        moments(found.stars[:, None]),
        found.doubts,
        1.0 * found.mentions,
    )
    sums, known_sums, stars, doubted, mentions = (
        sum_by(items, column, items.max() + 1) for column in columns
    )
    ratings, known = means(sums), means(known_sums)
    scores = {f"item_{name}": score for name, score in compare(ratings, known, means(stars)[:, 0]).items()}
    judged = (known_sums[:, 0] >= ENOUGH_KNOWN) & (mentions >= MIN_MENTIONS)
    low, high = rating_intervals(sums, doubted, scale)[judged].T
    return scores | {
        "item_map10": mean_average_precision(ratings, known),
        "item_coverage": _mean(1.0 * ((low <= known[judged]) & (known[judged] <= high))),
        "item_width": _mean(high - low),
    }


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
    predictions = (
        ratings.ratings,
        ratings.weights,
        ratings.predicted,
        doubts(ratings.errors, ratings.biases),
        segments.mentions > 0,
    )
    return [Outcomes(reviews.ratings, items, known, *predictions)]
