"""Sums for each distinct rating, value or day, merged into the groups that a reader sees."""

import numpy as np
import pandas as pd

from ..core.arrays import objects
from ..errors import LaraError
from .binning import OTHER, PERIODS, choose_period, column_groups, star_levels
from .groups import Groups


def by_star_level(groups: Groups) -> Groups:
    groups = groups.where(groups.sums["starred"] > 0)
    labels, codes = np.unique(star_levels(np.array(groups.labels, float)), return_inverse=True)
    return groups.merged(codes, labels.tolist())


def by_value(groups: Groups, spellings: np.ndarray, corpus: Groups) -> Groups:
    """Each value takes the one of `spellings` that differs from it only in case."""
    spelt = {label.casefold(): label for label in pd.unique(spellings) if label}
    names = objects(label and spelt.get(label.casefold(), label) for label in groups.labels)
    codes, names = pd.factorize(names, use_na_sentinel=False)
    groups = groups.merged(codes, names.tolist())
    named = column_groups(np.array(groups.labels, object), groups.reviews)
    groups = groups.merged(named.codes, named.categories.tolist())
    if groups.reviews.sum() < corpus.reviews[0]:  # the totals let the rarest values go
        for name, column in groups.sums.items():
            column[groups.labels.index(OTHER)] += corpus.sums[name][0] - column.sum(axis=0)
    return groups.where(groups.sums["weight"] > 0)


def by_period(days: Groups, period: str | None) -> Groups:
    if period and period not in PERIODS:
        raise LaraError(f"There is no period {period!r}. Choose from: {', '.join(PERIODS)}.")
    days = days.where(pd.notna(np.array(days.labels, object)))
    if not len(days):
        return days
    code = period or choose_period(np.array(days.labels, "datetime64[D]"), days.reviews)
    codes, labels = pd.PeriodIndex(days.labels, freq=code).factorize(sort=True)
    return days.merged(codes, list(labels))
