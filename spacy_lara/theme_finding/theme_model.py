"""The saved themes: a sparse linear model that needs no encoder."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import scipy

from ..core.arrays import count_matrix, sum_within
from ..core.keys import KeyIndex
from ..core.predictions import Themes
from ..text.batch import Batch
from .sentence_features import NO_SUBJECT, Mood, moods, stem_features

BEST, ALSO = 0.16, 0.25  # the least score of a sentence's best subject, and of any other
LENGTH_POWER = 0.25


@dataclass
class ThemeModel:
    keys: np.ndarray  # (features,) sorted
    bounds: np.ndarray  # (features + 1,) with the next two, a sparse (features, subjects) matrix
    subjects: np.ndarray
    weights: np.ndarray
    table: np.ndarray  # (subjects, moods) the theme of a sentence, or -1
    themes: list[dict[str, Any]]  # each one's `theme` id, `label`, `side`, `aspect`, `words`, `coherence`
    langs: list[str]

    @classmethod
    def empty(cls, langs: list[str]) -> ThemeModel:
        none, table = np.zeros(0, np.int32), np.zeros((0, len(Mood)), np.int16)
        return cls(none.astype(np.uint64), np.zeros(1, np.int32), none, none, table, [], langs)

    def apply(self, text: Batch, stars: np.ndarray) -> Themes:
        """`stars` run from 0 to 1."""
        tokens, keys = stem_features(text)
        features = feature_matrix(
            self._index.find(keys.ravel()), 2 * tokens.searchsorted(text.sentence_bounds), len(self.keys)
        )
        sentences, subjects, scores = chosen(features @ self._matrix)
        themes = self.table[subjects, moods(text, stars)[sentences]]
        read = np.isin(text.langs, self.langs) & (text.lengths > 0)
        has_subject = sum_within((~text.has(NO_SUBJECT)).astype(int), text.sentence_bounds) > 0
        kept = (themes >= 0) & has_subject[sentences] & read[text.sentence_review[sentences]]
        return Themes(sentences[kept], themes[kept], scores[kept], read, self.labels)

    def edited(self, labels: dict[int, str], moves: dict[int, int]) -> ThemeModel:
        """`moves` gives the theme that takes another's sentences, or -1 to hide it."""
        table = self.table.copy()
        for theme, heir in moves.items():
            table[self.table == theme] = heir
        themes = [
            theme | {"label": labels.get(theme["theme"], theme["label"])}
            for theme in self.themes
            if theme["theme"] not in moves
        ]
        return replace(self, table=table, themes=themes)

    @cached_property
    def labels(self) -> dict[int, str]:
        return {theme["theme"]: theme["label"] for theme in self.themes}

    @cached_property
    def _index(self) -> KeyIndex:
        return KeyIndex(self.keys)

    @cached_property
    def _matrix(self) -> scipy.sparse.csr_array:
        parts = self.weights.astype(np.float32), self.subjects, self.bounds
        return scipy.sparse.csr_array(parts, (len(self.keys), len(self.table)))


def feature_matrix(columns: np.ndarray, bounds: np.ndarray, size: int) -> scipy.sparse.csr_array:
    """(sentences, features) a word counts once, and for a little less in a long sentence."""
    matrix = count_matrix(columns, bounds, size)
    matrix.sum_duplicates()
    counts = np.diff(matrix.indptr)
    matrix.data = (counts.clip(1) ** -LENGTH_POWER).astype(np.float32).repeat(counts)
    return matrix


def chosen(scores: scipy.sparse.csr_array) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The sentence, subject and score of each match, by sentence and then best first."""
    (entries,) = (scores.data > BEST).nonzero()
    sentences = scores.indptr.searchsorted(entries, "right") - 1
    entries = entries[np.lexsort((scores.indices[entries], -scores.data[entries], sentences))]
    kept = (np.diff(sentences, prepend=-1) > 0) | (scores.data[entries] > ALSO)
    return sentences[kept], scores.indices[entries[kept]], scores.data[entries[kept]]
