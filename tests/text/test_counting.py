from collections import Counter

import numpy as np
import pytest

from spacy_lara.core.arrays import padded, sum_rows
from spacy_lara.core.keys import KeyIndex
from spacy_lara.core.shards import Shards
from spacy_lara.core.tally import Tally
from spacy_lara.text.lexicon import load_lexicon
from spacy_lara.text.splitter import split_texts
from spacy_lara.text.stem_counts import count_tokens, sample

rng = np.random.default_rng(0)


@pytest.mark.parametrize(("known", "asked"), [(0, 5), (500, 20), (500, 5000)])
def test_the_index_finds_what_a_dict_finds(known, asked):
    pool = rng.integers(1, 2**64, 1000, np.uint64)
    keys, wanted = np.sort(pool[:known]), rng.choice(pool, asked)
    places = {key: place for place, key in enumerate(keys)}
    assert KeyIndex(keys).find(wanted).tolist() == [places.get(key, -1) for key in wanted]


def test_tallies_add_like_counters():
    parts = [rng.integers(0, 30, size).astype(np.uint64) for size in (40, 0, 25)]
    total = Shards(parts).total(lambda keys: Tally.of(key=keys)).by_key()
    assert dict(zip(total["key"], total["weight"], strict=True)) == Counter(np.concatenate(parts))


@pytest.mark.parametrize("size", [30, 6000])
def test_rows_are_summed_alike_in_small_and_large_batches(size):
    table, rows, bounds = (
        rng.normal(size=(9, 2)),
        rng.integers(-1, 9, size),
        np.array([0, 0, 7, 7, size, size]),
    )
    naive = [
        table[[row for row in rows[a:b] if row >= 0]].sum(0) for a, b in zip(bounds, bounds[1:], strict=False)
    ]
    np.testing.assert_allclose(sum_rows(padded(table), rows, bounds), naive)


def test_a_sample_does_not_depend_on_the_shards(sample_reviews):
    texts, drawn = [review["text"] for review in sample_reviews], []
    for size in 300, 70:
        shards = Shards(
            [split_texts(texts[i : i + size], load_lexicon("en")).compact() for i in range(0, 300, size)]
        )
        drawn.append(sample(shards, 5000).total(lambda text: text.fingerprints.tolist()))
    assert drawn[0] == drawn[1]
    assert 3500 < sample(shards, 5000).total(count_tokens) < 6500


def test_word_order_matters_to_a_fingerprint_but_case_does_not():
    texts = ["good food, bad service", "Good  food, bad SERVICE", "bad food, good service"]
    first, same, other = split_texts(texts, load_lexicon("en")).fingerprints
    assert first == same != other
    assert len(set(split_texts(["a b b a", "b a a b"], load_lexicon("en")).fingerprints)) == 2
