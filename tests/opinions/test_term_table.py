from functools import reduce

import numpy as np
import pytest

import spacy_lara
from spacy_lara.analysis.term_table import LONGEST_EXAMPLE, tally_terms, term_rows
from spacy_lara.core.shards import add
from spacy_lara.io.read.chunks import Reviews
from spacy_lara.opinions.default.evidence_retriever import EvidenceRetriever
from spacy_lara.text.annotations import Annotations
from spacy_lara.text.lexicon import load_lexicon
from spacy_lara.text.splitter import split_texts

TEXTS = [
    "The room was dirty. We saw the front desk.",
    "Dirty rooms! The staff were friendly.",
    "The room wasn't clean. The room was fine.",
    "",
    "The staff were rude. Rude staff.",
]
ITEMS = ["a", "a", "a", "b", "b"]


def tally(retriever, texts, items, by_item=False, first_row=0):
    reviews = Reviews(first_row + np.arange(len(texts)), [], texts, None, items, None, {}, [], [])
    text = split_texts(texts, load_lexicon("en"))
    return tally_terms(
        reviews, Annotations(text, None, None, retriever.apply(text, None)), retriever, by_item
    )


def test_rows_say_what_the_reviews_say(evidence):
    rows = {row["term"]: row for row in term_rows(evidence, tally(evidence, TEXTS, ITEMS), 10)}
    assert list(rows)[:2] == ["room", "staff"]
    assert rows["room"]["count"] == 4
    assert rows["room"]["sentiments"] == ["dirty", "fine", "not clean"]
    assert rows["room"]["polarity"] == pytest.approx((-2 / 3 - 2 / 3 - 0.7 * 2 / 3 + 1 / 3) / 4, abs=1e-3)
    assert rows["room"]["example"] == "The room was dirty."
    assert rows["front desk"] | {"score": 0} == {
        "term": "front desk",
        "score": 0,
        "count": 1,
        "polarity": 0,
        "sentiments": [],
        "example": "We saw the front desk.",
    }


def test_each_item_has_its_own_top_terms(evidence):
    rows = term_rows(evidence, tally(evidence, TEXTS, ITEMS, by_item=True), 1, True)
    assert [(row["item"], row["term"], row["count"]) for row in rows] == [("a", "room", 4), ("b", "staff", 2)]
    assert rows[1]["sentiments"] == ["rude"]


@pytest.mark.parametrize("by_item", [False, True])
def test_chunks_add_up_to_the_whole(retriever, by_item):
    parts = [tally(retriever, [text], [ITEMS[row]], by_item, row) for row, text in enumerate(TEXTS)]
    whole = term_rows(retriever, tally(retriever, TEXTS, ITEMS, by_item), 10, by_item)
    assert term_rows(retriever, reduce(add, parts), 10, by_item) == whole != []


def test_the_whole_ranking_has_rows(retriever, reviews):
    rows = term_rows(retriever, tally(retriever, reviews, [None] * len(reviews)), 100)
    assert [row["term"] for row in rows] == retriever.term_names


def test_an_endless_sentence_is_cut_around_the_term(evidence):
    text = "so we went " * 200 + "to a dirty room " + "so we went " * 200
    example = term_rows(evidence, tally(evidence, [text], [None]), 1)[0]["example"]
    assert "dirty room" in example
    assert len(example) <= LONGEST_EXAMPLE


def test_no_terms_give_no_rows(shards):
    model = EvidenceRetriever.fit(shards([""]), load_lexicon("en"))
    assert term_rows(model, tally(model, TEXTS, ITEMS), 10) == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("method", ["default", "paper"])
@pytest.mark.parametrize(
    ("texts", "first"),
    [
        (["The room was dirty."], ["room"]),
        (["We went by taxi.", "Then a taxi came."], ["taxi"]),
        (["the"], []),
    ],
)
def test_one_review_or_no_opinion(method, texts, first):
    assert [row["term"] for row in spacy_lara.terms(texts, 1, method=method)] == first
