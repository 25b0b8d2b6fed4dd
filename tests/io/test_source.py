import json
import pickle

import numpy as np
import pytest

from spacy_lara.errors import LaraError
from spacy_lara.io import open_reviews
from spacy_lara.io.read.columns import ReadOptions


def save(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def test_parts_give_the_chunks_of_the_whole(tmp_path):
    save(tmp_path / "a.jsonl", [{"text": "a", "rating": 2, "date": "01/02/2024"}] * 5001)
    save(tmp_path / "b.jsonl", [{"text": "b" * 900_000, "rating": 9, "date": "13/02/2024"}] * 4)
    source = open_reviews(
        tmp_path, map_files=lambda run, files: [pickled(pickled(run)(pickled(f))) for f in files]
    )
    whole = list(source.chunks())
    parts = [pickled(chunk) for part in source.parts() for chunk in pickled(part).chunks()]
    assert [(chunk.positions[0], len(chunk)) for chunk in whole] == [
        (0, 5000),
        (5000, 1),
        (5001, 3),
        (5004, 1),
    ]
    assert [key for chunk in parts for key in chunk.ids] == list(range(source.rows))
    assert str(parts[0].dates[0]) == "2024-02-01"
    for ours, theirs in zip(whole, parts, strict=True):
        assert ours.texts == theirs.texts
        np.testing.assert_array_equal(ours.ratings, theirs.ratings)
    assert all(len(pickle.dumps(part)) < 3000 for part in source.parts())


def test_summary_counts_through_the_whole_input(tmp_path):
    first = save(tmp_path / "a.jsonl", [{"text": "a", "rating": 4}] * 2)
    second = save(tmp_path / "b.jsonl", [{"text": "", "rating": r} for r in (None, "soon", 99, 1, 2, 3)])
    assert open_reviews(first).summary() == open_reviews(["No stars anywhere"]).summary() == ""
    assert open_reviews([first, second]).summary() == (
        "6 reviews with no text (rows 3, 4, 5, 6, 7, …). 1 review unrated (row 3). "
        "1 review with an unreadable rating, taken as unrated (row 4). "
        "1 review rated outside 1-5, taken as unrated (row 5); --scale sets the scale."
    )


def test_files_on_different_scales_are_refused(tmp_path):
    for top in (5, 10):
        save(tmp_path / f"{top}.jsonl", [{"text": "a", "rating": n % top + 1} for n in range(200)])
    with pytest.raises(LaraError, match="5.jsonl is rated 1-5 but .*10.jsonl is rated 1-10"):
        open_reviews(tmp_path)


def test_a_file_that_changes_is_noticed(tmp_path):
    source = open_reviews(save(tmp_path / "a.jsonl", [{"text": "a"}] * 2))
    save(tmp_path / "a.jsonl", [{"text": "a"}])
    with pytest.raises(LaraError, match="changed"):
        list(source.chunks())


def test_ids_items_and_the_users_columns_keep_their_values():
    rows = [
        {"id": 7, "item": 3.0, "text": "a", "Trip Type": "solo"},
        {"id": "007", "item": " Cafe\u0301 ", "text": "b"},
        {"item": "", "text": "c"},
    ]
    (chunk,) = open_reviews(rows, ReadOptions(keep=("trip_type",))).chunks()
    assert (chunk.ids, chunk.items) == ([7, "007", 2], ["3", "Café", None])
    assert chunk.labels("trip_type") == ["solo", None, None]
    assert list(map(repr, chunk.table["id"][:2])) == ["7", "'007'"]


@pytest.mark.parametrize(
    "gold", [{"room": 2, "food": -1}, '{"room": 2, "food": null}', "{'room': 2, 'food': nan}"]
)
def test_known_ratings_are_read_only_when_asked_for(gold):
    rows = [{"text": "a", "rating": 4, "gold": gold, "Staff": "3/5"}, {"text": "b", "rating": 1}]
    assert next(open_reviews(rows).chunks()).known == {}
    (chunk,) = open_reviews(rows, ReadOptions(aspect_ratings=("gold", "service=staff"))).chunks()
    np.testing.assert_equal(chunk.known, {"room": [2, np.nan], "food": [np.nan] * 2, "service": [3, np.nan]})
    with pytest.raises(LaraError, match="ASPECT=Staff"):
        open_reviews(rows, ReadOptions(aspect_ratings=("Staff",)))


@pytest.mark.parametrize(
    ("name", "text", "rows", "rating", "scale"),
    [
        ("exports/amazon-magazines.json.gz", (), 2375, "overall", "1-5"),
        ("exports/yelp-nested.json", (), 300, "Overall", "1-5"),
        ("exports/booking.csv", ("Positive_Review", "Negative_Review"), 1000, "Reviewer_Score", "1-10"),
        ("exports/glassdoor-fr.csv", ("avantageAvis", "inconvenientAvis"), 1537, None, "None"),
        ("reviews/hotels/part-1.jsonl.gz", (), None, "rating", "1-5"),
        ("reviews/beer.jsonl.gz", (), 5000, "rating", "1-10"),
        ("reviews/airline.jsonl.gz", (), 3687, "rating", "1-10"),
    ],
)
def test_real_files(shared_data, name, text, rows, rating, scale):
    source = open_reviews(shared_data / name, ReadOptions(text=text))
    chunks = list(source.chunks())
    assert sum(map(len, chunks)) == source.rows == (rows or source.rows)
    assert (chunks[0].columns.rating, str(source.scale)) == (rating, scale)
