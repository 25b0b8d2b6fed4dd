"""The saved themes: a sparse linear model that needs no encoder."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import scipy

from ..core.arrays import count_matrix, opens_run, steps, sum_within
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
    # Each one's `theme` id, `label`, `side`, `aspect`, `words` and `coherence`. Once edited, also the
    # label that was `found`, and the `heir` that takes its sentences, which is -1 to hide it.
    themes: list[dict[str, Any]]
    langs: list[str]

    @classmethod
    def empty(cls, langs: list[str]) -> ThemeModel:
        none, table = np.zeros(0, np.int32), np.zeros((0, len(Mood)), np.int16)
        return cls(none.astype(np.uint64), np.zeros(1, np.int32), none, none, table, [], langs)

    @classmethod
    def of(
        cls,
        keys: np.ndarray,
        weights: scipy.sparse.csr_array,
        table: np.ndarray,
        themes: list[dict[str, Any]],
        langs: list[str],
    ) -> ThemeModel:
        bounds, subjects = weights.indptr.astype(np.int32), weights.indices.astype(np.int32)
        return cls(keys, bounds, subjects, weights.data.astype(np.float16), table, themes, langs)

    def apply(self, text: Batch, stars: np.ndarray) -> Themes:
        """`stars` run from 0 to 1."""
        tokens, keys = stem_features(text)
        features = feature_matrix(
            self._index.find(keys.ravel()), 2 * tokens.searchsorted(text.sentence_bounds), len(self.keys)
        )
        sentences, subjects, scores = chosen(features @ self._matrix)
        themes = self._edited_table[subjects, moods(text, stars)[sentences]]
        read = np.isin(text.langs, self.langs) & (text.lengths > 0)
        has_subject = sum_within((~text.has(NO_SUBJECT)).astype(int), text.sentence_bounds) > 0
        kept = (themes >= 0) & has_subject[sentences] & read[text.sentence_review[sentences]]
        return Themes(sentences[kept], themes[kept], scores[kept], read, self.labels)

    def edited(self, labels: dict[int, str], heirs: dict[int, int]) -> ThemeModel:
        themes = [
            t
            | {
                "found": t.get("found", t["label"]),
                "label": labels[t["theme"]],
                "heir": heirs.get(t["theme"]),
            }
            for t in self.themes
        ]
        return replace(self, themes=themes)

    def extended(self, other: ThemeModel, wanted: list[int], first_id: int) -> ThemeModel:
        """With these themes of another model too, under new ids."""
        ids = {theme: first_id + place for place, theme in enumerate(wanted)}
        subjects = np.flatnonzero(np.isin(other.table, wanted).any(1))
        table = np.array([ids.get(theme, -1) for theme in other.table[subjects].ravel().tolist()], np.int16)
        weights = scipy.sparse.block_diag([self._matrix, other._matrix[:, subjects]], "coo")
        keys, rows = np.unique(np.append(self.keys, other.keys)[weights.row], return_inverse=True)
        weights = scipy.sparse.csr_array((weights.data, (rows, weights.col)), (len(keys), weights.shape[1]))
        themes = [theme | {"theme": ids[theme["theme"]]} for theme in other.themes if theme["theme"] in ids]
        table = np.vstack([self.table, table.reshape(-1, len(Mood))])
        return self.of(
            keys, weights, table, self.themes + themes, list(dict.fromkeys(self.langs + other.langs))
        )

    @cached_property
    def listed(self) -> list[dict[str, Any]]:
        """Those that are neither hidden nor merged into another."""
        return [theme for theme in self.themes if theme.get("heir") is None]

    @cached_property
    def labels(self) -> dict[int, str]:
        return {theme["theme"]: theme["label"] for theme in self.listed}

    @cached_property
    def _edited_table(self) -> np.ndarray:
        table = self.table.copy()
        for theme in self.themes:
            if theme.get("heir") is not None:
                table[self.table == theme["theme"]] = theme["heir"]
        return table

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
    counts = steps(matrix.indptr)
    matrix.data = (counts.clip(1) ** -LENGTH_POWER).astype(np.float32).repeat(counts)
    return matrix


def chosen(scores: scipy.sparse.csr_array) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The sentence, subject and score of each match, by sentence and then best first."""
    (entries,) = (scores.data > BEST).nonzero()
    sentences = scores.indptr.searchsorted(entries, "right") - 1
    entries = entries[np.lexsort((scores.indices[entries], -scores.data[entries], sentences))]
    kept = opens_run(sentences, 0) | (scores.data[entries] > ALSO)
    return sentences[kept], scores.indices[entries[kept]], scores.data[entries[kept]]
