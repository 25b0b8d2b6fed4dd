"""The rows of changes.jsonl."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from .changes import DIRECTIONS, FALSE_ALARMS, Change, find_changes, timeline
from .ledger import SMALL_ITEM, Ledger

NEW = 0.1  # a theme that was this much rarer before is new
SHOWN_IDS = 20
CHANGE_COLUMNS = ["aspect", "theme", "label", "side", "item", "kind", "unseen", "start", "end", "direction"]
CHANGE_COLUMNS += ["before", "during", "reviews", "among", "ids"]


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


def change_row(change: Change, ledger: Ledger, unseen: bool) -> dict[str, Any]:
    """A row of changes.jsonl. `unseen` compares the reviews that an earlier analysis lacked with its own."""
    counts, inside, rising = change.scope.counts(change.hits, change.days), change.inside, change.evidence > 0
    earlier = np.arange(len(inside)) < inside.argmax()

    def share(days: np.ndarray) -> float:
        return float(counts.hits[days].sum() / counts.reviews[days].sum())

    during, before = share(inside), share(earlier if counts.reviews[earlier].sum() >= SMALL_ITEM else ~inside)
    if (during > before) != rising:
        before = share(~inside)
    days = ledger["day"][change.rows]
    days = days[~np.isnan(timeline(days))]
    is_new = change.topic.theme is not None and inside[-1] and before <= NEW * during
    return change.topic._asdict() | {
        "item": change.scope.item,
        "kind": "new" if is_new else "shift" if inside[-1] else "spike",
        "unseen": unseen,
        "start": str(days.min()) if len(days) else None,
        "end": str(days.max()) if len(days) else None,
        "direction": DIRECTIONS[change.topic.side][int(rising)],
        "before": round(before, 4),
        "during": round(during, 4),
        "reviews": len(change.reviews),
        "among": len(change.rows),
        "ids": ledger["id"][change.reviews[:SHOWN_IDS]].tolist(),
    }
