"""Ratings, scales and dates."""

import datetime

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_lara.core.scale import Scale
from spacy_lara.io import open_reviews
from spacy_lara.io.read.columns import ReadOptions

STARS = [1, 2, 3, 4, 4, 5, 5, 5] * 25


def source(column, cells, usual=None, **options):
    rows = [{"text": "Fine", column: cell} for cell in cells]
    return open_reviews(rows, ReadOptions(**options), usual_scale=usual)


def ratings(cells, **options):
    return next(source("rating", cells, **options).chunks()).ratings


def dates(*cells):
    return [str(day) for day in next(source("date", cells).chunks()).dates]


@pytest.mark.parametrize(
    "cell",
    [4, "4", " 4.0", "4,0", "４", "4/5", "8 / 10", "80%", "4.0 out of 5 stars", "Rated 4 out of 5", "4 stars",
     "4,0 von 5 Sternen", "4 étoiles sur 5", "★★★★☆", "⭐⭐⭐⭐", "FOUR", "4 - Very good", "4.0E+00"],
)  # fmt: skip
def test_spellings_of_four_stars(cell):
    assert ratings([cell], scale=Scale(1, 5)).tolist() == [4]


@pytest.mark.parametrize(
    "cell", ["", None, "n/a", "soon", "3-4", "4 May", "inf", 0, 6, -1, "6/5", [4], 1e300]
)
def test_other_cells_are_unrated(cell):
    assert np.isnan(ratings([*STARS, cell])[-1])


@pytest.mark.parametrize(
    ("cells", "scale"),
    [
        (STARS, "1-5"),
        ([5] * 50, "1-5"),
        ([1] * 50, "1-5"),
        (STARS + [99] * 80 + [-1] * 80 + [0] * 80, "1-5"),
        (STARS + [7, 45, 2019], "1-5"),
        (STARS + [0.5] * 5, "0-5"),
        ([4, 5, 99], "1-5"),
        ([2, 3, 9], "1-10"),
        (["2,5", "9,6", "10"], "1-10"),
        (STARS + [6, 7, 8, 9, 10], "1-10"),
        (list(range(2, 11)) * 40 + [0, 99], "1-10"),
        (list(range(11)) * 9, "0-10"),
        (list(range(1, 8)) * 20, "1-7"),
        (list(range(21)) * 2, "0-20"),
        ([35, 80, 99, 5], "0-100"),
        (["3/10", "4/10"], "1-10"),
        ([0, 1, 1], "0-1"),
        ([True, True], "0-1"),
        (["👍", "down"], "0-1"),
        ([-1, 1, 1], "-1-1"),
        ([None, "soon"], "None"),
    ],
)
def test_scale_is_inferred(cells, scale):
    assert str(source("rating", cells).scale) == scale


@pytest.mark.parametrize(
    ("cells", "usual", "scale"),
    [
        ([2, 3, 4], "1-10", "1-10"),
        ([2, 9], "0-10", "0-10"),
        ([2, 6], "1-7", "1-7"),
        ([1, 1], "0-1", "0-1"),
        ([5, 8], "0-100", "1-10"),
        ([4, 99], "1-5", "1-5"),
        (STARS, "1-10", "1-5"),
        (STARS, "0-5", "0-5"),
        (["4/5"], "1-10", "1-5"),
        ([2, 9], "1-5", "1-10"),
        (["2/10"], "1-5", "1-10"),
        ([True], "1-5", "0-1"),
    ],
)
def test_a_models_scale_wins_when_plausible(cells, usual, scale):
    assert str(source("rating", cells, Scale.parse(usual)).scale) == scale


@pytest.mark.parametrize(
    "cell",
    ["2024-03-15", "2024-03-15T23:30:00-08:00", "2024/3/15", "15/03/2024", "3/15/24 10:05", "15.03.2024",
     "03 15, 2024", "Mar 15, 2024", "15th March 2024", "15-Mar-24", "15. März 2024", "15 de marzo de 2024",
     "Reviewed in Spain on March 15, 2024", "Fri Mar 15 10:00:00 +0000 2024", 20240315, 45366, 1710500000,
     1710500000123, datetime.datetime(2024, 3, 15, 23)],
)  # fmt: skip
def test_spellings_of_a_date(cell):
    assert dates(cell) == ["2024-03-15"]


def test_day_and_month_are_never_guessed():
    assert dates("01/02/2024", "13/02/2024")[0] == "2024-02-01"
    assert dates("01/02/2024", "02/13/2024")[0] == "2024-01-02"
    assert dates("01/02/2024", "13/02/2024", "02/13/2024") == ["NaT", "2024-02-13", "2024-02-13"]
    assert dates("24-01-02", "2024-02-30", "last week") == ["NaT"] * 3
    doubtful = source("date", ["01/02/2024", "03/04/2024"])
    assert "day and month cannot be told apart" in doubtful.summary()


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.text() | st.text("0123456789/.,-e% ") | st.floats() | st.integers() | st.none(), min_size=1)
)
def test_any_cells_give_sound_rows(cells):
    reviews = open_reviews([dict.fromkeys(("text", "rating", "item", "id", "date"), cell) for cell in cells])
    (chunk,) = reviews.chunks()
    assert len(chunk.texts) == len(chunk.ids) == len(chunk.dates) == len(cells)
    assert all(
        reviews.scale.low <= stars <= reviews.scale.high for stars in chunk.ratings[~np.isnan(chunk.ratings)]
    )
