"""Shares and ratings along a real time axis. Positions are percentages."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

import numpy as np
import pandas as pd

from ..analysis.binning import PERIODS
from ..analysis.chance import wilson
from ..analysis.changes import timeline
from ..analysis.groups import PERCENT, Groups
from ..analysis.summaries import Analysis
from ..core.arrays import ratio
from .charts import Axis
from .statement import Query, topic_query
from .wording import period_name

MIN_PERIOD_REVIEWS = 3
TIME_TICKS = 3


@dataclass
class Calendar:
    """The periods that have enough reviews to draw, each in its place in time."""

    periods: Groups

    @classmethod
    def of(cls, analysis: Analysis) -> "Calendar | None":
        periods, days = analysis.periods(), analysis.ledger["day"]
        if not len(days := days[~np.isnan(timeline(days))]):
            return None
        first, last = pd.Timestamp(days.min()), pd.Timestamp(days.max())
        usual = np.array([label.end_time >= first and label.start_time <= last for label in periods.labels])
        enough = max(MIN_PERIOD_REVIEWS, np.median(periods.reviews) / 50)
        periods = periods.where(usual & (periods.reviews >= enough))
        return cls(periods) if len(periods) > 1 else None

    @property
    def unit(self) -> str:
        return PERIODS.get(self.periods.labels[0].freqstr[0], "year")

    @cached_property
    def days(self) -> np.ndarray:
        """(periods, 2) the first and last day of each."""
        return np.array(
            [(label.start_time, label.end_time) for label in self.periods.labels], "datetime64[D]"
        )

    @cached_property
    def queries(self) -> list[Query]:
        return [{"since": str(first), "until": str(last)} for first, last in self.days]

    def at(self, days: Any) -> np.ndarray:
        first, last = self.days[0, 0], self.days[-1, 1] + 1
        return (100 * (np.array(days, "datetime64[D]") - first) / (last - first)).clip(0, 100).round(2)

    @cached_property
    def edges(self) -> np.ndarray:
        return self.at(self.days + [0, 1])

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """The first and last period, and the one midway in time, even if it has no reviews."""
        first, last = self.periods.labels[0], self.periods.labels[-1]
        steps = np.unique(np.linspace(0, (last - first).n, TIME_TICKS).astype(int))
        shown = [first + int(step) for step in (steps if steps[-1] >= 2 * TIME_TICKS else steps[[0, -1]])]
        return [(self.at([label.start_time, label.end_time]).mean(), period_name(label)) for label in shown]

    def chart(
        self, values: np.ndarray, ends: np.ndarray, up: Axis, changes: list[dict[str, Any]]
    ) -> dict[str, Any]:
        """A line and its band, broken wherever a period is missing."""
        x, (y, low, high) = self.edges.mean(1), (100 - up.at(part) for part in (values, *ends.T))
        known = np.flatnonzero(np.isfinite(ends[:, 0]))
        gaps = np.array([self.periods.labels[row].ordinal for row in known]) - np.arange(len(known))
        runs = [
            known[[place for place, _ in run]] for _, run in groupby(enumerate(gaps), lambda pair: pair[1])
        ]
        return {
            "up": up,
            "lines": [_points(x[run], y[run]) for run in runs],
            "bands": [
                f"{_points(x[run], high[run])} {_points(x[run[::-1]], low[run[::-1]])}" for run in runs
            ],
            "dots": [(row, x[row], y[row]) for row in known.tolist()],
            "changes": [
                self.at([row["start"], np.datetime64(row["end"]) + 1]) for row in changes if row["start"]
            ],
            "values": values,
        }

    def share_chart(
        self, hits: np.ndarray, reviews: np.ndarray, changes: list[dict[str, Any]]
    ) -> dict[str, Any]:
        shares = 100 * ratio(hits, reviews)
        ends = np.where(reviews[:, None] >= MIN_PERIOD_REVIEWS, 100 * wilson(hits, reviews), np.nan)
        sure = ends[reviews >= np.median(reviews) / 2, 1]  # a thin period's band must not flatten the rest
        up = Axis(
            0,
            min(max(np.nanmax(np.append(sure, shares[np.isfinite(ends[:, 0])]), initial=0), 1), PERCENT.high),
            4,
        )
        return self.chart(shares, ends, up, changes) | {"counts": hits.astype(int)}

    def aspect_charts(self, analysis: Analysis, place: int) -> dict[str, Any]:
        periods, aspect = self.periods, analysis.aspects[place]
        changes = [row for row in analysis.change_rows if row["aspect"] == aspect and row["item"] is None]
        up = Axis.around(periods.intervals, periods.scale.width / 5, periods.scale, 4)
        return {
            "complaints": self.share_chart(periods.sums["complaints"][:, place], periods.read[:, 0], changes),
            "ratings": self.chart(periods.ratings[:, place], periods.intervals[:, place], up, changes),
        }

    def change_chart(self, analysis: Analysis, change: dict[str, Any]) -> dict[str, Any]:
        ledger, query = analysis.ledger, topic_query(change)
        marks = analysis.marks[change["theme"] is not None]
        column = [topic_query(topic._asdict()) for topic in marks.topics].index(query)
        period = self.days[:, 0].searchsorted(ledger["day"], "right") - 1
        counted = marks.read & (period >= 0) & (ledger["day"] <= self.days[period, 1])
        if change["item"] is not None:
            counted &= ledger["item"] == change["item"]
            query |= {"item": change["item"]}
        hits = marks.matrix[:, [column]].toarray()[counted, 0]
        sums = (np.bincount(period[counted], part, len(self.periods)) for part in (hits, None))
        return self.share_chart(next(sums), next(sums), [change]) | {"query": query}


def _points(x: np.ndarray, y: np.ndarray) -> str:
    return " ".join(f"{a:.1f},{b:.1f}" for a, b in zip(x, y, strict=True))
