"""The sentences and words behind one review's ratings."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..errors import LaraError
from ..text.annotations import Annotations
from ..text.lexicon import Flag
from ..text.word_table import has
from .stances import Stances

WORDS_PER_SENTENCE = 4
FAINT_PUSH = 0.3  # of the sentence's strongest word
HINT = 0.3  # a clause this likely to be about an aspect counts towards it, labelled or not


class Word(NamedTuple):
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
    stances = Stances([text], annotations)
    aspects = stances.segments.aspects
    if aspect not in aspects:
        raise LaraError(f"The model has no aspect {aspect!r}. Choose one of: {', '.join(aspects)}.")
    return explain_review(stances, 0, aspects.index(aspect))


def explain_review(stances: Stances, review: int, aspect: int) -> Explanation:
    batch, segments, ratings = stances.batch, stances.segments, stances.annotations.ratings
    clauses = np.arange(*batch.review_clauses[review : review + 2])
    owners, membership = batch.clause_sentence[clauses], segments.membership[clauses, aspect]
    sentences = []
    for sentence in np.unique(owners[segments.labels[owners, aspect] | (membership >= HINT)]).tolist():
        start, end = batch.sentence_spans[sentence].tolist()
        own = owners == sentence
        about = clauses[own & (membership >= membership[own].max() / 2)]
        tone = float(np.average(stances.clause_tones[clauses[own]], weights=membership[own] + 1e-9))
        text = stances.texts[review]
        sentences.append(Sentence(text[start:end], start, end, tone, strongest_words(stances, text, about)))
    numbers: list[float | None] = [None] * 3
    if ratings is not None and len(clauses) and not np.isnan(ratings.ratings[review, aspect]):
        numbers = [float(part[review, aspect]) for part in (ratings.ratings, ratings.errors, ratings.weights)]
    rating, error, weight = numbers
    mentioned = bool(segments.mentions[review, aspect])
    return Explanation(segments.aspects[aspect], rating, error, weight, mentioned, sentences)


def strongest_words(stances: Stances, text: str, clauses: np.ndarray) -> list[Word]:
    batch, bounds = stances.batch, stances.batch.clause_bounds
    tokens = np.concatenate([np.arange(bounds[clause], bounds[clause + 1]) for clause in clauses])
    strengths = abs(stances.word_tones[tokens]) * ~has(batch.flags[tokens], Flag.PUNCTUATION)
    order = np.argsort(-strengths, kind="stable")[:WORDS_PER_SENTENCE]
    tokens = tokens[order[strengths[order] > FAINT_PUSH * strengths.max()]]
    found = (column[tokens].tolist() for column in (batch.start, batch.end, stances.word_tones))
    return [Word(text[start:end], start, end, push) for start, end, push in zip(*found, strict=True)]
