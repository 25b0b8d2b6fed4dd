from collections import Counter
from functools import reduce
from operator import add

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_lara.core import tally
from spacy_lara.core.tally import Tally


def counting(keys, keep=None, slack=0):
    keys = np.array(keys, np.uint64)
    return Tally.of(keep, slack, key=keys, group=keys % 2)


@settings(max_examples=50, deadline=None, derandomize=True)
@given(st.lists(st.lists(st.integers(0, 9), max_size=8), min_size=1, max_size=8))
def test_sums_match_a_counter_in_order_of_appearance(chunks):
    rows = reduce(add, map(counting, chunks)).rows()
    assert list(zip(rows["key"], rows["weight"], strict=True)) == list(Counter(sum(chunks, [])).items())


def test_each_group_keeps_its_heaviest_rows_once_past_the_slack():
    keys = [0, 2, 2, 4, 4, 4, 1]
    assert counting(keys, keep=2).rows()["key"].tolist() == [2, 4, 1]
    assert counting(keys, keep=2, slack=4).rows()["key"].tolist() == [0, 2, 4, 1]


def test_a_long_sum_merges_each_row_only_a_few_times(monkeypatch):
    chunks = [counting(range(first, first + 10)) for first in range(0, 5000, 10)]
    merged, merge = [], tally.merge
    monkeypatch.setattr(tally, "merge", lambda rows: merged.append(len(rows["key"])) or merge(rows))
    assert len(reduce(add, chunks).rows()["key"]) == 5000
    assert sum(merged) <= 3 * 5000
