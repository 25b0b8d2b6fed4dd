"""Which column holds each reviewer's overall rating. Its name suggests it, and the text must agree."""

import shlex
from typing import NamedTuple

import numpy as np

from ...errors import LaraError
from .agreement import WEAKEST, Agreement
from .cells import column_values
from .column_names import EXACT, POSSIBLE, USUAL, is_average, is_decoy, is_key, name_fit, name_words
from .row_sample import RowSample
from .stars import mostly_ratings, parse_rating

MOST_STEPS = 21  # of a scale that only its values point to


class RatingChoice(NamedTuple):
    column: str | None
    hint: str | None = None
    is_unrelated: bool = False


def choose_rating(sample: RowSample, free: list[str], item: str | None, tones: np.ndarray) -> RatingChoice:
    """`tones` has those of the sample's reviews, or NaN."""
    exact = sample.exact(free, "rating")
    numeric = [c for c in free if sample.is_flat(c) and sample.filled(c) and mostly_ratings(sample.filled(c))]
    values = {column: _values(sample, column) for column in dict.fromkeys(exact + numeric)}
    agreement = {column: Agreement.of(values[column], tones) for column in values}
    averages = [c for c in values if is_average(c) or _is_average(sample, c, values[c], item)]
    own = [column for column in values if column not in averages]

    fits = {column: _fit(column, values[column], agreement[column]) for column in own}
    found = [column for column in own if fits[column] and not agreement[column].unrelated]
    found = [
        c
        for c in found
        if not any(
            (fits[o] > POSSIBLE or not agreement[c].follows) and agreement[o].beats(agreement[c])
            for o in found
        )
    ]
    best = max(map(fits.__getitem__, found), default=0)
    found = [column for column in found if fits[column] == best]
    found = [c for c in found if not any(agreement[other].beats(agreement[c]) for other in found)]
    if exact and exact[0] in own and best <= POSSIBLE:
        found = [] if agreement[exact[0]].unrelated else exact[:1]
        best = EXACT
    if len(found) > 1 and best >= POSSIBLE:
        raise LaraError(
            f"{sample.name} has several columns that could be the overall rating. "
            f"{sample.offer('rating', found)} To use no rating, pass --rating none."
        )
    if len(found) == 1 and (best > POSSIBLE or agreement[found[0]].follows):
        return RatingChoice(found[0])
    if exact and exact[0] in own:
        hint = f"The ratings in {exact[0]!r} do not follow the text. If they are right, pass --rating."
        return RatingChoice(exact[0], hint, is_unrelated=True)
    named = [column for column in values if any(name_fit(word, "rating") for word in name_words(column))]
    doubtful = list(dict.fromkeys(named + found))
    if blank := [c for c in sample.fitting(free, "rating", USUAL) if not sample.filled(c) and not doubtful]:
        return RatingChoice(blank[0])  # later rows may be rated
    unrelated = [column for column in doubtful if agreement[column].unrelated]
    return RatingChoice(None, _hint(sample, doubtful, averages, unrelated) if doubtful else None)


def _values(sample: RowSample, column: str) -> np.ndarray:
    ratings = map(parse_rating, column_values(sample.rows, column))
    return np.array([rating.value if rating else np.nan for rating in ratings])


def _fit(column: str, values: np.ndarray, agreement: Agreement) -> float:
    """How well the name suits. Thumbs give way to grades, and a column with no telling name to both."""
    steps = set(values[np.isfinite(values)].tolist())
    is_flag, fit = bool(steps) and steps <= {0, 1}, name_fit(column, "rating")
    if fit == EXACT or fit and not is_flag:
        return fit
    if is_flag and max(fit, name_fit(column, "thumbs")) >= USUAL:
        return POSSIBLE + 0.5
    evident = agreement.follows and agreement.z > WEAKEST and len(steps) <= MOST_STEPS
    return (0.25 if is_flag else 0.5) * (evident and not is_decoy(column) and not is_key(column))


def _is_average(sample: RowSample, column: str, values: np.ndarray, item: str | None) -> bool:
    """Whether it never differs between the reviews of one item, though it is no whole rating or it varies."""
    values = values[np.isfinite(values)]
    is_fraction = bool((values % 0.5).any())
    if is_fraction and len(values) > 8 and not np.ptp(values):
        return True
    many = item and len(values) - sample.distinct(item) >= 20 and sample.distinct(item) > 2
    return sample.is_fixed_by(column, item) and (is_fraction or bool(many and np.ptp(values)))


def _hint(sample: RowSample, columns: list[str], averages: list[str], unrelated: list[str]) -> str:
    averages = [column for column in columns if column in averages]
    said = ["No column is plainly each review's own rating."]
    said += [
        f"{c!r} looks like an average for the item, not the reviewer's own rating." for c in averages[:3]
    ]
    said += [f"{c!r} does not follow the text." for c in unrelated[:3] if c not in averages]
    if others := [column for column in columns if column not in averages]:
        return " ".join([*said, sample.offer("rating", others)])
    return " ".join([*said, f"If it is the reviewer's, pass --rating {shlex.quote(averages[0])}."])
