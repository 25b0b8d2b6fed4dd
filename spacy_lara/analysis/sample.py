"""A fixed number of whole reviews, spread evenly through the corpus, for people to read."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..io.read.chunks import Reviews
from ..text.sections import without_reply
from .evidence import Evidence
from .explanation import explain_review

SAMPLE_SIZE = 500
MAX_CHARACTERS = 6000  # a longer review is cut


class Pair(NamedTuple):
    term_span: tuple[int, int]
    sentiment_span: tuple[int, int]
    polarity: float


class AspectResult(NamedTuple):
    """What one review makes of one aspect."""

    aspect: str
    rating: float | None
    error: float | None
    weight: float | None
    mentioned: bool


@dataclass
class MarkedReview:
    """All that it takes to show one review. Offsets are in characters, and aspects are positions."""

    text: str
    stars: float | None
    results: list[AspectResult]
    sentences: list[tuple[int, int, list[int]]]  # start, end, aspects
    pairs: list[Pair]
    evidence: list[tuple[int, list[int], list[tuple[int, int, float]]]]  # aspect, sentence starts, words
    id: Any = None
    item: Any = None
    date: str | None = None
    cut: bool = False


def sample_reviews(reviews: Reviews, evidence: Evidence, total_rows: int) -> list[tuple[int, MarkedReview]]:
    """The chunk's share of the sample, by row. Which rows are in it does not depend on the chunks."""
    rows = reviews.positions
    chosen = (rows * SAMPLE_SIZE % max(total_rows, 1) < SAMPLE_SIZE) & (evidence.batch.lengths > 0)
    return [
        (int(rows[review]), mark(reviews, evidence, review)) for review in np.flatnonzero(chosen).tolist()
    ]


def mark(reviews: Reviews, evidence: Evidence, review: int) -> MarkedReview:
    batch, text = evidence.batch, without_reply(reviews.texts[review])
    own = slice(*batch.review_sentences[review : review + 2])
    labelled = zip(batch.sentence_spans[own].tolist(), evidence.segments.labels[own], strict=True)
    reasons = [explain_review(evidence, review, aspect) for aspect in range(len(evidence.segments.aspects))]
    stars, date = reviews.ratings[review], reviews.dates[review]
    return MarkedReview(
        text=text[:MAX_CHARACTERS],
        stars=None if np.isnan(stars) else float(stars),
        results=[
            AspectResult(why.aspect, why.rating, why.error, why.weight, why.mentioned) for why in reasons
        ],
        sentences=[
            (start, end, np.flatnonzero(labels).tolist())
            for (start, end), labels in labelled
            if start < MAX_CHARACTERS
        ],
        pairs=[pair for pair in pairs_of(evidence, review) if pair.term_span[0] < MAX_CHARACTERS],
        evidence=[
            (aspect, [s.start for s in shown], [word[1:] for s in shown for word in s.words])
            for aspect, why in enumerate(reasons)
            if (shown := [s for s in why.sentences if s.start < MAX_CHARACTERS])
        ],
        id=reviews.ids[review],
        item=reviews.items[review],
        date=None if np.isnat(date) else str(date),
        cut=len(text) > MAX_CHARACTERS,
    )


def pairs_of(evidence: Evidence, review: int) -> list[Pair]:
    batch, opinions = evidence.batch, evidence.annotations.opinions
    if opinions is None:
        return []
    first, stop = batch.review_bounds[review : review + 2]
    own = (opinions.term_tokens[:, 0] >= first) & (opinions.term_tokens[:, 0] < stop)
    terms, sentiments = (
        zip(batch.start[tokens[own, 0]].tolist(), batch.end[tokens[own, 1] - 1].tolist(), strict=True)
        for tokens in (opinions.term_tokens, opinions.sentiment_tokens)
    )
    return list(map(Pair, terms, sentiments, opinions.polarity[own].tolist()))
