"""What the models say of a batch of reviews, as flat arrays."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .arrays import sum_within


@dataclass
class Segments:
    aspects: list[str]
    membership: np.ndarray  # (clauses, aspects) the clause's share in each, from 0 to 1
    labels: np.ndarray  # (sentences, aspects) bool
    mentions: np.ndarray  # (reviews, aspects) sentences about each aspect
    word_aspects: np.ndarray  # (tokens,) int16: the aspect that this token names, or -1

    @classmethod
    def of(
        cls,
        review_sentences: np.ndarray,
        aspects: Iterable[str],
        membership: np.ndarray,
        labels: np.ndarray,
        word_aspects: np.ndarray,
    ) -> "Segments":
        mentions = sum_within(labels.astype(np.int32), review_sentences)
        return cls(list(aspects), membership.astype(np.float32, copy=False), labels, mentions, word_aspects)


@dataclass
class Stances:
    """1 for praise, -1 for a complaint, and 0 for neither or for an aspect that is not mentioned."""

    by_review: np.ndarray  # (reviews, aspects)
    by_sentence: np.ndarray  # (sentences, aspects)
    tones: np.ndarray  # (sentences, aspects) from -1 to 1
    word_tones: np.ndarray  # (tokens,) each word's push on the tone


@dataclass
class Ratings:
    """Ratings and errors are on the user's scale. A review with no words has NaN throughout."""

    ratings: np.ndarray  # (reviews, aspects)
    errors: np.ndarray  # (reviews, aspects) standard errors
    weights: np.ndarray  # (reviews, aspects)
    predicted: np.ndarray  # (reviews,) overall stars from the text alone
    biases: np.ndarray  # (reviews, aspects) the part of the errors that like reviews share


@dataclass
class Opinions:
    """Term-sentiment pairs in text order, and each review's terms. Token ranges are half-open."""

    term_tokens: np.ndarray  # (pairs, 2)
    sentiment_tokens: np.ndarray  # (pairs, 2)
    polarity: np.ndarray  # (pairs,) from -1 to 1
    aspect: np.ndarray  # (pairs,) position in `Segments.aspects`, or -1
    list_terms: Callable[[], list[list[str]]] = list  # for each review, most relevant first; only Docs ask


@dataclass
class Themes:
    """Each match of a sentence with a theme, in text order."""

    sentences: np.ndarray
    themes: np.ndarray
    scores: np.ndarray
    read: np.ndarray  # (reviews,) False where the model knows no themes in the review's language
    labels: dict[int, str]


class StemPolarities(NamedTuple):
    keys: np.ndarray  # (stems,) sorted
    values: np.ndarray  # (stems,) from -1 to 1
