"""Arrays to plain values, one for each review. Doc attributes and output rows both come from here."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from ..core.arrays import containing
from ..core.predictions import Opinions, Ratings, Segments, Stances, Themes
from ..text.batch import Batch

DIGITS = 4


def by_review(values: Any, bounds: np.ndarray) -> list[Any]:
    return [values[first:last] for first, last in pairwise(bounds.tolist())]


def by_aspect(rows: list[list[Any]], aspects: list[str]) -> list[dict[str, Any] | None]:
    """A row of NaN, which is a blank review's, becomes None."""
    return [dict(zip(aspects, row, strict=True)) if row[0] == row[0] else None for row in rows]


def stance_values(stances: np.ndarray, mentioned: np.ndarray, aspects: list[str]) -> list[dict[str, int]]:
    """For each review or sentence, the stance on each aspect that it mentions."""
    values: list[dict[str, int]] = [{} for _ in range(len(stances))]
    rows, columns = mentioned.nonzero()
    for row, column, stance in zip(rows.tolist(), columns.tolist(), stances[mentioned].tolist(), strict=True):
        values[row][aspects[column]] = stance
    return values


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
    (term_firsts, term_ends), (firsts, ends) = opinions.term_tokens.T, opinions.sentiment_tokens.T
    columns = (
        containing(text.review_bounds, term_firsts),
        opinions.polarity.round(DIGITS),
        opinions.aspect,
        text.start[term_firsts],
        text.end[term_ends - 1],
        text.start[firsts],
        text.end[ends - 1],
    )
    names = [*aspects, None]
    pairs: list[list[dict[str, Any]]] = [[] for _ in texts]
    for review, polarity, aspect, a, b, c, d in zip(*map(np.ndarray.tolist, columns), strict=True):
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


def sentence_values(segments: Segments, stances: Stances, text: Batch) -> list[list[dict[str, Any]]]:
    said = stance_values(stances.by_sentence, segments.labels, segments.aspects)
    sentences = [
        {"start": start, "end": end, "aspects": list(value), "aspect_stances": value}
        for start, end, value in zip(*text.sentence_spans.T.tolist(), said, strict=True)
    ]
    return by_review(sentences, text.review_sentences)


def unless_unread(text: Batch, values: list[Any]) -> list[Any]:
    if not np.count_nonzero(text.unread):
        return values
    return [None if unread else value for value, unread in zip(values, text.unread, strict=True)]


def language_values(text: Batch) -> list[str | None]:
    return [lang or None for lang in text.langs.tolist()]


def theme_values(themes: Themes, text: Batch) -> tuple[list[list[int] | None], list[list[int]]]:
    """The theme ids of each review, or None if it was not read for them, and those of each sentence."""
    by_sentence: list[list[int]] = [[] for _ in range(len(text.sentence_bounds) - 1)]
    found = themes.themes.tolist()
    for sentence, theme in zip(themes.sentences.tolist(), found, strict=True):
        if theme not in by_sentence[sentence]:
            by_sentence[sentence].append(theme)
    reviews = by_review(found, themes.sentences.searchsorted(text.review_sentences))
    listed = [sorted(set(own)) if read else None for own, read in zip(reviews, themes.read, strict=True)]
    return listed, by_sentence
