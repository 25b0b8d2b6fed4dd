"""What changed: spikes, lasting shifts and new themes, in the corpus and in each item."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import scipy

from .ledger import SMALL_ITEM, Ledger, Marks, Topic
from .scan import (
    LEAST_HITS,
    SECOND_EDGE,
    TIGHTNESS,
    Counts,
    best_window,
    counts_by,
    evidence,
    needed_evidence,
    scan,
    windows,
)

FALSE_ALARMS = 0.05  # the chance of any change at all where there is none
MOST_BINS, REVIEWS_A_BIN = 400, 6  # in the first scan, before the days are settled
MOST_ROUNDS = 4  # changes of one topic
BRIEF = 0.35  # of the time
SHARED = 0.3  # of a change's reviews
STRAY = 2  # times the span of most dates
DIRECTIONS = {"complaint": ("better", "worse"), "praise": ("worse", "better"), "neutral": ("down", "up")}


class Scope:
    """The reviews of the corpus, or of one item, in order of time."""

    def __init__(self, item: Any, rows: np.ndarray, times: np.ndarray, strata: np.ndarray) -> None:
        self.item, self.rows = item, rows  # of the ledger
        self.days, self.day = np.unique(times[rows], return_inverse=True)
        self.strata = np.unique(strata[rows], return_inverse=True)[1]

    def counts(self, hits: np.ndarray, days: np.ndarray, without: np.ndarray | None = None) -> Counts:
        """For each of these days. `hits` and `without` are places among the rows, and share none."""
        cells = (self._cells if without is None else self._cells - self._count(without))[days]
        hits = hits[np.isin(self.day[hits], days, kind="table")]
        shares = np.bincount(self.strata[hits], minlength=cells.shape[1]) / cells.sum(0).clip(1)
        by_day = cells.sum(1), np.bincount(self.day[hits], minlength=len(self.days))[days], cells @ shares
        return Counts(*(1.0 * part[:, None] for part in by_day))

    @cached_property
    def _cells(self) -> scipy.sparse.csr_array:
        return self._count(np.arange(len(self.rows)))

    def _count(self, places: np.ndarray) -> scipy.sparse.csr_array:
        """(days, strata) reviews."""
        cells, shape = (self.day[places], self.strata[places]), (len(self.days), self.strata.max() + 1)
        return scipy.sparse.csr_array((np.ones(len(places)), cells), shape)


@dataclass
class Change:
    topic: Topic
    scope: Scope
    hits: np.ndarray  # the places, among the scope's rows, of those that have the topic
    days: np.ndarray  # the places of the scope's days that were compared
    inside: np.ndarray  # for each of those, whether it lies in the change
    evidence: float  # negative for a fall
    needed: float

    @property
    def rows(self) -> np.ndarray:
        """Of the ledger: all that lie in the change."""
        return self.scope.rows[slice(*self._edges)]

    @cached_property
    def reviews(self) -> np.ndarray:
        """Those of them that have the topic."""
        return self.scope.rows[self.hits[slice(*self.hits.searchsorted(self._edges))]]

    @cached_property
    def _edges(self) -> np.ndarray:
        return self.scope.day.searchsorted(self.days[self.inside][[0, -1]] + [0, 1])

    def holds_without(self, rows: np.ndarray) -> bool:
        gone = np.isin(self.scope.rows, rows, kind="table")
        counts = self.scope.counts(self.hits[~gone[self.hits]], self.days, np.flatnonzero(gone))
        strength = evidence(counts.at(self.inside).total(), counts.at(~self.inside).total())[0]
        return bool(strength * np.sign(self.evidence) > self.needed / 2)


def timeline(days: np.ndarray) -> np.ndarray:
    """Days since 1970, or NaN for no date, for one that stands for none, and for one far from the rest."""
    times = np.where(days > np.datetime64("1970-01-02"), days.astype(float), np.nan)
    if np.isnan(times).all():
        return times
    first, last = np.nanquantile(times, [0.1, 0.9])
    reach = STRAY * max(last - first, 365)
    return np.where((times > first - reach) & (times < last + reach), times, np.nan)


def find_changes(
    ledger: Ledger, kinds: Sequence[Marks], times: np.ndarray, false_alarms: float = FALSE_ALARMS
) -> list[Change]:
    """The best supported first. Half of the false alarms go to the corpus, and half to its items together."""
    found: list[Change] = []
    kinds = [marks for marks in kinds if marks.topics]
    for marks in kinds:
        rows = np.flatnonzero(marks.read & ~np.isnan(times))
        rows = rows[np.argsort(times[rows], kind="stable")]
        items = list(_by_item(ledger, rows))
        allowed = false_alarms / len(kinds) / (2 if items else 1)
        found += _scan_scope(marks, Scope(None, rows, times, ledger.strata), allowed)
        for item, own in items:
            found += _scan_scope(marks, Scope(item, own, times, ledger.strata), allowed / len(items))
    changes: list[Change] = []
    for change in sorted(found, key=lambda change: -abs(change.evidence)):
        explained = list(_explained(change, changes, len(ledger)))
        if not explained or change.holds_without(np.concatenate(explained)):
            changes.append(change)
    return changes


def _by_item(ledger: Ledger, rows: np.ndarray) -> Iterator[tuple[Any, np.ndarray]]:
    codes, items = ledger.items
    rows = rows[np.argsort(codes[rows], kind="stable")]
    present, firsts, sizes = np.unique(codes[rows], return_index=True, return_counts=True)
    for code, first, size in zip(present, firsts, sizes, strict=True):
        if code >= 0 and SMALL_ITEM <= size < len(rows):
            yield items[code], rows[first : first + size]


def _scan_scope(marks: Marks, scope: Scope, allowed: float) -> Iterator[Change]:
    """All topics at once in coarse bins, then those that stand out day by day."""
    matrix = marks.matrix[scope.rows]
    tested = np.flatnonzero(np.bincount(matrix.indices, minlength=len(marks.topics)) >= LEAST_HITS)
    if not len(tested) or len(scope.days) < 2:
        return
    step = max(len(scope.rows) // MOST_BINS, REVIEWS_A_BIN)
    bins = np.union1d(scope.day[::step], scope.day[-1]).searchsorted(scope.day, "right") - 1
    matrix = matrix[:, tested]
    found = abs(scan(counts_by(bins, matrix, scope.strata).running(), *windows(bins[-1] + 1)))
    needed = needed_evidence(allowed, found.size)
    if len(standing_out := np.flatnonzero(found.max(0) > needed)):
        by_topic = matrix[:, standing_out].tocsc()
        for column, hits in zip(standing_out, np.split(by_topic.indices, by_topic.indptr[1:-1]), strict=True):
            for stretch in _stretches(scope, hits, needed):
                yield Change(marks.topics[tested[column]], scope, hits, *stretch, needed)


def _stretches(
    scope: Scope, hits: np.ndarray, needed: float
) -> Iterator[tuple[np.ndarray, np.ndarray, float]]:
    """The largest change, then brief rises in what it leaves."""
    pieces, rounds = [np.arange(len(scope.days))], 0
    while pieces and rounds < MOST_ROUNDS:
        left = pieces.pop(0)
        if len(days := scope.days[left]) < 2:
            continue
        start, stop, strength = best_window(scope.counts(hits, left).running())
        # The first is already known to count, but settling its days may have cost it a little.
        if abs(strength) < (needed if rounds else needed - 2 * TIGHTNESS - SECOND_EDGE) or not strength:
            continue
        brief = BRIEF * (days[-1] - days[0])
        if strength < 0 and days[start] - days[0] <= brief:  # a bad start is no improvement
            start, stop, strength = 0, start, -strength
        inside = (days >= days[start]) & (days <= days[stop - 1])
        is_brief_rise = strength > 0 and days[stop - 1] - days[start] <= brief
        spans_another = np.ptp(left[inside]) >= inside.sum()
        if not rounds or is_brief_rise and not spans_another:
            yield left, inside, strength
        rounds += 1
        pieces += [left[~inside]] + [left[inside]] * (not is_brief_rise)


def _explained(change: Change, larger: list[Change], size: int) -> Iterator[np.ndarray]:
    """The rows of larger changes without which a change must still hold. `size` is the ledger's."""
    scope, (is_compared, is_hit) = change.scope, np.zeros((2, size), bool)
    is_compared[scope.rows] = is_hit[scope.rows[change.hits]] = True
    for other in larger:
        if None not in (scope.item, other.scope.item) and scope.item != other.scope.item:
            continue
        if change.topic == other.topic:
            # An item's change shows in the corpus, and the corpus's in its items.
            if scope.item != other.scope.item:
                yield other.rows
        elif other.evidence > 0:
            shared = is_hit[other.reviews].sum()
            expected = is_compared[other.reviews].sum() * len(change.hits) / len(scope.rows)
            # Reviews that are all about one thing crowd out the rest. And two themes can hold one problem.
            are_themes = None not in (change.topic.theme, other.topic.theme)
            if shared < expected or are_themes and shared > SHARED * len(change.reviews):
                yield other.reviews
