"""Arrays to plain values, one for each review. Doc attributes and output rows both come from here."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from .results import Opinions, Ratings, Segments
from .text.batch import Batch

DIGITS = 4


def by_review(values: list[Any], bounds: np.ndarray) -> list[list[Any]]:
    return [values[first:last] for first, last in pairwise(bounds.tolist())]


def by_aspect(table: np.ndarray, aspects: list[str]) -> list[dict[str, Any] | None]:
    """A row of NaN, which is a blank review's, becomes None."""
    return [dict(zip(aspects, row, strict=True)) if row[0] == row[0] else None for row in table.tolist()]


def label_names(labels: np.ndarray, aspects: list[str]) -> list[list[str]]:
    names: list[list[str]] = [[] for _ in range(len(labels))]
    for row, column in np.argwhere(labels).tolist():
        names[row].append(aspects[column])
    return names


def rating_values(ratings: Ratings, aspects: list[str]) -> dict[str, list[Any]]:
    """The rater's attributes by name."""
    weights = ratings.weights.round(DIGITS)
    weights[np.arange(len(weights)), weights.argmax(1)] += 1 - weights.sum(1)  # rounding must keep the sum
    return {
        "predicted_rating": [x if x == x else None for x in ratings.predicted.round(DIGITS).tolist()],
        "aspect_ratings": by_aspect(ratings.ratings.round(DIGITS), aspects),
        "aspect_errors": by_aspect(ratings.errors.round(DIGITS), aspects),
        "aspect_weights": by_aspect(weights.round(DIGITS), aspects),
    }


def opinion_values(
    opinions: Opinions, text: Batch, texts: Sequence[str], aspects: list[str]
) -> list[list[dict[str, Any]]]:
    terms, sentiments = opinions.term_tokens, opinions.sentiment_tokens
    reviews = text.review_bounds.searchsorted(terms[:, 0], "right") - 1
    spans = (
        text.start[terms[:, 0]],
        text.end[terms[:, 1] - 1],
        text.start[sentiments[:, 0]],
        text.end[sentiments[:, 1] - 1],
    )
    columns = reviews, opinions.polarity.astype(float).round(DIGITS), opinions.aspect, *spans
    names = [*aspects, None]
    pairs: list[list[dict[str, Any]]] = [[] for _ in texts]
    for review, polarity, aspect, a, b, c, d in zip(*(column.tolist() for column in columns), strict=True):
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
