"""Where things go in the page's charts. Positions are percentages, so that charts fit any width."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from ..analysis.chance import beyond_chance
from ..analysis.groups import Groups
from ..core.scale import Scale

MAP_WIDTH, MAP_HEIGHT = 280, 330  # pixels on a phone, where labels have least room
LETTER, LINE, DOT = 7.2, 17, 8  # pixels
LABEL_LETTERS = 20
CROWDED = 0.2  # a label with more of it covered shows only when its dot is pointed at
Box = tuple[float, float, float, float]  # left, bottom, right, top


@dataclass
class Axis:
    low: float
    high: float
    count: int = 6  # of ticks, at most

    @classmethod
    def around(cls, values: np.ndarray, least: float, limits: Scale, count: int = 6) -> "Axis":
        """Span the values, and `least` at least, so that trifles do not look large."""
        known = values[np.isfinite(values)]
        low, high = (known.min(), known.max()) if len(known) else limits
        margin = max(least - (high - low), (high - low) / 3) / 2
        return cls(max(low - margin, limits.low), min(high + margin, limits.high), count)

    @cached_property
    def ticks(self) -> list[float]:
        span = self.high - self.low
        power = 10 ** math.floor(math.log10(span / self.count))
        step = next(power * size for size in (1, 2, 5, 10) if power * size * self.count >= span)
        steps = range(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1)
        return [round(step * n, 10) for n in steps]

    @property
    def labels(self) -> list[str]:
        places = max(len(f"{tick:g}".partition(".")[2]) for tick in self.ticks)
        return [f"{tick:.{places}f}" for tick in self.ticks]

    def at(self, value: Any) -> Any:
        return np.round(100 * (value - self.low) / (self.high - self.low), 2).clip(0, 100)


def importance_map(corpus: Groups) -> dict[str, Any] | None:
    """Each aspect's weight against its rating, with the means that divide the chart in four."""
    ratings, weights, ends = corpus.ratings[0], corpus.weights[0], corpus.intervals[0]
    shown = np.flatnonzero(np.isfinite(ends[:, 0] + weights))
    shown = shown[np.argsort(-weights[shown], kind="stable")]  # the weightiest are labelled first
    if not len(shown):
        return None
    across = Axis.around(100 * weights[shown], 6, Scale(0, 100))
    up = Axis.around(ends[shown], corpus.scale.width / 12, corpus.scale)
    x, y = across.at(100 * weights[shown]), up.at(ratings[shown])
    offsets = place_labels(x * MAP_WIDTH / 100, y * MAP_HEIGHT / 100, [corpus.aspects[a] for a in shown])
    points = [
        {"aspect": a, "x": x[n], "y": y[n], "ends": up.at(ends[a]), "side": side, "lift": lift}
        for n, (a, (side, lift)) in enumerate(zip(shown.tolist(), offsets, strict=True))
    ]
    return {"across": across, "up": up, "points": points, "middle": (x.mean(), y.mean())}


def place_labels(x: np.ndarray, y: np.ndarray, names: list[str]) -> list[tuple[str, int]]:
    """For each point, the side and the lift in pixels at which its label covers least, if it has room."""
    taken: list[Box] = [(a - DOT, b - DOT, a + DOT, b + DOT) for a, b in zip(x, y, strict=True)]
    frame = 0, 0, MAP_WIDTH, MAP_HEIGHT
    options = [("right", 0), ("left", 0), ("centre", LINE), ("centre", -LINE)]
    options += [(side, lift) for lift, side in product((9, -9, LINE, -LINE, 26, -26), ("right", "left"))]
    chosen = []
    for a, b, name in zip(x, y, names, strict=True):
        width = LETTER * min(len(name), LABEL_LETTERS)
        lefts = {"right": a + DOT + 3, "left": a - DOT - 3 - width, "centre": a - width / 2}
        boxes = [
            (lefts[s], b + lift - LINE / 2, lefts[s] + width, b + lift + LINE / 2) for s, lift in options
        ]
        covered = [sum(overlap(box, other) for other in taken) - overlap(box, frame) for box in boxes]
        best = int(np.argmin(np.round(covered)))
        crowded = covered[best] > (CROWDED - 1) * width * LINE
        taken += [] if crowded else [boxes[best]]
        chosen.append(("crowded", 0) if crowded else options[best])
    return chosen


def overlap(one: Box, other: Box) -> float:
    width = min(one[2], other[2]) - max(one[0], other[0])
    return max(width, 0) * max(min(one[3], other[3]) - max(one[1], other[1]), 0)


def weight_shades(groups: Groups) -> np.ndarray:
    """From -1 to 1: how far each weight lies from the usual one, less what chance could explain."""
    sure = beyond_chance(groups.sums["weights"], groups.total().sums["weights"])
    return sure / max(abs(sure).max(initial=0), 0.04)


def complaint_shades(groups: Groups) -> np.ndarray:
    """From 0 to 1: how far each share of complaints lies above the usual one, beyond chance."""
    counts = groups.sums["complaints"]
    sums = np.stack([groups.read + 0 * counts, counts, counts, counts], axis=1)
    sure = beyond_chance(sums, sums.sum(0, keepdims=True)).clip(0)
    return sure / max(sure.max(initial=0), 0.1)
