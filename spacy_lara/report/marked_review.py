"""One review with its sentences coloured and its opinions marked, for notebooks."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from .templating import environment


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
    """Offsets are in characters, and aspects are positions."""

    text: str
    stars: float | None
    results: list[AspectResult]
    sentences: list[tuple[int, int, list[int]]]  # start, end, aspects
    pairs: list[Pair]


def review_html(review: MarkedReview) -> Markup:
    marks = [(*pair.term_span, "term") for pair in review.pairs]
    marks += [(*pair.sentiment_span, "praise" if pair.polarity >= 0 else "blame") for pair in review.pairs]
    passages = [
        (aspects, list(pieces(review.text, start, end, marks)))
        for start, end, aspects in with_gaps(review.sentences, len(review.text))
    ]
    return Markup(environment().get_template("review.html").render(review=review, passages=passages))


def with_gaps(
    sentences: list[tuple[int, int, list[int]]], length: int
) -> Iterator[tuple[int, int, list[int]]]:
    """The sentences and the text between them, so that no character is lost."""
    position = 0
    for start, end, aspects in [*sentences, (length, length, [])]:
        if position < start:
            yield position, start, []
        if start < (position := min(end, length)):
            yield start, position, aspects


def pieces(text: str, start: int, end: int, marks: list[tuple[int, int, str]]) -> Iterator[tuple[str, str]]:
    """A passage, cut wherever a mark starts or ends, with each piece's styles. Marks may overlap."""
    own = [mark for mark in marks if start <= mark[0] < end]
    cuts = sorted({start, end, *(min(edge, end) for mark in own for edge in mark[:2])})
    for left, right in pairwise(cuts):
        yield text[left:right], " ".join(dict.fromkeys(style for a, b, style in own if a <= left < b))
