"""What holds for both methods."""

import dataclasses
import json
import pickle
import runpy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_lara
from spacy_lara.opinions.default.evidence_retriever import EvidenceRetriever
from spacy_lara.opinions.paper.translation_retriever import TranslationRetriever
from spacy_lara.text.lexicon import load_lexicon
from spacy_lara.text.splitter import split_texts

EN = load_lexicon("en")
WORDS = (
    "the room front desk was wasn't not too very clean rude love problem and or but , . \n zork big better"
)
TEXTS = st.lists(st.lists(st.sampled_from(WORDS.split(" ")), max_size=14).map(" ".join), max_size=5)


def test_ranking_finds_the_planted_terms(retriever):
    ranking = retriever.ranking()
    names = [term.name for term in ranking]
    assert {"room", "staff"} <= set(names[:5])
    assert names.index("front desk") < names.index("taxi")
    assert set(ranking[names.index("staff")].sentiments[:4]) == {"friendly", "rude", "helpful", "polite"}
    assert sum(term.score for term in ranking) == pytest.approx(1)


@pytest.mark.parametrize("tokens", [10**6, 1500])
def test_the_cut_into_shards_does_not_matter(retriever, shards, reviews, monkeypatch, tokens):
    monkeypatch.setattr(f"{type(retriever).__module__}.SAMPLE_TOKENS", tokens)
    whole, cut = (type(retriever).fit(shards(reviews, size), EN) for size in (200, 7))
    assert len(whole.term_names) > 10
    np.testing.assert_equal(dataclasses.asdict(whole), dataclasses.asdict(cut))


def test_a_large_collection_is_sampled_down(retriever, shards, reviews, monkeypatch):
    monkeypatch.setattr(f"{type(retriever).__module__}.SAMPLE_TOKENS", 60)
    assert 0 < len(type(retriever).fit(shards(reviews), EN).term_names) < len(retriever.term_names)


@given(TEXTS)
def test_a_review_does_not_depend_on_its_batch(retriever, texts):
    batch = split_texts(texts, EN)
    together = retriever.apply(batch, None)
    for review, text in enumerate(texts):
        alone = retriever.apply(split_texts([text], EN), None)
        first, last = batch.review_bounds[review : review + 2]
        own = (together.term_tokens[:, 0] >= first) & (together.term_tokens[:, 0] < last)
        assert together.list_terms()[review] == alone.list_terms()[0]
        np.testing.assert_array_equal(together.term_tokens[own] - first, alone.term_tokens)
        np.testing.assert_array_equal(together.sentiment_tokens[own] - first, alone.sentiment_tokens)
        np.testing.assert_array_equal(together.polarity[own], alone.polarity)


def test_a_model_is_plain_data(retriever, pairs):
    text = "The sauna was not clean."
    expected = pairs(retriever, text)
    fields = dataclasses.asdict(retriever)
    arrays = {name: value for name, value in fields.items() if isinstance(value, np.ndarray)}
    rest = json.loads(json.dumps({name: value for name, value in fields.items() if name not in arrays}))
    assert all(array.dtype != object for array in arrays.values())
    for copy in type(retriever)(**arrays, **rest), pickle.loads(pickle.dumps(retriever)):
        assert pairs(copy, text) == expected != []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("texts", [[], [""], ["..."], ["the"], ["good"], ["room"], ["", "good bad"]])
def test_collections_with_next_to_nothing(retriever, shards, pairs, texts):
    model = type(retriever).fit(shards(texts, 1), EN)
    assert {term.name for term in model.ranking()} <= {"room"}
    assert [pair[:2] for pair in pairs(model, "The bed was dirty.")] == [("bed", "dirty")]


@pytest.mark.parametrize("lang", ["nl", "xx"])
def test_a_language_with_no_word_lists_still_gives_terms(retriever, shards, lang):
    texts = ["Kamer, ontbijt.", "Kamer, zwembad.", "Kamer. Ontbijt."] * 4
    model = type(retriever).fit(shards(texts, lang=lang), load_lexicon(lang))
    assert model.term_names[0] == "kamer"
    assert "kamer" in model.apply(split_texts(texts, load_lexicon(lang)), None).list_terms()[0]


@pytest.fixture(scope="module")
def benchmark(root):
    return runpy.run_path(str(root / "benchmarks" / "retrieval.py"))


def test_table_1_counts_each_gold_stem_once(benchmark, reviews):
    gold = [{"term": "Rooms"}, {"term": "room"}, {"term": "staff"}, {"term": "spa"}]
    table = benchmark["table_1"]({"inn": [{"text": text, "gold": gold} for text in reviews]})
    assert table.splitlines()[-1] == "| Default method |  | 0.20 / 0.10 / 0.07 | 0.20 / 0.10 / 0.07 |  |"


@pytest.mark.parametrize(
    ("method", "least"), [(EvidenceRetriever, [0.9, 0.86, 0.76]), (TranslationRetriever, [0.7, 0.62, 0.54])]
)
def test_precision_on_hu_and_liu(benchmark, products, shards, method, least):
    fitted = [method.fit(shards([row["text"] for row in rows]), EN) for rows in products.values()]
    assert (np.mean(list(map(benchmark["precisions"], fitted, products.values())), axis=0) >= least).all()


def test_the_papers_figure_1(products, shards, pairs):
    model = TranslationRetriever.fit(shards([row["text"] for row in products["dvd-player"]]), EN)
    found = pairs(model, products["dvd-player"][5]["text"])
    assert [pair[:2] for pair in found] == [("customer service", "sucks"), ("quality", "bad")]


@pytest.mark.parametrize("term", ["plug and play", "signal to noise ratio"])
def test_the_papers_sequences_span_stop_words(term, reviews, shards, pairs):
    texts = [f"{text} The {term} was great." for text in reviews[:40]]
    (row,) = (row for row in spacy_lara.terms(texts, 100, method="paper") if row["term"] == term)
    assert row["count"] == 40 and row["polarity"] > 0
    assert pairs(TranslationRetriever.fit(shards(texts), EN), f"The {term} is awful.")[0][:2] == (
        term,
        "awful",
    )


def test_one_occurrence_makes_a_sequence_a_term_of_its_review(reviews, shards, pairs):
    model, text = TranslationRetriever.fit(shards(reviews), EN), "Night mode is great. It is plug and play."
    assert {"night mode", "plug and play"} <= set(model.apply(split_texts([text], EN), None).list_terms()[0])
    assert pairs(model, text)[0][:2] == ("Night mode", "great")
