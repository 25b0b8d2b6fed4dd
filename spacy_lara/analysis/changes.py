"""What changed: spikes, lasting shifts and new themes, in the corpus and in each item."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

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
STRAY = 2  # times the span of most dates
NEW = 0.1  # a theme that was this much rarer before is new
SHOWN_IDS = 20
CHANGE_COLUMNS = ["aspect", "theme", "label", "side", "item", "kind", "unseen", "start", "end", "direction"]
CHANGE_COLUMNS += ["before", "during", "reviews", "among", "ids"]
DIRECTIONS = {"complaint": ("better", "worse"), "praise": ("worse", "better"), "neutral": ("down", "up")}


@dataclass
class Change:
    topic: Topic
    item: Any
    rows: np.ndarray  # of the ledger: those that were compared, in order of time
    hits: np.ndarray  # for each, whether it has the topic
    inside: np.ndarray  # and whether it lies in the change
    evidence: float  # negative for a fall
    needed: float

    @cached_property
    def reviews(self) -> np.ndarray:
        return self.rows[self.hits & self.inside]

    def holds_without(self, rows: np.ndarray, strata: np.ndarray) -> bool:
        kept = ~np.isin(self.rows, rows)
        if len(np.unique(self.inside[kept])) < 2:
            return False
        counts = _counts_of(1 * self.inside[kept], self.hits[kept], strata[self.rows[kept]])
        return bool(evidence(counts.at(1), counts.at(0))[0] * np.sign(self.evidence) > self.needed / 2)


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
        found += _scan_reviews(marks, None, rows, times, ledger.strata, allowed)
        for item, own in items:
            found += _scan_reviews(marks, item, own, times, ledger.strata, allowed / len(items))
    changes: list[Change] = []
    for change in sorted(found, key=lambda change: -abs(change.evidence)):
        explained = [rows for other in changes if len(rows := _explained(change, other))]
        if not explained or change.holds_without(np.concatenate(explained), ledger.strata):
            changes.append(change)
    return changes


def _by_item(ledger: Ledger, rows: np.ndarray) -> Iterator[tuple[Any, np.ndarray]]:
    codes, items = ledger.items
    rows = rows[np.argsort(codes[rows], kind="stable")]
    present, firsts, sizes = np.unique(codes[rows], return_index=True, return_counts=True)
    for code, first, size in zip(present, firsts, sizes, strict=True):
        if code >= 0 and SMALL_ITEM <= size < len(rows):
            yield items[code], rows[first : first + size]


def _scan_reviews(
    marks: Marks, item: Any, rows: np.ndarray, times: np.ndarray, strata: np.ndarray, allowed: float
) -> Iterator[Change]:
    """All topics at once in coarse bins, then those that stand out day by day."""
    own, matrix = times[rows], marks.matrix[rows]
    tested = np.flatnonzero(np.bincount(matrix.indices, minlength=len(marks.topics)) >= LEAST_HITS)
    if not len(tested) or own[0] == own[-1]:
        return
    step = max(len(rows) // MOST_BINS, REVIEWS_A_BIN)
    bins = np.unique(np.append(own[::step], own[-1])).searchsorted(own, "right") - 1
    matrix = matrix[:, tested]
    found = abs(scan(counts_by(bins, matrix, strata[rows]).running(), *windows(bins[-1] + 1)))
    needed = needed_evidence(allowed, found.size)
    for column in np.flatnonzero(found.max(0) > needed):
        hits = matrix[:, [column]].toarray()[:, 0] > 0
        for compared, inside, strength in _stretches(own, hits, strata[rows], needed):
            topic = marks.topics[tested[column]]
            yield Change(topic, item, rows[compared], hits[compared], inside, strength, needed)


def _stretches(
    times: np.ndarray, hits: np.ndarray, strata: np.ndarray, needed: float
) -> Iterator[tuple[np.ndarray, np.ndarray, float]]:
    """The largest change, then brief rises in what it leaves (Zhang, Assunção and Kulldorff 2010)."""
    pieces, rounds = [np.arange(len(times))], 0
    while pieces and rounds < MOST_ROUNDS:
        left = pieces.pop(0)
        days, bins = np.unique(times[left], return_inverse=True)
        if len(days) < 2:
            continue
        start, stop, strength = best_window(_counts_of(bins, hits[left], strata[left]).running())
        if abs(strength) < (needed if rounds else needed - 2 * TIGHTNESS - SECOND_EDGE) or not strength:
            continue
        brief = BRIEF * (days[-1] - days[0])
        if strength < 0 and days[start] - days[0] <= brief:  # a bad start is no improvement
            start, stop, strength = 0, start, -strength
        inside = (bins >= start) & (bins < stop)
        is_brief_rise = strength > 0 and days[stop - 1] - days[start] <= brief
        spans_another = np.ptp(left[inside]) >= inside.sum()
        if not rounds or is_brief_rise and not spans_another:
            yield left, inside, strength
        rounds += 1
        pieces += [left[~inside]] + [left[inside]] * (not is_brief_rise)


def _counts_of(bins: np.ndarray, hits: np.ndarray, strata: np.ndarray) -> Counts:
    return counts_by(bins, scipy.sparse.csr_array(hits[:, None], dtype=float), strata)


def _explained(change: Change, larger: Change) -> np.ndarray:
    """The rows of a larger change without which a change must still hold."""
    nothing = change.rows[:0]
    if None not in (change.item, larger.item) and change.item != larger.item:
        return nothing
    if change.topic == larger.topic:  # an item's change shows in the corpus, and the corpus's in its items
        return larger.rows[larger.inside] if change.item != larger.item else nothing
    if larger.evidence < 0:
        return nothing
    if change.topic.theme is not None and larger.topic.theme is not None:  # two themes can hold one problem
        return larger.reviews
    # Reviews that are all about one thing crowd out the others, which is no improvement.
    shared = np.isin(change.rows, larger.reviews, kind="table")
    return larger.reviews if change.hits[shared].sum() < change.hits.mean() * shared.sum() else nothing


def change_row(change: Change, ledger: Ledger, unseen: bool) -> dict[str, Any]:
    """A row of changes.jsonl. `unseen` compares the reviews that an earlier analysis lacked with its own."""
    inside, earlier = change.inside, np.arange(len(change.rows)) < change.inside.argmax()
    during, rising = change.hits[inside].mean(), change.evidence > 0
    before = change.hits[earlier if earlier.sum() >= SMALL_ITEM else ~inside].mean()
    if (during > before) != rising:
        before = change.hits[~inside].mean()
    days = ledger["day"][change.rows[inside]]
    days = days[~np.isnan(timeline(days))]
    is_new = change.topic.theme is not None and inside[-1] and before <= NEW * during
    return change.topic._asdict() | {
        "item": change.item,
        "kind": "new" if is_new else "shift" if inside[-1] else "spike",
        "unseen": unseen,
        "start": str(days.min()) if len(days) else None,
        "end": str(days.max()) if len(days) else None,
        "direction": DIRECTIONS[change.topic.side][int(rising)],
        "before": round(float(before), 4),
        "during": round(float(during), 4),
        "reviews": len(change.reviews),
        "among": int(inside.sum()),
        "ids": ledger["id"][change.reviews[:SHOWN_IDS]].tolist(),
    }


class Earlier(NamedTuple):
    """How the reviews stand to those of a previous analysis."""

    is_new: np.ndarray  # for each row of the input
    absent: list[Ledger]  # its reviews that the input lacks, as today's models read them


def change_rows(
    ledger: Ledger, aspects: Sequence[str], themes: Sequence[dict[str, Any]], earlier: Earlier | None
) -> list[dict[str, Any]]:
    """What the new reviews changed, and then what the dates show besides.

    Praise is not followed: that fewer people remark on the view does not show that anything got worse.
    """
    themes = [theme for theme in themes if theme["side"] != "praise"]

    def rows(ledger: Ledger, times: np.ndarray, unseen: bool) -> list[dict[str, Any]]:
        kinds = ledger.aspect_marks(aspects, "complaint"), ledger.theme_marks(themes)
        changes = find_changes(ledger, kinds, times, FALSE_ALARMS / (2 if earlier else 1))
        return [change_row(change, ledger, unseen) for change in changes]

    dated = rows(ledger, timeline(ledger["day"]), False)
    if not earlier:
        return dated
    both = Ledger.joined([ledger, *earlier.absent])
    unseen = rows(both, np.append(earlier.is_new[ledger["row"]], np.zeros(len(both) - len(ledger))), True)

    def repeats(row: dict[str, Any], other: dict[str, Any]) -> bool:
        same = all(row[name] == other[name] for name in ("aspect", "theme", "direction"))
        return (
            same
            and other["start"] is not None
            and row["end"] >= other["start"]
            and row["start"] <= other["end"]
        )

    return unseen + [row for row in dated if not any(repeats(row, other) for other in unseen)]
