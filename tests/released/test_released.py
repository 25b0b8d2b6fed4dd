"""What released versions saved, from the model-written sample, opens whole."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import spacy
from spacy.tokens import DocBin

import spacy_lara

FORMAT_1 = Path(__file__).parent / "format-1"
MODELS = {"analysis/model": "analysis/reviews.jsonl", "paper": "paper.jsonl"}


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def annotated(nlp, row):
    doc = nlp.make_doc(row["text"])
    doc._.overall_rating = row["rating"]
    return nlp(doc)


@pytest.mark.parametrize("saved_again", [False, True])
@pytest.mark.parametrize("model", MODELS)
def test_a_model_gives_the_ratings_that_it_gave(model, saved_again, tmp_path):
    nlp = spacy.load(FORMAT_1 / model)
    if saved_again:
        nlp.to_disk(tmp_path)
        nlp = spacy.load(tmp_path)
    assert nlp.get_pipe("lara_rater").scale == (1, 5)
    gaps = []
    for row in read_lines(FORMAT_1 / MODELS[model])[:40]:
        doc = annotated(nlp, row)
        assert (
            sum(abs(count - row["aspect_mentions"][name]) for name, count in doc._.aspect_mentions.items())
            <= 1
        )
        assert set(doc._.aspect_stances) == {name for name, count in doc._.aspect_mentions.items() if count}
        gaps += [rating - row["aspect_ratings"][name] for name, rating in doc._.aspect_ratings.items()]
        pairs = [{tuple(pair["term_span"]) for pair in found} for found in (doc._.opinions, row["opinions"])]
        assert model == "paper" or len(pairs[0] ^ pairs[1]) <= 1
    assert np.abs(gaps).mean() < (1e-3 if model == "paper" else 0.1)  # the default one hears idioms now


@pytest.mark.parametrize("model", MODELS)
def test_a_model_keeps_its_seeds_and_words(model):
    nlp = spacy.load(FORMAT_1 / model)
    segmenter, rater, retriever = (
        json.loads((FORMAT_1 / model / name / "model.json").read_bytes())["model"] for name in nlp.pipe_names
    )
    assert nlp.get_pipe("lara_segmenter").seed_words() == segmenter["seeds"]["aspects"]
    assert nlp.get_pipe("lara_segmenter").keywords == segmenter["keywords"]
    assert nlp.get_pipe("lara_rater").polar_words == rater["polar_words"]
    assert nlp.get_pipe("lara_retriever").model.term_names == retriever["term_names"]


def test_docs_keep_their_results():
    rows = read_lines(FORMAT_1 / "analysis/reviews.jsonl")
    docs = list(DocBin().from_disk(FORMAT_1 / "docs.spacy").get_docs(spacy.blank("en").vocab))
    assert docs
    for doc, row in zip(docs, rows, strict=False):
        assert (doc._.overall_rating, doc._.opinions) == (row["rating"], row["opinions"])
        assert doc._.aspect_ratings == row["aspect_ratings"]
        assert [sent._.aspects for sent in doc.sents] == [sent["aspects"] for sent in row["sentences"]]


@pytest.mark.parametrize("like_minded", [False, True])
def test_an_analysis_can_be_ranked(like_minded):
    items = {row["item"] for row in read_lines(FORMAT_1 / "analysis/items.jsonl")}
    ranking = spacy_lara.rank(FORMAT_1 / "analysis", {"room": 1}, like_minded=like_minded)
    assert len(ranking) > 5 and set(ranking["item"]) <= items and ranking["score"].is_monotonic_decreasing


def test_an_analysis_can_be_written_over(sample_reviews, tmp_path):
    out = shutil.copytree(FORMAT_1 / "analysis", tmp_path / "out")
    spacy_lara.analyze(sample_reviews[:50], out, {"bed": ["bed"]})
    assert len(read_lines(out / "reviews.jsonl")) == 50
    assert spacy_lara.load(out).get_pipe("lara_segmenter").labels == ("bed",)


def test_the_manuals_import_path():
    from spacy_lara.io import open_reviews

    assert open_reviews(FORMAT_1 / "docs.spacy").scale == (1, 5)
