"""Figures that must hold on any data: intervals, costs, rare aspects and shuffled groups."""

import json
import random
import re

import numpy as np
import pytest
from scipy.stats import binomtest

import spacy_lara
from spacy_lara.analysis.chance import beyond_chance, moments, wilson
from spacy_lara.core.arrays import sum_by
from spacy_lara.report.charts import weight_shades
from spacy_lara.report.findings import findings


@pytest.mark.parametrize("hits, trials", [(0, 6), (6, 6), (3, 40)])
def test_shares_have_wilsons_interval(hits, trials):
    expected = binomtest(hits, trials).proportion_ci(method="wilson")
    assert wilson(np.array(hits), np.array(trials)) == pytest.approx(tuple(expected), abs=1e-4)


@pytest.mark.parametrize("size", [30, 200, 2000])
def test_chance_seldom_passes_for_a_difference_even_in_skewed_values(size):
    rng = np.random.default_rng(0)
    each = moments(np.c_[rng.random(size) < 0.04, rng.random(size) ** 6, rng.normal(size=size)])
    shuffles = (sum_by(rng.integers(0, 6, size) ** 2 // 5, each, 6) for _ in range(300))
    assert np.mean([beyond_chance(sums, each.sum(0)[None]).any() for sums in shuffles]) < 0.02


@pytest.mark.parametrize("size, starred", [(30, True), (30, False), (300, True)])
def test_shuffled_groups_items_and_dates_seldom_differ(analyse, sample_reviews, size, starred):
    rng, claimed = random.Random(0), 0
    for _ in range(20):
        rows = [
            {"text": review["text"], "item": rng.choice("AAABBC"), "kind": rng.choice("xxxxxxyyz")}
            | {"date": f"2024-{rng.randint(1, 12)}-01"}
            | ({"rating": review["rating"]} if starred else {})
            for review in rng.sample(sample_reviews, size)
        ]
        analysis = analyse(rows, group_by=["kind"])
        said = any(re.match("Where|Of |More|Fewer|A spike", finding.claim) for finding in findings(analysis))
        claimed += said or weight_shades(analysis.reviewer_groups("kind")).any()
    assert claimed <= 1


def test_planted_costs_are_recovered_even_for_an_aspect_that_nobody_praises(analyse):
    rng, rows = random.Random(0), []
    for _ in range(3000):
        room = rng.random() < 0.3
        staff, price = rng.random() < (0.7 if room else 0.05), rng.random() < 0.2
        said = [f"The room was {'dirty' if room else 'lovely'}.", *["The staff were rude."] * staff]
        said += ["The price was terrible."] * price
        stars = 4.5 - 0.5 * room - 2 * price + rng.uniform(-0.5, 0.5)  # rude staff only go with dirty rooms
        rows.append({"text": " ".join(said) + f" Visit {len(rows)}.", "rating": round(stars, 1)})
    priorities = analyse(rows).priorities()
    assert priorities.index[0] == "value"
    assert priorities.low["value"] < 0.2 * 2 < priorities.high["value"] < 0.5
    assert priorities.low["service"] == 0 and priorities.gain["service"] < 0.02


def test_an_aspect_that_is_not_discussed_has_no_interval_and_never_leads(tmp_path, sample_reviews):
    cakes = [
        {"item": "Bakery", "text": f"The cake was dry on day {n}.", "rating": 2 + n % 2} for n in range(40)
    ]
    analysis = spacy_lara.analyze(
        sample_reviews + cakes, tmp_path, {"room": ["room"], "cake": ["tiramisu", "cake"]}
    )
    items = {
        row["item"]: row for row in map(json.loads, (tmp_path / "items.jsonl").read_bytes().splitlines())
    }
    silent = [item for item, row in items.items() if row["aspect_reviews"]["cake"] < 3]
    assert len(silent) > 5 and all(items[item]["aspect_intervals"]["cake"] is None for item in silent)
    ranking = spacy_lara.rank(tmp_path, {"cake": 1})["item"].tolist()
    assert ranking == analysis.rank({"cake": 1})["item"].tolist()
    assert ranking.index("Bakery") < min(map(ranking.index, silent))
    rows = spacy_lara.annotate(tmp_path, sample_reviews + cakes)
    assert analysis.summary().rating["room"] == pytest.approx(rows.lara_room_rating.mean(), abs=1e-4)
    means = rows.groupby("item").lara_cake_rating.mean()
    assert {item: row["aspect_ratings"]["cake"] for item, row in items.items()} == pytest.approx(
        dict(means), abs=2e-4
    )


def test_a_rare_aspect_takes_no_general_praise(tmp_path):
    rng = random.Random(0)
    praise = [
        "Good app",
        "Very nice",
        "Love it",
        "Nice and good",
        "Great app love it",
        "Easy login",
        "Fair price",
    ]
    texts = [f"{rng.choice(praise)} {n}" for n in range(2000)] + [
        f"Nice design, love it {n}" for n in range(8)
    ]
    reviews = [{"text": text, "rating": rng.choice([4, 5, 5])} for text in texts]
    aspects = {"looks": ["layout", "design"], "account": ["login"], "price": ["price"]}
    analysis = spacy_lara.analyze(reviews, tmp_path, aspects, rating="rating")
    assert analysis.summary().mentions["looks"] == 8 and analysis.summary().weight["looks"] < 0.05
    assert not analysis.keywords["looks"] and not any("looks" in found.claim for found in findings(analysis))


def test_a_seed_that_another_spelling_covers_is_not_missing(caplog):
    caplog.set_level("INFO")
    spacy_lara.train(["The wifi is slow."], {"web": ["wifi", "wi-fi", "modem"]})
    assert "never occur: modem." in caplog.text


def test_a_model_that_does_not_fit_says_so_in_place_of_findings(tmp_path, sample_reviews):
    beers = [
        f"Pours amber with a thin head. Clean malt, smell of hops and a bitter finish, batch {n}."
        for n in range(200)
    ]
    misfit = spacy_lara.analyze(beers, tmp_path, model="hotel")
    assert [finding.claim for finding in findings(misfit)] == ["The model does not fit these reviews."]
    assert "What to fix first" not in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert spacy_lara.analyze(sample_reviews, tmp_path, model="hotel").fits
