"""The sentences and words behind one review's ratings."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..errors import LaraError
from ..text.annotations import Annotations
from ..text.batch import Batch
from ..text.constructions import Context
from ..text.lexicon import Flag
from ..text.stem_counts import FUNCTION_WORDS
from .evidence import Evidence

WORDS_PER_SENTENCE = 4
FAINT_PUSH = 0.3  # of the sentence's strongest word
FAINTEST = 0.1


class Word(NamedTuple):
    """A word, or the few that act as one: "not clean"."""

    text: str
    start: int
    end: int
    push: float  # on the tone of its clause, negation included


class Sentence(NamedTuple):
    text: str
    start: int
    end: int
    tone: float  # from -1 to 1
    words: list[Word]  # strongest first


@dataclass
class Explanation:
    """The numbers are None when the pipeline has no rater or the review has no words."""

    aspect: str
    rating: float | None
    error: float | None
    weight: float | None
    mentioned: bool
    stance: int
    sentences: list[Sentence]

    def __str__(self) -> str:
        head = self.aspect
        if self.rating is not None:
            head += f": {self.rating:.1f} (standard error {self.error:.1f}), weight {self.weight:.0%}"
        lines = [head if self.mentioned else f"{head}; not mentioned"]
        for sentence in self.sentences:
            lines.append(f"  {sentence.tone:+.2f}  {' '.join(sentence.text.split())}")
            if sentence.words:
                lines.append(" " * 9 + ", ".join(f"{word.text} {word.push:+.2f}" for word in sentence.words))
        return "\n".join(lines)


def explain_text(text: str, annotations: Annotations, aspect: str) -> Explanation:
    """Explain one aspect's rating, given the annotations of a batch that holds just this text."""
    evidence = Evidence([text], annotations)
    aspects = evidence.segments.aspects
    if aspect not in aspects:
        raise LaraError(f"The model has no aspect {aspect!r}. Choose one of: {', '.join(aspects)}.")
    return explain_review(evidence, 0, aspects.index(aspect))


def explain_review(evidence: Evidence, review: int, aspect: int) -> Explanation:
    batch, segments, ratings = evidence.batch, evidence.segments, evidence.annotations.ratings
    first, last = batch.review_sentences[review : review + 2]
    sentences = []
    for sentence in (first + np.flatnonzero(segments.labels[first:last, aspect])).tolist():
        start, end = batch.sentence_spans[sentence].tolist()
        tone, text = float(evidence.stances.tones[sentence, aspect]), evidence.texts[review]
        sentences.append(
            Sentence(text[start:end], start, end, tone, strongest_words(evidence, text, sentence, aspect))
        )
    numbers: list[float | None] = [None] * 3
    if ratings is not None and not np.isnan(ratings.ratings[review, aspect]):
        numbers = [float(part[review, aspect]) for part in (ratings.ratings, ratings.errors, ratings.weights)]
    rating, error, weight = numbers
    mentioned = bool(segments.mentions[review, aspect])
    return Explanation(
        segments.aspects[aspect],
        rating,
        error,
        weight,
        mentioned,
        int(evidence.stances.by_review[review, aspect]),
        sentences,
    )


def strongest_words(evidence: Evidence, text: str, sentence: int, aspect: int) -> list[Word]:
    """From the clauses that name the aspect, or else from all of the sentence."""
    batch, tones = evidence.batch, evidence.stances.word_tones
    clauses = np.arange(*batch.sentence_clauses[sentence : sentence + 2])
    spans = np.c_[batch.clause_bounds[clauses], batch.clause_bounds[clauses + 1]]
    naming = [
        span
        for span in spans
        if aspect in evidence.segments.word_aspects[slice(*span)] and tones[slice(*span)].any()
    ]
    found: dict[int, Word] = {}
    for start, end in naming or spans:
        for token in (start + np.flatnonzero(abs(tones[start:end]) >= FAINTEST)).tolist():
            first, last = _phrase_of(batch, token, start, end)
            first -= (
                first > start
                and batch.start[first] == batch.end[first - 1]
                and not batch.flags[first - 1] & Flag.NOT_LETTERS
            )
            left, right = batch.start.item(first), batch.end.item(last)
            push = tones.item(token) + (found[left].push if left in found else 0)
            found[left] = Word(text[left:right], left, right, push)
    words = sorted(found.values(), key=lambda word: -abs(word.push))[:WORDS_PER_SENTENCE]
    return [word for word in words if abs(word.push) > FAINT_PUSH * abs(words[0].push)]


def _phrase_of(batch: Batch, token: int, start: int, end: int) -> tuple[int, int]:
    """The first and last token of the words that give this one its tone, within its clause."""
    context, first, last = batch.context, token, token
    if context[token] == Context.NEGATOR:  # "no hot water"
        while (
            last + 1 < end
            and context[last + 1] == Context.NEGATED
            and (last == token or batch.flags[last] & Flag.STOP)
        ):
            last += 1
    elif context[token] == Context.NEGATED:
        while first > start and context[first] == Context.NEGATED:
            first -= 1
    elif (
        context[token] == Context.EXCESSIVE
        or context[token] < Context.NEGATED
        and batch.flags[token] & FUNCTION_WORDS
        and not batch.flags[token] & Flag.OPINION
    ):
        first = max(first - 1, start)  # the tone is that of the pair
    while first > start and context[first - 1] == Context.IN_PHRASE:
        first -= 1
    return first, last
