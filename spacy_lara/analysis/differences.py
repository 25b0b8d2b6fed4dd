"""Where an item, or a group of reviewers, really differs from others: by how often each thing is said."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from ..core.arrays import ratio
from .binning import MISSING, as_numbers, grouped
from .chance import FALSE_ALARMS, wilson
from .changes import DIRECTIONS
from .ledger import Ledger, Marks
from .scan import LEAST_HITS, counts_by, evidence, needed_evidence

DIFFERENCE_COLUMNS = ["aspect", "theme", "label", "side", "direction", "reviews", "among"]
DIFFERENCE_COLUMNS += ["rate", "low", "high", "others_rate", "others_low", "others_high"]
ITEM_FALSE_ALARMS = 0.05
GROUPS_AT_ONCE = 2000
MOST_VERSIONS = 100  # a column with more different numbers holds quantities, and is cut into bands


def find_differences(
    kinds: Sequence[Marks], codes: np.ndarray, strata: np.ndarray, tested: np.ndarray, together: bool
) -> list[tuple[int, dict[str, Any]]]:
    """Each `tested` code against all other reviews, the best supported first. Codes of -1 take no part.

    False alarms are held for each code's list, or for all of them `together`.
    """
    found = []
    tests = sum(len(marks.topics) for marks in kinds) * (len(tested) if together else 1)
    needed = needed_evidence(FALSE_ALARMS if together else ITEM_FALSE_ALARMS, tests)
    for marks in kinds:
        rows = np.flatnonzero(marks.read & (codes >= 0))
        if not len(rows) or not marks.topics:
            continue
        large = np.intersect1d(tested, np.flatnonzero(np.bincount(codes[rows]) >= LEAST_HITS))
        matrix = marks.matrix[rows]
        for first in range(0, len(large), GROUPS_AT_ONCE):
            some = large[first : first + GROUPS_AT_ONCE]
            bins = np.where(np.isin(codes[rows], some), some.searchsorted(codes[rows]), len(some))
            counts = counts_by(bins, matrix, strata[rows])
            own = counts.at(np.arange(len(some)))
            rest = counts.total().less(own)
            strengths = evidence(own, rest)
            for place, topic in zip(*np.nonzero(abs(strengths) > needed), strict=True):
                row = marks.topics[topic]._asdict() | {
                    "direction": DIRECTIONS[marks.topics[topic].side][int(strengths[place, topic] > 0)],
                    "reviews": int(own.hits[place, topic]),
                    "among": int(own.reviews[place, 0]),
                }
                for prefix, side in ("", own), ("others_", rest):
                    hits, trials = side.hits[place, topic], side.reviews[place, 0]
                    figures = np.append(ratio(hits, trials), wilson(hits, trials)).round(4).tolist()
                    row |= {
                        prefix + name: x for name, x in zip(("rate", "low", "high"), figures, strict=True)
                    }
                found.append((abs(strengths[place, topic]), int(some[place]), row))
    return [(code, row) for _, code, row in sorted(found, key=lambda each: -each[0])]


def differences_by(kinds: Sequence[Marks], ledger: Ledger, labels: np.ndarray) -> list[dict[str, Any]]:
    """For each value of a column, however rare: one bad version must not vanish in a band."""
    codes, names, groups = grouped(labels)
    given = pd.notna(names)
    if len(names) > MOST_VERSIONS and as_numbers(names[given]) is not None:
        codes, names, given = groups.codes[codes].astype(int), groups.categories, groups.categories != MISSING
    codes = np.where(given[codes], codes, -1)
    found = find_differences(kinds, codes, ledger.strata_for_groups(codes), np.flatnonzero(given), True)
    return [{"group": names[code]} | row for code, row in found]
