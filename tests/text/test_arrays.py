from itertools import pairwise

import numpy as np
import pytest

from spacy_lara.core.arrays import FEW_ROWS, sum_within
from spacy_lara.core.keys import FEW_KEYS, KeyIndex


@pytest.mark.parametrize("rows", [0, 10, 2 * FEW_ROWS])
@pytest.mark.parametrize("kind", [bool, int, np.float32])
def test_sums_within_units_equal_a_loops(rows, kind):
    lot = np.random.default_rng(0)
    values = (lot.random((rows, 3)) < 0.2).astype(kind)
    bounds = np.sort([0, 0, rows, rows, *lot.integers(0, rows + 1, rows // 2)])
    found = sum_within(values, bounds)
    assert found.dtype == kind
    assert found.tolist() == [values[a:b].sum(0).astype(kind).tolist() for a, b in pairwise(bounds)]


@pytest.mark.parametrize("count", [0, 10, 4 * FEW_KEYS])
def test_an_index_finds_what_a_dict_finds(count):
    lot = np.random.default_rng(0)
    keys = np.sort(lot.integers(0, 2**64, 600, np.uint64))
    wanted, places = lot.choice(keys, count), {key: place for place, key in enumerate(keys[::2])}
    assert KeyIndex(keys[::2]).find(wanted).tolist() == [places.get(key, -1) for key in wanted]
