import random

import numpy as np
import pytest

import spacy_lara
from spacy_lara.core.star_losses import star_losses


def test_only_a_clear_and_common_shortfall_is_a_loss():
    counts = np.array([100.0, 100, 5, 900])
    losses = star_losses(counts, counts * [2, 4.5, 1, 4], np.array([1.0, 5]), np.array([100, 900]))
    assert losses.tolist() == pytest.approx([100 * ((4600 - 200) / 900 - 2), 0, 0, 0])


def test_a_complaint_that_no_aspect_covers_is_a_finding(sample_reviews, tmp_path):
    reviews = [
        r | {"text": r["text"] + " We saw the scaffolding." * (r["rating"] < 3)} for r in sample_reviews
    ]
    spacy_lara.analyze(reviews, tmp_path, {"bed": ["bed"], "food": ["breakfast"]})
    assert "“scaffolding” goes with lower ratings" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_an_exports_heading_is_not_suggested(sample_reviews):
    lot = random.Random(0)
    reviews = [f"Summary {lot.choice(['is great', 'was good'])}. {r['text']}" for r in sample_reviews]
    assert not any("summary" in seed for seeds in spacy_lara.suggest(reviews).values() for seed in seeds)
