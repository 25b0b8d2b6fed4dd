"""A line of numbers for each review, from which reviews can be counted by any time, item or group."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import scipy

from ..core.arrays import containing, count_matrix, objects, ranges, sum_by
from ..core.keys import join_keys, label_keys
from ..core.predictions import Ratings
from ..core.tally import Columns, take
from ..io.read.chunks import Reviews
from ..text.annotations import Annotations
from .evidence import Evidence

LENGTH_BANDS = 60, 120, 240  # tokens; a long review mentions more of everything
MIXED = 0.9  # an item with more of its reviews in one group belongs to that group
SMALL_ITEM = 20  # reviews; smaller items are pooled


class Topic(NamedTuple):
    """What a review can say: one side of an aspect, or a theme."""

    aspect: str | None
    theme: int | None
    label: str
    side: str


class Marks(NamedTuple):
    """Which reviews say what."""

    topics: list[Topic]
    matrix: scipy.sparse.csr_array  # (reviews, topics) 0 or 1
    read: np.ndarray  # (reviews,) those that were read for these topics


@dataclass
class Ledger:
    """Rows that copy another are not in it."""

    columns: Columns  # each has a row for each review
    groups: Columns  # its value in each `group_by` column
    lists: Columns  # every review's `themes` and `terms` in turn; the columns of the same names count them

    @classmethod
    def of(cls, reviews: Reviews, found: Annotations, groups: Columns) -> Ledger:
        text, segments, themes, size = found.text, found.segments, found.themes, len(reviews)
        assert segments and found.stances
        held = (
            np.c_[text.sentence_review[themes.sentences], themes.themes] if themes else np.zeros((0, 2), int)
        )
        held = np.unique(held, axis=0)
        termed, terms = _terms(reviews, found)
        uncovered = np.diff(text.sentence_bounds) * ~segments.labels.any(axis=1)
        columns = {
            "row": reviews.positions,
            "id": objects(reviews.ids),
            "item": objects(reviews.items),
            "day": reviews.dates,
            "lang": objects(map(sys.intern, text.langs.tolist())),
            "stars": reviews.ratings,
            "characters": np.array(list(map(len, reviews.texts)), int),
            "tokens": text.lengths,
            "unread": text.unread,
            "uncovered": sum_by(text.sentence_review, uncovered, size),
            "sentences": segments.mentions,
            "stances": found.stances.by_review,
            "themes": np.bincount(held[:, 0], minlength=size),
            "terms": np.bincount(termed, minlength=size),
            "read_for_themes": themes.read if themes else np.zeros(size, bool),
        }
        return cls(
            columns | (vars(found.ratings) if found.ratings else {}),
            groups,
            {"themes": held[:, 1].astype(np.int16), "terms": terms},
        )

    @classmethod
    def joined(cls, parts: Sequence[Ledger]) -> Ledger:
        def join(tables: list[Columns]) -> Columns:
            shared = [name for name in tables[0] if all(name in table for table in tables)]
            return {name: np.concatenate([table[name] for table in tables]) for name in shared}

        columns, groups = join([part.columns for part in parts]), join([part.groups for part in parts])
        return cls(columns, groups, join([part.lists for part in parts]))

    def compact(self) -> Ledger:
        """A smaller copy to keep, with the rater's figures in single precision."""
        rated = {field.name for field in fields(Ratings)} & self.columns.keys()
        return replace(self, columns=self.columns | {name: self[name].astype(np.float32) for name in rated})

    def __len__(self) -> int:
        return len(self["row"])

    def __getitem__(self, name: str) -> np.ndarray:
        return self.columns[name]

    def where(self, rows: np.ndarray) -> Ledger:
        lists = {}
        for name, values in self.lists.items():
            bounds = self.bounds(name)
            lists[name] = values[ranges(bounds[rows], bounds[rows + 1])]
        return Ledger(take(self.columns, rows), take(self.groups, rows), lists)

    def bounds(self, name: str) -> np.ndarray:
        return np.append(0, self[name].cumsum())

    @cached_property
    def items(self) -> tuple[np.ndarray, np.ndarray]:
        """Each review's code, which is -1 if it names no item, and each code's item."""
        return pd.factorize(self["item"])

    @cached_property
    def langs(self) -> np.ndarray:
        return pd.factorize(self["lang"], sort=True)[0]

    @cached_property
    def strata(self) -> np.ndarray:
        """A code shared by reviews of one item, in one language and of like length."""
        return _crossed(self._large_items, self.strata_across_items)

    @cached_property
    def strata_across_items(self) -> np.ndarray:
        """By language and length alone."""
        return _crossed(self.langs, np.digitize(self["tokens"], LENGTH_BANDS))

    def strata_for_groups(self, groups: np.ndarray) -> np.ndarray:
        """By item and language, unless the groups only sort one of those, as a brand sorts items."""

        def divides(codes: np.ndarray) -> bool:
            cells = np.unique(_crossed(codes, groups + 1), return_inverse=True)[1]
            return bool((np.bincount(cells)[cells] < MIXED * np.bincount(codes)[codes]).mean() > 1 - MIXED)

        return _crossed(0 * groups, *filter(divides, (self._large_items, self.langs)))

    @cached_property
    def _large_items(self) -> np.ndarray:
        items = self.items[0] + 1
        return items * (np.bincount(items)[items] >= SMALL_ITEM)

    def aspect_marks(self, aspects: Sequence[str], *sides: str) -> Marks:
        stances = [self["stances"] == {"complaint": -1, "praise": 1}[side] for side in sides]
        topics = [Topic(aspect, None, aspect, side) for side in sides for aspect in aspects]
        return Marks(topics, scipy.sparse.csr_array(np.hstack(stances), dtype=float), self["tokens"] > 0)

    def theme_marks(self, themes: Sequence[dict[str, Any]]) -> Marks:
        ids = pd.Index([theme["theme"] for theme in themes])
        matrix = count_matrix(ids.get_indexer(self.lists["themes"]), self.bounds("themes"), len(ids)).astype(
            float
        )
        topics = [Topic(None, theme["theme"], theme["label"], theme["side"]) for theme in themes]
        return Marks(topics, matrix, self["read_for_themes"])


def _crossed(*codes: np.ndarray) -> np.ndarray:
    return np.ravel_multi_index(codes, [part.max(initial=0) + 1 for part in codes])


def term_form(term: str) -> str:
    """One form for "Rooms" and "room"."""
    return " ".join(term.lower().split()).rstrip("s ")


def term_keys(terms: Iterable[str], aspects: np.ndarray, positive: np.ndarray) -> np.ndarray:
    return join_keys(label_keys(map(term_form, terms)), (2 * aspects + positive).astype(np.uint64))


def _terms(reviews: Reviews, found: Annotations) -> tuple[np.ndarray, np.ndarray]:
    """The review and key of each term whose opinion shares its review's stance, once for each review."""
    text, pairs = found.text, found.opinions
    if not pairs or not found.stances:
        return np.zeros(0, int), np.zeros(0, np.uint64)
    review = containing(text.review_bounds, pairs.term_tokens[:, 0])
    stance = found.stances.by_review[review, pairs.aspect]
    kept = (pairs.aspect >= 0) & (stance * pairs.polarity.round(4) > 0)
    review, terms = review[kept], Evidence(reviews.texts, found).slices(*pairs.term_tokens[kept].T)
    keys = term_keys(terms, pairs.aspect[kept], stance[kept] > 0)
    once = ~pd.Index(join_keys(keys, review.astype(np.uint64))).duplicated()
    return review[once], keys[once]
