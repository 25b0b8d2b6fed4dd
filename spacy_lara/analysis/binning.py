"""Turn the many values of a column, or of the calendar, into a few groups that a person can read."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pandas as pd

from ..core.arrays import objects

MAX_GROUPS, BANDS = 12, 5
MISSING, OTHER = "(not given)", "(other)"
MANY_NUMBERS, KEPT_DIGITS = 1000, 4  # a chunk with more distinct numbers rounds them, to stay small
PERIODS = {"D": "day", "W": "week", "M": "month", "Q": "quarter", "Y": "year"}
MAX_PERIODS, REVIEWS_PER_PERIOD = 40, 25


def coarsened(labels: list[str | None]) -> np.ndarray:
    """The labels as they are, unless they are a great many numbers, which lose their last digits."""
    codes, distinct = pd.factorize(objects(labels))
    if len(distinct) > MANY_NUMBERS and (numbers := as_numbers(distinct)) is not None:
        return objects([*(f"{number:.15g}" for number in round_down(numbers, KEPT_DIGITS)), None])[codes]
    return objects(labels)


def as_numbers(labels: np.ndarray) -> np.ndarray | None:
    """None unless all are quantities. Where both 1.1 and 1.10 occur, they are versions."""
    numbers = np.asarray(pd.to_numeric(labels, errors="coerce"), float)
    if not np.isfinite(numbers).all() or pd.Index(numbers[numbers % 1 != 0]).has_duplicates:
        return None
    return numbers


def round_down(numbers: np.ndarray, digits: int) -> np.ndarray:
    step = 10.0 ** (np.floor(np.log10(np.where(numbers == 0, 1, abs(numbers)))) + 1 - digits)
    return np.floor(numbers / step + 1e-9) * step


def one_spelling(labels: np.ndarray) -> np.ndarray:
    """Labels that differ only in letter case all take the commonest spelling."""
    counts = Counter(label for label in labels.tolist() if label is not None)
    spelt = {label.casefold(): label for label in sorted(counts, key=lambda label: (counts[label], label))}
    return objects(label and spelt[label.casefold()] for label in labels.tolist())


def column_groups(labels: np.ndarray, counts: np.ndarray) -> pd.Categorical:
    """The group of each distinct label: itself, a band of numbers, or "other" for the rarest of many."""
    given = pd.notna(labels)
    names = np.full(len(labels), MISSING, object)
    numbers = as_numbers(labels[given])
    if numbers is not None and len(numbers) > MAX_GROUPS:
        order, band = bands(numbers, counts[given])
        names[given] = objects(order)[band]
    else:
        ranks = np.argsort(-counts[given] if numbers is None else numbers, kind="stable")
        order = labels[given][ranks[:MAX_GROUPS]].tolist()
        names[given] = np.where(pd.Index(labels[given]).isin(order), labels[given], OTHER)
    return pd.Categorical(names, list(dict.fromkeys([*order, OTHER, MISSING])))


def star_levels(stars: np.ndarray) -> np.ndarray:
    """Distinct ratings as they are, or rounded if they are too many to show."""
    if len(stars) <= MAX_GROUPS:
        return stars
    step = 10 ** np.ceil(np.log10(np.ptp(stars) / MAX_GROUPS))
    return (np.round(stars / step) * step).round(6).clip(stars.min(), stars.max())


def grouped(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray, pd.Categorical]:
    """Each label's code, the distinct labels, among which None can be, and the group of each of those."""
    codes, distinct = pd.factorize(labels, use_na_sentinel=False)
    distinct = objects(None if pd.isna(label) else label for label in distinct)
    return codes, distinct, column_groups(distinct, np.bincount(codes))


def bands(numbers: np.ndarray, counts: np.ndarray) -> tuple[list[str], np.ndarray]:
    """Names of bands with round edges and like numbers of reviews, and each number's band."""
    exact = quantiles(numbers, counts, np.arange(1, BANDS) / BANDS)
    spread = np.ptp(quantiles(numbers, counts, np.array([0.1, 0.9]))) or np.ptp(numbers) or 1
    for digits in range(2, 16):
        edges = round_down(exact, digits)
        if (exact - edges).max() <= spread / 10:
            break
    edges = np.unique([float(f"{edge:.15g}") for edge in edges])
    edges = edges[edges > numbers.min()]
    if not len(edges):  # most reviews share the lowest value
        edges = np.unique(numbers)[-1 if np.ptp(numbers) == 0 else 1 :][:1]
    shown = [f"{edge:.15g}" for edge in edges]
    between = [f"{low} to under {high}" for low, high in pairwise(shown)]
    return [f"under {shown[0]}", *between, f"{shown[-1]} and over"], edges.searchsorted(numbers, "right")


def quantiles(values: np.ndarray, counts: np.ndarray, shares: np.ndarray) -> np.ndarray:
    order = values.argsort()
    return values[order][counts[order].cumsum().searchsorted(shares * counts.sum(), "right")]


def choose_period(days: np.ndarray, counts: np.ndarray) -> str:
    """The finest of `PERIODS` that gives few enough points, each with enough reviews. Stray dates aside."""
    first, last = quantiles(days, counts, np.array([0.01, 0.99]))
    room = np.clip(counts.sum() / REVIEWS_PER_PERIOD, 4, MAX_PERIODS)
    fitting = (code for code in PERIODS if (pd.Period(last, code) - pd.Period(first, code)).n < room)
    return next(fitting, "Y")
