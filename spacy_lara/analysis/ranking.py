"""Rank items for a reader's own weights (Wang et al. 2010, Table 10)."""

import math
from array import array
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..core.arrays import sum_by
from ..core.scale import Scale
from ..errors import LaraError
from .chance import means, moments
from .groups import doubts, rating_intervals
from .saved_rows import complete_analysis, read_rows, reviews_in

LIKE_MINDED_SHARE = 0.1  # of all reviews, as in the paper
LIKE_MINDED_COLUMNS = "aspect_ratings", "aspect_errors", "aspect_mentions"


def rank(folder: str | Path, prefer: Mapping[str, float], *, like_minded: bool = False) -> pd.DataFrame:
    """Rank the items of an analysis, best first.

    Approach 1 weighs each item's aspect ratings by `prefer`. Approach 2, `like_minded`, first rates the items
    from only the tenth of reviews whose weights are nearest to it, and leaves out items with no such review.
    """
    folder = Path(folder).expanduser()
    with complete_analysis(folder):
        rows = [
            {name: row[name] for name in row if name not in ("quotes", "terms")}
            for row in read_rows(folder / "items.jsonl")
        ]
        aspects, labels = list(rows[0]["aspect_intervals"]), [row["item"] for row in rows]
        weights = preference_weights(prefer, aspects)
        if labels == [None]:
            raise LaraError(
                f"The reviews analyzed in {folder} name no items, so there is nothing to rank. "
                "Run analyze again with --item COLUMN."
            )
        if like_minded and not rows[0]["aspect_ratings"]:
            raise LaraError(
                f"The reviews analyzed in {folder} had no stars, so their reviewers' weights are unknown. "
                "Rank without --like-minded."
            )
        scale = Scale(*rows[0]["scale"])
        if like_minded:
            return ranked(
                labels, *like_minded_ratings(folder, labels, weights, aspects, scale), weights, aspects, scale
            )
        ratings = [[(row["aspect_ratings"] or row["aspect_approval"])[a] for a in aspects] for row in rows]
        ends = [[row["aspect_intervals"][aspect] or [None, None] for aspect in aspects] for row in rows]
        reviews = np.array([row["reviews"] for row in rows])
    return ranked(labels, reviews, np.array(ratings, float), np.array(ends, float), weights, aspects, scale)


def preference_weights(prefer: Mapping[str, float], aspects: Sequence[str]) -> np.ndarray:
    """Weights that sum to 1. The aspects left out share equally whatever the others leave."""
    for aspect, weight in prefer.items():
        if aspect not in aspects:
            raise LaraError(f"There is no aspect {aspect!r} to prefer. Choose from: {', '.join(aspects)}.")
        if not 0 <= weight < math.inf:
            raise LaraError(
                f"The weight of {aspect} is {weight}. Give 0 or more, as in --prefer {aspect}=0.9."
            )
    rest = max(1 - sum(prefer.values()), 0) / max(len(aspects) - len(prefer), 1)
    weights = np.array([prefer.get(aspect, rest) for aspect in aspects], float)
    if not weights.any():
        raise LaraError(f"Every weight is 0. Raise at least one, as in --prefer {aspects[0]}=0.9.")
    return weights / weights.sum()


def like_minded_ratings(
    folder: Path, labels: list, weights: np.ndarray, aspects: list[str], scale: Scale
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each item's count of like-minded reviews, and the ratings and intervals that those give it."""
    places, wanted = {str(label): place for place, label in enumerate(labels)}, weights.tolist()
    numbers = array("d")
    for row in read_rows(reviews_in(folder)):
        own, ratings = row["aspect_weights"], row["aspect_ratings"]
        if own and ratings and ratings[aspects[0]] is not None:
            distance = math.dist([own[aspect] for aspect in aspects], wanted)
            values = (row[name][aspect] for name in LIKE_MINDED_COLUMNS for aspect in aspects)
            numbers.extend([places[str(row.get("item"))], distance, *values])
    table = np.array(numbers).reshape(-1, 2 + len(LIKE_MINDED_COLUMNS) * len(aspects))
    if len(table):
        table = table[table[:, 1] <= np.quantile(table[:, 1], LIKE_MINDED_SHARE)]
    stars, errors, mentions = np.split(table[:, 2:], len(LIKE_MINDED_COLUMNS), axis=1)
    columns = (
        moments(stars),
        doubts(errors, 0 * errors),
        1.0 * (mentions > 0),
    )  # a shared bias changes no order
    sums, doubted, mentioned = (sum_by(table[:, 0].astype(int), column, len(labels)) for column in columns)
    ends = np.where(mentioned[..., None] > 0, rating_intervals(sums, doubted, scale), np.nan)
    return sums[:, 0, 0].astype(int), means(sums), ends


def ranked(
    labels: list,
    reviews: np.ndarray,
    ratings: np.ndarray,
    ends: np.ndarray,
    weights: np.ndarray,
    aspects: Sequence[str],
    scale: Scale,
) -> pd.DataFrame:
    """Order items by `score`, the low end of the weighted rating's interval, so that luck does not win.

    An item's aspect ratings err together, so their intervals are averaged, not added in quadrature.
    """
    known = ~np.isnan(ratings)
    shares = known * weights
    usable = shares.any(axis=1) & pd.notna(np.array(labels, object))
    columns: dict[str, Any] = {
        "item": labels,
        "score": np.nan_to_num(ends[..., 0], nan=scale.low) @ weights,  # silence earns no credit
        "rating": (np.nan_to_num(ratings) * shares).sum(axis=1) / np.where(usable, shares.sum(axis=1), 1),
        "reviews": reviews,
    }
    by_aspect = pd.DataFrame(ratings, columns=[f"{a}_rating" if a in columns else a for a in aspects])
    support = ~np.isnan(ends[..., 0]) @ weights
    inferred = columns["rating"] - scale.width / 2 / np.sqrt(reviews.clip(1))  # it only settles ties
    order = np.lexsort((-inferred, -support, -np.asarray(columns["score"])))
    frame = pd.DataFrame(columns).join(by_aspect).iloc[order[usable[order]]]
    return frame.set_axis(pd.RangeIndex(1, len(frame) + 1, name="rank"))
