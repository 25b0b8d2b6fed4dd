import random

import numpy as np
import pytest

import spacy_lara
from spacy_lara.core.star_losses import star_losses


def test_only_a_clear_and_common_shortfall_is_a_loss():
    counts = np.array([100.0, 100, 5, 900])
    losses = star_losses(counts, counts * [2, 4.5, 1, 4], np.array([1.0, 5]), np.array([100, 900]))
    assert losses.tolist() == pytest.approx([100 * ((4600 - 200) / 900 - 2), 0, 0, 0])


def test_an_exports_heading_is_not_suggested(sample_reviews):
    lot = random.Random(0)
    reviews = [f"Summary {lot.choice(['is great', 'was good'])}. {r['text']}" for r in sample_reviews]
    assert not any("summary" in seed for seeds in spacy_lara.suggest(reviews).values() for seed in seeds)
