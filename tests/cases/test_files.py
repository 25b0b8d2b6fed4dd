"""Awkward files, all model-written, each with its right result."""

import gzip
import json
import logging
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import spacy_lara
from spacy_lara import LaraError
from spacy_lara.core.keys import key_of
from spacy_lara.io import open_reviews

FILES = Path(__file__).parent / "files"
ASPECTS = FILES / "aspects.yml"


def read(name):
    source = open_reviews(FILES / name)
    (chunk,) = source.chunks()
    return source, chunk


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize(
    "name, rating, scale, rated",
    [
        ("helpfulness-score.csv", "Up", (0, 1), 120),
        ("item-average.csv.gz", "review_rating", (1, 5), 300),
        ("nps.csv", "On a scale of 0 to 10, how likely", (0, 10), 120),
        ("two-header-rows.csv", "Q#1: How likely", (0, 10), 120),
        ("headerless.csv", "column 2", (1, 5), 40),
        ("book-id.csv", "My Rating", (1, 5), 120),
    ],
)
def test_the_rating_is_the_reviewers_own(name, rating, scale, rated):
    source, chunk = read(name)
    assert chunk.columns.rating.startswith(rating)
    assert (source.scale, len(chunk), np.isfinite(chunk.ratings).sum()) == (scale, rated, rated)


def test_grades_that_count_down_stop_the_run_until_the_scale_says_so(tmp_path, sample_path):
    with pytest.raises(LaraError, match="contradict the words.*--scale 5-1"):
        read("one-is-best.csv.gz")
    turned = spacy_lara.analyze(FILES / "one-is-best.csv.gz", tmp_path / "a", model="hotel", scale="5-1")
    pd.testing.assert_frame_equal(
        turned.rank(), spacy_lara.analyze(sample_path, tmp_path / "b", model="hotel").rank()
    )


def test_two_scales_are_refused_however_small_the_files():
    with pytest.raises(LaraError, match="google.csv is rated 1-5 but .*booking.csv is rated 1-10"):
        read("two-scales")


def test_nine_means_unknown():
    source, chunk = read("nine-means-unknown.csv.gz")
    assert source.scale == (1, 5)
    assert np.isnan(chunk.ratings).tolist() == [row["rating"] == "9" for row in chunk.rows]


def test_stars_that_never_vary_teach_nothing(tmp_path):
    analysis = spacy_lara.analyze(FILES / "all-five-stars.csv.gz", tmp_path, "hotel")
    assert not analysis.rated
    assert {row["rating"] for row in lines(tmp_path / "reviews.jsonl")} == {5}


def test_copies_keep_their_rows_and_count_once(tmp_path):
    once = spacy_lara.analyze(FILES / "repeats-once.csv", tmp_path / "once", ASPECTS)
    again = spacy_lara.analyze(FILES / "repeats.csv.gz", tmp_path / "again", ASPECTS)
    pd.testing.assert_frame_equal(again.summary(), once.summary())
    assert lines(tmp_path / "again/items.jsonl") == lines(tmp_path / "once/items.jsonl")
    rows = lines(tmp_path / "again/reviews.jsonl")
    copies = [row for row in rows if row["repeat_of"] is not None]
    assert (len(rows), len(copies), again.copies) == (520, 400, 400)
    assert all(row | {"id": row["repeat_of"], "repeat_of": None} == rows[row["repeat_of"]] for row in copies)
    assert "400 copies" in (tmp_path / "again/report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("options", [{}, {"text": ["Pros", "Cons"]}, {"pros": "Pros", "cons": "Cons"}])
def test_whatever_is_named_under_cons_is_a_complaint(tmp_path, options):
    table = pd.read_csv(FILES / "pros-cons.csv")
    summary = spacy_lara.analyze(FILES / "pros-cons.csv", tmp_path, ASPECTS, **options).summary()
    for aspect in "room", "staff":
        assert summary.complaints[aspect] == table.Cons.str.contains(aspect).sum() > 0
    terms = {row["term"] for row in spacy_lara.terms(FILES / "pros-cons.csv", **options)}
    assert "breakfast" in terms and not terms & {"cons", "pros"}


def test_answers_to_what_should_we_improve_are_complaints(tmp_path):
    summary = spacy_lara.analyze(FILES / "what-to-improve.csv", tmp_path, ASPECTS).summary()
    assert summary.complaints.tolist() == [80] * 3 and not summary.praise.any()


def test_an_owners_reply_is_not_the_reviewers(tmp_path, sample_reviews):
    replied = spacy_lara.analyze(FILES / "owner-replies.csv.gz", tmp_path / "a", "hotel")
    plain = spacy_lara.analyze(sample_reviews, tmp_path / "b", "hotel")
    pd.testing.assert_frame_equal(replied.items(), plain.items())
    assert "Thank you for your feedback" not in (tmp_path / "a/report.html").read_text(encoding="utf-8")
    assert "Thank you for your feedback" in (tmp_path / "a/reviews.jsonl").read_text(encoding="utf-8")


def test_a_title_is_read_with_its_body():
    assert read("titles.csv")[1].texts == [
        "Filthy room and rude staff\nSee title.",
        "Wonderful breakfast",
        "Great bed\nWould come again next year.",
    ]


@pytest.mark.parametrize(
    "name, items",
    [
        ("book-id.csv", {f"Inn Tales {number}" for number in range(6)}),
        ("package-name.csv", {"com.example.one", "com.example.two"}),
        ("sheet-per-branch.xlsx", {"North branch", "South branch"}),
    ],
)
def test_items_are_found_by_how_they_repeat(name, items):
    _, chunk = read(name)
    assert set(chunk.items) == items and chunk.texts[0].startswith("The staff")


def test_a_date_column_that_cannot_be_used_is_named(caplog):
    read("package-name.csv")
    assert "No date is read from 'date_text', which holds '3 years ago'" in caplog.text


def test_a_short_year_may_come_first():
    assert read("year-first-dates.csv")[1].dates.astype(str).tolist() == [
        "2024-03-15",
        "2024-03-02",
        "2023-12-31",
    ]


@pytest.mark.parametrize(
    "name, text",
    [
        ("cp1250.csv", "Pokój był czysty, a obsługa miła i życzliwa."),
        ("cp1251.csv", "Номер был чистый и персонал очень приветливый."),
        ("mac-roman.csv", "The café was lovely, it’s “great”."),
        ("shift-jis.csv", "部屋はとてもきれいでした。"),
        ("stray-byte.csv", "The room wasn’t clean."),
    ],
)
def test_encodings(name, text, caplog):
    caplog.set_level(logging.INFO)
    assert read(name)[1].texts[0] == text
    assert "Encoding: " in caplog.text


def test_long_ids_are_kept_digit_for_digit(tmp_path):
    spacy_lara.analyze(FILES / "long-ids.jsonl", tmp_path, model="hotel")
    assert [row["id"] for row in lines(tmp_path / "reviews.jsonl")] == [10**20 + n for n in (1, 2, 3)]
    assert [row["item"] for row in lines(tmp_path / "items.jsonl")] == [
        str(2 * 10**20 + n) for n in (1, 2, 3)
    ]


@pytest.mark.parametrize("method", ["default", "paper"])
def test_a_model_keeps_no_personal_details(tmp_path, method):
    assert b"Zdenka Kowalczyk" in gzip.decompress((FILES / "personal-details.csv.gz").read_bytes())
    nlp = spacy_lara.train(FILES / "personal-details.csv.gz", "hotel", method=method)
    nlp("Zdenka Kowalczyk was rude.")
    spacy_lara.analyze(FILES / "personal-details.csv.gz", tmp_path, model=nlp)
    words = "zdenka", "kowalczyk", "xk93jq7"
    for path in filter(Path.is_file, (tmp_path / "model").rglob("*")):
        assert not any(word.encode() in path.read_bytes().lower() for word in words), path
        for array in np.load(path).values() if path.suffix == ".npz" else ():
            assert array.dtype != np.uint64 or set(array.tolist()).isdisjoint(map(key_of, words)), path
