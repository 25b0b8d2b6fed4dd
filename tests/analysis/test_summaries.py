import json
import pickle
import subprocess
import sys
from functools import reduce
from operator import add

import numpy as np
import pandas as pd
import pytest

from spacy_lara.errors import LaraError

SENTENCES = [
    "The room was wonderful.",
    "The bed was terrible.",
    "The staff were friendly.",
    "The staff were not helpful.",
    "The price was excellent.",
    "We swam in the pool.",
]


def corpus(size, items=4):
    random = np.random.default_rng(0)
    return [
        {
            "text": " ".join(random.choice(SENTENCES, 2, replace=False)),
            "rating": int(random.integers(1, 6)),
            "item": f"h{random.integers(items)}",
            "date": f"2024-{random.integers(1, 13):02}-15",
        }
        for _ in range(size)
    ]


def repeat(count, text, **columns):
    return [{"text": text, **columns}] * count


def test_item_ratings_are_the_means_of_their_reviews(analyse, toy):
    rows = corpus(120)
    frame = pd.DataFrame(rows)
    rated = toy(frame.text.tolist(), frame.rating.to_numpy(float)).ratings
    items = frame.item.unique()
    found = list(analyse(rows, size=17).item_rows())
    assert [row["item"] for row in found] == list(items)
    for row in found:
        own = frame.item == row["item"]
        rating, error = (
            rated.ratings[own].mean(0),
            np.sqrt(0.05**2 + (rated.ratings[own].var(0) + 0.25) / own.sum()),
        )
        assert row["reviews"] == own.sum()
        assert row["rating"] == pytest.approx(frame.rating[own].mean(), abs=1e-4)
        assert list(row["aspect_ratings"].values()) == pytest.approx(rating, abs=1e-4)
        assert [low for low, _ in row["aspect_intervals"].values()] == pytest.approx(
            rating - 1.96 * error, abs=1e-4
        )
        assert list(row["aspect_weights"].values()) == pytest.approx(rated.weights[own].mean(0), abs=1e-6)
        assert row["aspect_mentions"]["service"] == frame.text[own].str.count("staff").sum()


def test_chunks_do_not_change_the_figures(analyse):
    rows = corpus(90)
    whole, pieces = analyse(rows), analyse(rows, size=7)
    for table in ("items", "behaviour", "trends", "priorities", "uncovered_terms"):
        pd.testing.assert_frame_equal(getattr(whole, table)(), getattr(pieces, table)())
    assert whole.totals.sample == pieces.totals.sample
    assert list(pieces.item_rows()) == list(analyse(rows, size=7).item_rows())


def test_the_totals_grow_by_a_line_of_numbers_for_each_review(totals):
    small, large = (len(pickle.dumps(reduce(add, totals(corpus(size))))) for size in (1000, 4000))
    assert large - small < 3000 * 250


def test_summing_needs_no_spacy():
    code = "import sys, spacy_lara.analysis.totals; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_quotes_take_the_right_side_and_prefer_readable_sentences(analyse):
    good = "We thought that the room was wonderful from the moment we came in."
    bad = "Sadly the bed was terrible and it kept us awake for most of the night."
    texts = [
        "ROOM WAS WONDERFUL AND PERFECT AND SUPERB",
        "great room",
        f"We came. {good}",
        bad,
        "The room had a door.",
    ]
    (row,) = analyse([{"text": text, "rating": 3, "id": f"r{n}"} for n, text in enumerate(texts)]).item_rows()
    quotes = row["quotes"]["room"]
    assert row["item"] is None
    assert (quotes["positive"][0]["text"], quotes["positive"][0]["id"]) == (good, "r2")
    assert [quote["text"] for quote in quotes["negative"]] == [bad]
    assert row["quotes"]["value"] == {"positive": [], "negative": []}


def test_praise_that_may_read_as_blame_is_not_quoted_or_counted(analyse):
    (row,) = analyse(repeat(4, "We could not have had a better room.", rating=5)).item_rows()
    assert row["quotes"]["room"]["negative"] == row["terms"]["room"]["negative"] == []


def test_terms_merge_their_spellings_and_keep_their_negation(analyse):
    rows = repeat(3, "The Beds were lovely.", item="a") + repeat(2, "The bed was great.", item="a")
    rows += repeat(1, "The staff weren't helpful.", item="b")
    analysis = analyse(rows)
    first, second = analysis.item_rows()
    assert first["terms"]["room"]["positive"] == [{"term": "beds", "count": 5, "sentiments": ["lovely"]}]
    assert second["terms"]["service"]["negative"][0]["sentiments"] == ["not helpful"]
    assert analysis.terms[0, "positive"][0]["sentiments"] == ["lovely", "great"]


def test_behaviour_shows_what_each_kind_of_reviewer_weighs(analyse):
    rows = repeat(5, "Great price.", rating=5, kind="solo") + repeat(6, "Awful bed.", rating=1, kind="family")
    analysis = analyse([*rows, {"text": "Fine.", "rating": 3}], group_by=["kind"])
    by_stars, by_kind = analysis.behaviour().weight, analysis.behaviour("kind").weight
    assert by_stars[5, "value"] == by_stars[1, "room"] == by_kind["solo", "value"] == 0.5
    assert list(by_kind.index.unique("kind")) == ["family", "solo", "(not given)"]
    with pytest.raises(LaraError, match="group_by"):
        analysis.behaviour("city")


def test_many_numbers_fall_into_true_bands(analyse):
    prices = np.random.default_rng(0).uniform(40, 900, 1500).round(3)
    rows = [{"text": "Nice.", "rating": 4, "price": price} for price in prices]
    counts = analyse(rows, size=1200, group_by=["price"]).behaviour("price").reviews.xs("room", level=1)
    edges = [float(label.split()[0]) for label in counts.index[1:]]
    assert counts.tolist() == np.histogram(prices, [0, *edges, 1000])[0].tolist()
    assert len(edges) == 4 and all(edge % 10 == 0 for edge in edges)


def test_rare_values_of_a_column_become_other(analyse):
    rows = [{"text": "Nice.", "rating": 4, "city": f"c{n}"} for n in [*range(30), 29, 29]]
    counts = analyse(rows, group_by=["city"]).behaviour("city").reviews.xs("room", level=1)
    assert (counts.index[0], counts["(other)"], counts.sum()) == ("c29", 18, 32)


def test_values_that_the_digest_lets_go_still_count_as_other(analyse, monkeypatch):
    monkeypatch.setattr("spacy_lara.analysis.totals.MAX_VALUES", 5)
    rows = [{"text": "Nice bed.", "rating": 4, "user": f"u{n}"} for n in range(30)]
    other = analyse(rows, size=8, group_by=["user"]).behaviour("user").loc["(other)", "room"]
    assert (other.reviews, other.mentions, other.weight) == pytest.approx((25, 25, 0.5))


def test_versions_are_not_banded_as_numbers(analyse):
    rows = [{"text": "Nice.", "rating": 4, "version": f"1.{n}"} for n in [*range(15), 10]]
    assert analyse(rows, group_by=["version"]).behaviour("version").reviews["1.10", "room"] == 2


def test_trends_choose_a_period_that_a_stray_date_does_not_upset(analyse):
    analysis = analyse([*corpus(400), {"text": "Nice.", "rating": 4, "date": "1971-01-01"}])
    assert analysis.trends().index[-1][0] == pd.Period("2024-12")
    assert analysis.trends("Y").reviews.xs("room", level=1).tolist() == [1, 400]
    assert analyse(repeat(2, "Nice.", rating=4)).trends().empty


def test_uncovered_text_names_its_nouns(analyse):
    analysis = analyse(repeat(3, "The room was fine. We loved the pool.", rating=4))
    assert analysis.uncovered_share == 0.5
    assert analysis.uncovered_terms().to_dict("records") == [
        {"term": "pool", "count": 3, "share": 1.0, "stars": 4.0, "starred": 3}
    ]


def test_items_side_by_side(analyse):
    analysis = analyse(corpus(40))
    assert (
        analysis.compare("h2", "h0").loc["value", ("h0", "rating")] == analysis.items().rating["h0", "value"]
    )
    with pytest.raises(LaraError, match="Name the items"):
        analysis.compare()
    with pytest.raises(LaraError, match="D, W, M, Q, Y"):
        analysis.trends("monthly")
    with pytest.raises(LaraError, match="no item 'h9'"):
        analysis.compare("h9")


def test_without_stars_or_opinions_praise_is_still_counted(analyse):
    analysis = analyse(
        repeat(3, "The room was wonderful.") + repeat(1, "The bed was terrible."), opinions=False
    )
    (row,) = analysis.item_rows()
    assert row["aspect_ratings"] is row["rating"] is None
    assert row["aspect_approval"] == {"room": 75, "service": None, "value": None}
    assert row["quotes"]["room"]["negative"][0]["text"] == "The bed was terrible."
    assert analysis.behaviour().empty


def test_blank_reviews_count_but_leave_no_nan(analyse):
    rows = repeat(2, "", item="mute", rating=2) + repeat(2, "Great room.", item="a", rating=5)
    mute, spoken = analyse(rows, size=2).item_rows()
    json.dumps([mute, spoken], allow_nan=False)
    assert (mute["reviews"], mute["rating"], mute["aspect_ratings"]["room"]) == (2, 2, None)
    assert spoken["aspect_ratings"]["room"] == 5
