import json

import pytest

from spacy_lara.analysis.ranking import preference_weights, rank
from spacy_lara.errors import LaraError

ASPECTS = ["room", "service", "value"]


def repeat(count, item, text, **columns):
    return [{"item": item, "text": text, **columns}] * count


@pytest.fixture
def folder(analyse, toy, tmp_path):
    """Write the files that `analyze` would."""

    def write(rows):
        lines = [json.dumps(row) for row in analyse(rows).item_rows()]
        (tmp_path / "items.jsonl").write_text("\n".join(lines))
        rated = toy([row["text"] for row in rows], [row.get("rating", 3) for row in rows]).ratings
        lines = [
            json.dumps(
                row
                | {"aspect_ratings": dict(zip(ASPECTS, ratings, strict=True))}
                | {"aspect_errors": dict.fromkeys(ASPECTS, 0.5), "aspect_mentions": dict.fromkeys(ASPECTS, 1)}
                | {"aspect_weights": dict(zip(ASPECTS, weights, strict=True))}
            )
            for row, ratings, weights in zip(
                rows, rated.ratings.tolist(), rated.weights.tolist(), strict=True
            )
        ]
        (tmp_path / "reviews.jsonl").write_text("\n".join(lines))
        return tmp_path

    return write


def test_weights_decide_the_order(folder, analyse):
    rows = repeat(30, "cheap", "Great price. Awful bed.", rating=3)
    rows += repeat(30, "plush", "Awful price. Great bed.", rating=3)
    path = folder(rows)
    assert rank(path, {"value": 0.9}).item.tolist() == ["cheap", "plush"]
    by_room = rank(path, {"room": 1})
    assert by_room.item.tolist() == ["plush", "cheap"]
    assert by_room.rating.tolist() == by_room.room.tolist()
    assert by_room.score.tolist() == pytest.approx(analyse(rows).rank({"room": 1}).score.tolist(), abs=1e-4)


def test_two_lucky_reviews_do_not_win(folder):
    rows = repeat(2, "lucky", "Nice.", rating=5) + repeat(100, "poor", "Nice.", rating=1)
    rows += repeat(70, "proven", "Nice.", rating=5) + repeat(30, "proven", "Nice.", rating=4)
    assert rank(folder(rows), {}).item.tolist() == ["proven", "lucky", "poor"]


def test_like_minded_reviewers_can_overturn_the_crowd(folder):
    rows = repeat(90, "popular", "Great bed.", rating=5) + repeat(10, "popular", "Awful price.", rating=2)
    rows += repeat(90, "bargain", "Awful bed.", rating=2) + repeat(10, "bargain", "Great price.", rating=4)
    path = folder(rows)
    assert rank(path, {"value": 0.9}).item.tolist() == ["popular", "bargain"]
    near = rank(path, {"value": 0.9}, like_minded=True)
    assert (near.item.tolist(), near.reviews.tolist()) == (["bargain", "popular"], [10, 10])


def test_without_stars_items_rank_by_praise(folder):
    path = folder(
        repeat(9, "bad", "Awful bed.") + repeat(9, "good", "Great bed.") + repeat(9, "mute", "We came.")
    )
    assert rank(path, {"room": 0.8}).item.tolist() == ["good", "bad"]
    with pytest.raises(LaraError, match="no stars"):
        rank(path, {}, like_minded=True)


@pytest.mark.parametrize(
    ("prefer", "weights"),
    [({"value": 0.9}, [0.05, 0.05, 0.9]), ({}, [1 / 3] * 3), ({"room": 3, "value": 1}, [0.75, 0, 0.25])],
)
def test_aspects_left_out_share_what_remains(prefer, weights):
    assert preference_weights(prefer, ASPECTS) == pytest.approx(weights)


@pytest.mark.parametrize(
    ("prefer", "message"),
    [
        ({"pool": 1}, "room, service, value"),
        ({"room": -1}, "0 or more"),
        ({"room": float("nan")}, "0 or more"),
        (dict.fromkeys(ASPECTS, 0), "Every weight is 0"),
    ],
)
def test_bad_weights_are_named(prefer, message):
    with pytest.raises(LaraError, match=message):
        preference_weights(prefer, ASPECTS)


@pytest.mark.parametrize("content", [None, "", "{broken", '{"item": "a"}', "[1]"])
def test_a_folder_that_is_no_analysis_says_how_to_make_one(tmp_path, content):
    if content is not None:
        (tmp_path / "items.jsonl").write_text(content)
    with pytest.raises(LaraError, match="spacy-lara analyze"):
        rank(tmp_path, {})


def test_a_corpus_without_items_cannot_be_ranked(folder):
    with pytest.raises(LaraError, match="--item"):
        rank(folder([{"text": "Nice.", "rating": 4}]), {})
