import json

import numpy as np
import pytest

import spacy_lara
from spacy_lara.analysis.evaluation import compare, mean_average_precision, weight_gain

rng = np.random.default_rng(0)


def test_contrast_ignores_what_the_stars_explain():
    stars = rng.integers(1, 6, 400).astype(float)
    known = stars[:, None] * [1, 0.5, 0.8] + rng.normal(size=(400, 3))
    assert compare(stars[:, None] * [1, 2, 3], known, stars)["contrast"] == 0
    assert compare(known + stars[:, None] ** 2, known, stars)["contrast"] == pytest.approx(1)


def test_weight_gain_matches_a_loop_over_pairs_of_reviewers():
    weights, known, stars = rng.dirichlet([1, 1, 1], 30), rng.random((30, 3)), rng.integers(0, 2, 30) * 1.0
    own = sum((w @ k - r) ** 2 for w, k, r in zip(weights, known, stars, strict=True))
    others = sum(np.mean((weights[stars == r] @ k - r) ** 2) for k, r in zip(known, stars, strict=True))
    assert weight_gain(weights, known, stars) == pytest.approx(1 - own / others)


def test_map_rewards_the_right_top_ten():
    known = np.arange(30.0)[:, None]
    assert (mean_average_precision(known, known), mean_average_precision(-known, known)) == (1, 0)


def test_evaluate_agrees_with_the_reference_scorer(shared_data, run_python, tmp_path):
    reviews = shared_data / "reviews/opentable.jsonl.gz"
    spacy_lara.analyze(reviews, tmp_path, shared_data.parent / "aspects/opentable.yml")
    scored = run_python(
        shared_data.parent / "score.py",
        "ratings",
        reviews,
        "--pred",
        "reviews.jsonl",
        "--items",
        "items.jsonl",
    )
    ours, theirs = (
        spacy_lara.evaluate(spacy_lara.load(tmp_path), reviews, aspect_ratings="gold"),
        json.loads(scored.stdout),
    )
    assert {name: ours[name] for name in theirs} == pytest.approx(theirs, abs=0.002)
    assert theirs["contrast"] > 0.32
