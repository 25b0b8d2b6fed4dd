"""Kulldorff's (1997) scan statistic for shares, where each review is expected to be like its stratum."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import scipy
from scipy.special import chdtri, rel_entr

from ..core.arrays import count_matrix

LEAST_HITS, LEAST_REVIEWS = 5, 10  # on the side that has more, and on either side
LEAST_ODDS = 1.3  # a smaller ratio is not worth a finding, however sure
WIDENING, OVERLAP = 1.3, 4  # from one width of window to the next; and how many of one width cover a bin
SECOND_EDGE = 4.0  # the evidence that it takes to say that something also ended
TIGHTNESS = 1.0  # of windows this near the best in evidence, the shortest is given


class Counts(NamedTuple):
    reviews: np.ndarray  # (..., 1)
    hits: np.ndarray  # (..., topics)
    expected: np.ndarray

    def at(self, rows: np.ndarray | int) -> Counts:
        return Counts(*(part[rows] for part in self))

    def less(self, other: Counts) -> Counts:
        return Counts(*(own - part for own, part in zip(self, other, strict=True)))

    def total(self) -> Counts:
        return Counts(*(part.sum(0) for part in self))

    def running(self) -> Counts:
        """Sums up to each row, from none to all."""
        return Counts(*(np.vstack([0 * part[:1], part.cumsum(0)]) for part in self))


def counts_by(bins: np.ndarray, marks: scipy.sparse.csr_array, strata: np.ndarray) -> Counts:
    """For each bin, from 0 up. `marks` is (reviews, topics)."""
    _, strata, sizes = np.unique(strata, return_inverse=True, return_counts=True)
    rows = np.arange(len(bins) + 1)
    in_bin = count_matrix(bins, rows, bins.max() + 1).T.astype(float)
    in_stratum = count_matrix(strata, rows, len(sizes)).astype(float)
    shares = (in_stratum.T @ marks).toarray() / sizes[:, None]
    return Counts(
        np.bincount(bins)[:, None].astype(float), (in_bin @ marks).toarray(), in_bin @ in_stratum @ shares
    )


def evidence(part: Counts, rest: Counts) -> np.ndarray:
    """The log-likelihood ratio of two shares against one: positive if the part has more than expected.

    It is 0 where the counts are too small, or the difference is, with or without the strata.
    """
    seen = [cell for side in (part, rest) for cell in (side.hits, side.reviews - side.hits)]
    due = [cell.clip(1e-9) for side in (part, rest) for cell in (side.expected, side.reviews - side.expected)]
    a, b, c, d = (one / other + 1e-9 for one, other in zip(seen, due, strict=True))
    odds, plain = a * d / (b * c), (seen[0] * seen[3] + 1e-9) / (seen[1] * seen[2] + 1e-9)
    more = (np.minimum(odds, plain) > LEAST_ODDS) & (part.hits >= LEAST_HITS)
    fewer = (np.maximum(odds, plain) < 1 / LEAST_ODDS) & (rest.hits >= LEAST_HITS)
    is_large = (part.reviews + rest.reviews >= 2 * LEAST_REVIEWS) & (
        np.minimum(part.reviews, rest.reviews) >= LEAST_HITS
    )
    return sum(map(rel_entr, seen, due)) * (1.0 * more - fewer) * is_large


def needed_evidence(false_alarms: float, tests: int) -> float:
    """Bonferroni's limit: twice the ratio is chi-squared."""
    return float(chdtri(1, false_alarms / max(tests, 1)) / 2)


@lru_cache(256)
def windows(bins: int) -> tuple[np.ndarray, np.ndarray]:
    """Half-open ranges: every one that lasts to the end, and inner ones of every scale."""
    widths = np.unique((WIDENING ** np.arange(np.log(bins) / np.log(WIDENING))).round().astype(int))
    starts = [np.arange(1, bins - width, max(width // OVERLAP, 1)) for width in widths]
    stops = [first + width for first, width in zip(starts, widths, strict=True)]
    return np.concatenate([np.arange(1, bins), *starts]), np.concatenate([np.full(bins - 1, bins), *stops])


def scan(running: Counts, starts: np.ndarray, stops: np.ndarray) -> np.ndarray:
    """(windows, topics) the evidence for each. A dip does not count: it is the calm between two spikes."""
    inside = running.at(stops).less(running.at(starts))
    found = evidence(inside, running.at(-1).less(inside))
    return np.where((stops < len(running.reviews) - 1)[:, None], found.clip(0), found)


def best_window(running: Counts) -> tuple[int, int, float]:
    """The start, stop and evidence of one topic's likeliest window, to the bin."""
    bins = len(running.reviews) - 1

    def merits(starts: np.ndarray, stops: np.ndarray) -> np.ndarray:
        return abs(scan(running, starts, stops)[:, 0]) - SECOND_EDGE * (stops < bins)

    starts, stops = windows(bins)
    best = merits(starts, stops).argmax()
    start, stop = starts[best], stops[best]
    for slack in (0, TIGHTNESS) if stop < bins else ():
        tried = merits(np.arange(1, stop), np.full(stop - 1, stop))
        start = 1 + np.flatnonzero(tried >= tried.max() - slack)[-1]
        tried = merits(np.full(bins - 1 - start, start), np.arange(start + 1, bins))
        stop = start + 1 + np.flatnonzero(tried >= tried.max() - slack)[0]
    return int(start), int(stop), float(scan(running, np.array([start]), np.array([stop]))[0, 0])
