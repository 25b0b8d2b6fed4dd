"""A toy annotator with known behaviour, so that these tests do not move when the models improve."""

import json
from functools import reduce
from operator import add

import numpy as np
import pytest

from spacy_lara.analysis.summaries import Analysis
from spacy_lara.analysis.totals import chunk_totals
from spacy_lara.core.predictions import Opinions, Ratings, Segments
from spacy_lara.core.scale import Scale
from spacy_lara.io import open_reviews
from spacy_lara.io.read.columns import ReadOptions
from spacy_lara.polarity.stances import find_stances
from spacy_lara.report.page import render_report
from spacy_lara.text.annotations import Annotations
from spacy_lara.text.lexicon import load_lexicon
from spacy_lara.text.splitter import split_texts

SEEDS = {"room": {"room", "bed", "beds"}, "service": {"staff", "porter"}, "value": {"price"}}
SCALE = Scale(1, 5)


def annotate(texts, stars=None, opinions=True):
    """Seeds give aspects, the word list gives tones, and a rating is the stars plus the aspect's tone."""
    text = split_texts(texts, load_lexicon("en"))
    forms = [text.words.forms[word] for word in text.word]
    seeded = np.array([[form in seeds for seeds in SEEDS.values()] for form in forms], bool).reshape(-1, 3)
    word_tones = text.words.polarities[text.word] * np.where(text.negated, -1.0, 1.0)

    def total(owners, values, size):
        sums = np.zeros((size, *values.shape[1:]))
        np.add.at(sums, owners, values)
        return sums

    hits = total(text.clause, seeded, len(text.clause_review)) > 0
    membership = hits / np.maximum(hits.sum(axis=1, keepdims=True), 1)
    labels = total(text.clause_sentence, hits, len(text.sentence_review)) > 0
    segments = Segments.of(
        text.review_sentences, SEEDS, membership, labels, np.where(seeded.any(1), seeded.argmax(1), -1)
    )
    mentions = segments.mentions
    tones = np.tanh(total(text.clause, word_tones, len(hits)))

    ratings = None
    if stars is not None:
        blank = np.where(np.diff(text.review_bounds) > 0, 0, np.nan)[:, None]
        base = np.nan_to_num(stars, nan=3)[:, None] + blank
        rated = (base + total(text.clause_review, hits * tones[:, None], len(text))).clip(*SCALE)
        weights = (mentions + 1) / (mentions + 1).sum(axis=1, keepdims=True) + blank
        ratings = Ratings(rated, 0 * rated + 0.5, weights, base[:, 0], 0 * rated + 0.05)

    pairs = [
        (term, word)
        for term in np.flatnonzero(seeded.any(axis=1))
        for word in np.flatnonzero((text.clause == text.clause[term]) & (word_tones != 0))[:1]
    ]
    terms, words = np.array(pairs, int).reshape(-1, 2).T
    spans = (np.stack([tokens, tokens + 1], axis=1) for tokens in (terms, words))
    found = Opinions(*spans, word_tones[words], segments.word_aspects[terms])
    return Annotations(text, segments, ratings, found if opinions else None, find_stances(text, segments, []))


@pytest.fixture
def toy():
    return annotate


@pytest.fixture
def totals(tmp_path):
    """The totals of rows, as dicts, in chunks of a given size."""

    def make(rows, size=1000, group_by=(), **settings):
        path = tmp_path / "input.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        starred = any("rating" in row for row in rows)
        options = ReadOptions(keep=tuple(group_by), scale=SCALE if starred else None)
        for chunk in open_reviews(path, options).chunks():
            for first in range(0, len(chunk), size):
                part = chunk.where(np.arange(len(chunk)) // size == first // size)
                annotations = annotate(part.texts, part.ratings if starred else None, **settings)
                yield chunk_totals(part, annotations, total_rows=len(rows), group_by=group_by)

    return make


@pytest.fixture
def report(tmp_path):
    """The page of an analysis of toy totals, with stand-ins for its rows."""

    def render(analysis):
        row = dict.fromkeys(["sentences", "opinions", "aspect_ratings"]) | {"id": 0, "text": "Fine."}
        (tmp_path / "rows.jsonl").write_text((json.dumps(row) + "\n") * (analysis.ledger["row"].max() + 1))
        return render_report(analysis, tmp_path / "rows.jsonl")

    return render


@pytest.fixture
def analyse(totals):
    return lambda rows, **options: Analysis(reduce(add, totals(rows, **options)), list(SEEDS), SCALE)
