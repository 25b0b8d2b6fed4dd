"""Which column names the thing reviewed: by its name, or by how its values repeat."""

import re

import numpy as np

from .column_names import USUAL, is_decoy, is_key, is_name, is_trait, side_of
from .dates import MONTH, read_dates
from .row_sample import RowSample
from .stars import mostly_ratings

LONGEST_NAME = 12  # words
_NO_NAME = re.compile(rf"{MONTH}|(sheet|tabelle|feuil|hoja|page|q|week) ?\d+|(19|20)\d\d|[\d.,]*[.,]\d+")


def item_columns(sample: RowSample, free: list[str]) -> tuple[list[str], list[str]]:
    """The columns that could be the item, and others whose values repeat as an item's would."""
    if exact := sample.exact(free, "item"):
        return exact, []
    repeating = [column for column in free if _repeats(sample, column)]
    likely = [column for column in repeating if not is_trait(column)]
    found = sample.fitting(free, "item", USUAL)
    found = found or [column for column in likely if is_name(column) or is_key(column)] or likely
    if found and {sample.distinct(column) for column in found} == {sample.distinct(*found)}:
        # A hotel's name and its id say the same, and the name is easier to read.
        names = [c for c in likely if is_name(c) and _is_twin(sample, c, found[0])]
        found = [min(found + names, key=is_key)]
    return found, repeating


def _is_twin(sample: RowSample, column: str, other: str) -> bool:
    return sample.is_fixed_by(column, other) and sample.is_fixed_by(other, column)


def _repeats(sample: RowSample, column: str) -> bool:
    if is_decoy(column) or side_of(column) or not sample.is_flat(column):
        return False
    cells = sample.filled(column)
    if len(cells) < max(0.9 * len(sample.rows), 10) or isinstance(cells[0], list):
        return False
    names = sorted(set(filter(None, sample.labels(column))))
    if not 2 <= len(names) <= len(cells) / 2 or sample.words_a_cell(column) > LONGEST_NAME:
        return False
    if is_key(column):
        return True
    is_dated = ~np.isnat(read_dates(names[:50], "day first")) | ["ago" in name.split() for name in names[:50]]
    is_number = np.mean([bool(_NO_NAME.fullmatch(name.lower())) or name.isdigit() for name in names]) > 0.5
    return not (is_dated.mean() > 0.5 or is_number or mostly_ratings(names))
