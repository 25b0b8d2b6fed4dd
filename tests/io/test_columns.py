import logging

import pytest

from spacy_lara.errors import LaraError
from spacy_lara.io import open_reviews
from spacy_lara.io.read.columns import ReadOptions

PROSE = "The room was clean and quiet"


def chosen(rows, **options):
    return next(open_reviews(rows, ReadOptions(**options)).chunks()).columns


@pytest.mark.parametrize(
    "name", ["reviewText", "REVIEWTEXT", "Review Comment", "content", "Body", "review", "Avis"]
)
def test_text_among_decoys(name):
    row = {"title": PROSE, "Owner reply": PROSE, "address": PROSE, "description": PROSE, name: PROSE}
    assert chosen([row]).text == ("title", name)


@pytest.mark.parametrize(
    "name", ["overall", "Stars", "score", "star_rating", "Reviewer_Score", "Rating (1-5)", "ratingValue"]
)
def test_rating_among_decoys(name):
    decoys = {"avg_rating": 4.2, "hotel_stars": 3, "rating_count": 9, "food_rating": 2, "recommended": True}
    assert chosen([{"text": PROSE, "is_rating": 0, **decoys, name: 4}]).rating == name


def test_exact_names_win():
    row = {
        "text": "a",
        "review": PROSE,
        "rating": 1,
        "stars": 5,
        "item": "x",
        "hotel": "y",
        "id": 1,
        "key": 2,
    }
    assert str(chosen([row])) == "text: text, rating: rating, item: item, id: id"


def test_thumbs_serve_when_there_are_no_stars():
    assert chosen([{"review": PROSE, "voted_up": True}]).rating == "voted_up"


def test_an_items_average_is_no_rating():
    rows = [{"text": PROSE, "hotel": hotel, "score": {"A": 4.3, "B": 3.9}[hotel]} for hotel in "AB" * 10]
    assert chosen(rows).rating is None
    assert chosen(rows, rating="score").rating == "score"


def test_rival_texts_are_listed_with_samples_and_join_when_named():
    rows = [{"Pros": "Good pay", "The Cons": "Long hours "}, {"Pros": "Nice team", "The Cons": "None"}]
    with pytest.raises(LaraError, match=r"--text body \('Good pay'\), --text comment \('Long hours'\)"):
        open_reviews([{"body": "Good pay", "comment": "Long hours"}])
    source = open_reviews(rows, ReadOptions(text=("pros", "the_cons")))
    assert next(source.chunks()).texts == ["Good pay\nLong hours", "Nice team"]


def test_rival_ratings_stop_the_run():
    rows = [{"text": PROSE, "stars": 4, "score": 8}]
    with pytest.raises(LaraError, match=r"--rating stars \('4'\), --rating score \('8'\)"):
        open_reviews(rows)
    assert chosen(rows, rating="none").rating is None


def test_rival_items_are_left_out_with_a_hint(caplog):
    with caplog.at_level(logging.INFO):
        assert not open_reviews([{"text": PROSE, "store": "S", "product": p} for p in "AB"]).has_items
    assert "Columns: text: text." in caplog.text
    assert "--item store ('S'), --item product ('A')" in caplog.text


def test_a_name_beside_its_id_is_one_item():
    assert (
        chosen([{"text": PROSE, "hotel_id": n, "hotel_name": f"H{n}"} for n in (1, 2)]).item == "hotel_name"
    )


@pytest.mark.parametrize(
    "option", [{"text": ("x",)}, {"id": "x"}, {"keep": ("x",)}, {"aspect_ratings": ("a=x",)}]
)
def test_a_missing_column_lists_those_that_exist(option):
    with pytest.raises(LaraError, match="no column 'x'.*text, city"):
        chosen([{"text": PROSE, "city": "Rome"}], **option)


@pytest.mark.parametrize("early", [{}, {"stars": None}])
@pytest.mark.parametrize("options", [{}, {"rating": "stars"}])
def test_a_column_that_starts_late_is_found(early, options):
    assert (
        chosen([{"text": PROSE, **early}] * 2000 + [{"text": PROSE, "stars": 4}], **options).rating == "stars"
    )
