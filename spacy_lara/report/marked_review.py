"""One review with its sentences coloured and its opinions marked, for the page and for notebooks."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from ..analysis.sample import MarkedReview
from ..core.scale import Scale
from .templating import environment

Marks = dict[int, list[tuple[int, str, int | None]]]  # start: (end, style, the aspect that it explains)


class Piece(NamedTuple):
    text: str
    styles: str
    explains: str  # positions of aspects


def review_html(review: MarkedReview, scale: Scale | None) -> Markup:
    marks: Marks = defaultdict(list)
    for term, sentiment, polarity in review.pairs:
        marks[term[0]].append((term[1], "term", None))
        marks[sentiment[0]].append((sentiment[1], "praise" if polarity >= 0 else "blame", None))
    explained = defaultdict(list)
    for aspect, starts, words in review.evidence:
        for start in starts:
            explained[start].append(aspect)
        for start, end, push in words:
            marks[start].append((end, "up" if push > 0 else "down", aspect))
    passages = [
        (aspects, explained[start], list(pieces(review.text, start, end, marks)))
        for start, end, aspects in with_gaps(review.sentences, len(review.text))
    ]
    template = environment().get_template("review.html")
    return Markup(template.render(review=review, passages=passages, scale=scale))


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


def pieces(text: str, start: int, end: int, marks: Marks) -> Iterator[Piece]:
    """Cut a passage wherever a mark starts or ends; marks may overlap."""
    own = [(first, *mark) for first in marks if start <= first < end for mark in marks[first]]
    cuts = sorted({start, end, *(min(edge, end) for mark in own for edge in mark[:2])})
    for left, right in pairwise(cuts):
        over = [mark for mark in own if mark[0] <= left < mark[1]]
        styles = " ".join(dict.fromkeys(mark[2] for mark in over))
        yield Piece(text[left:right], styles, " ".join(str(mark[3]) for mark in over if mark[3] is not None))
