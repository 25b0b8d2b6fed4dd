"""Arrays to plain values, one for each review. Doc attributes and output rows both come from here."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import compress, pairwise
from typing import Any

import numpy as np

from .results import Opinions, Ratings, Segments
from .text.batch import Batch

DIGITS = 4


def by_review(values: list[Any], bounds: np.ndarray) -> list[list[Any]]:
    return [values[first:last] for first, last in pairwise(bounds.tolist())]


def by_aspect(rows: list[list[Any]], aspects: list[str]) -> list[dict[str, Any] | None]:
    """A row of NaN, which is a blank review's, becomes None."""
    return [dict(zip(aspects, row, strict=True)) if row[0] == row[0] else None for row in rows]


def label_names(labels: np.ndarray, aspects: list[str]) -> list[list[str]]:
    return [[*compress(aspects, row)] for row in labels.tolist()]


def rating_values(ratings: Ratings, aspects: list[str]) -> dict[str, list[Any]]:
    """The rater's attributes by name."""
    stars, errors, weights = (
        np.array([ratings.ratings, ratings.errors, ratings.weights]).round(DIGITS).tolist()
    )
    for row in weights:  # rounding must keep the sum
        largest = max(row)
        row[row.index(largest)] = round(largest + 1 - sum(row), DIGITS)
    return {
        "predicted_rating": [round(x, DIGITS) if x == x else None for x in ratings.predicted.tolist()],
        "aspect_ratings": by_aspect(stars, aspects),
        "aspect_errors": by_aspect(errors, aspects),
        "aspect_weights": by_aspect(weights, aspects),
    }


def opinion_values(
    opinions: Opinions, text: Batch, texts: Sequence[str], aspects: list[str]
) -> list[list[dict[str, Any]]]:
    columns = (
        opinions.term_tokens,
        opinions.sentiment_tokens,
        opinions.polarity.round(DIGITS),
        opinions.aspect,
    )
    starts, ends, bounds, names = (
        text.start.data,
        text.end.data,
        text.review_bounds.tolist(),
        [*aspects, None],
    )
    pairs: list[list[dict[str, Any]]] = [[] for _ in texts]
    for (a, b), (c, d), polarity, aspect in zip(*map(np.ndarray.tolist, columns), strict=True):
        review = bisect_right(bounds, a) - 1
        a, b, c, d = starts[a], ends[b - 1], starts[c], ends[d - 1]
        pairs[review].append(
            {
                "term": texts[review][a:b],
                "sentiment": texts[review][c:d],
                "polarity": polarity,
                "aspect": names[aspect],
                "term_span": [a, b],
                "sentiment_span": [c, d],
            }
        )
    return pairs


def sentence_values(segments: Segments, text: Batch) -> list[list[dict[str, Any]]]:
    names = label_names(segments.labels, segments.aspects)
    sentences = [
        {"start": start, "end": end, "aspects": aspects}
        for start, end, aspects in zip(*text.sentence_spans.T.tolist(), names, strict=True)
    ]
    return by_review(sentences, text.review_sentences)
