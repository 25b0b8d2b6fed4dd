"""Which themes of a fresh training an earlier model lacks."""

from __future__ import annotations

import numpy as np
import scipy
from scipy.special import bdtrc

from ..core.arrays import count_matrix
from ..text.batch import Batch
from ..text.privacy import MIN_USERS
from .theme_model import ThemeModel

SAME_THEME = 0.6  # the F1 between two themes' sentences
UNTOLD = 0.3  # a theme with fewer of its sentences in any earlier theme is one that was missed
CHANCE = 0.01  # for all themes together, that one is commoner among the new reviews by luck


def novel_themes(
    old: ThemeModel, new: ThemeModel, text: Batch, stars: np.ndarray, is_new: np.ndarray
) -> list[int]:
    """Those unlike every old theme that either came with the new reviews, or had no theme at all."""
    if not old.themes or not new.themes:
        return [theme["theme"] for theme in new.themes]
    as_found = old.edited({theme["theme"]: "" for theme in old.themes}, {})  # a hidden theme stays known
    before, now = (_sentences(model, text, stars) for model in (as_found, new))
    sizes = now.sum(0)
    likeness = 2 * (now.T @ before).toarray() / (sizes[:, None] + before.sum(0)).clip(1)
    told = now.T @ (before.sum(1) > 0) / sizes.clip(1)
    by_review = count_matrix(np.arange(now.shape[0]), text.review_sentences, now.shape[0]) @ now > 0
    reviews, new_reviews = by_review.sum(0), by_review.T @ is_new.astype(int)
    came_now = bdtrc(new_reviews - 1, reviews, is_new.mean()) < CHANCE / len(new.themes)
    was_missed = (told < UNTOLD) & (reviews >= 2 * MIN_USERS)
    # An old theme can catch a new problem's sentences by a shared word, and would then misname it.
    nearest = {theme["theme"]: theme.get("found", theme["label"]) for theme in old.themes}
    is_renamed = [
        not _subject(theme["label"]) <= _subject(nearest.get(int(twin), ""))
        for theme, twin in zip(new.themes, likeness.argmax(1), strict=True)
    ]
    is_unlike = (likeness.max(1) < SAME_THEME) | (new_reviews > reviews / 2) & came_now
    return np.flatnonzero(is_unlike & is_renamed & (came_now | was_missed) & (new_reviews > 0)).tolist()


def _subject(label: str) -> set[str]:
    return set(label.partition(":")[0].split())


def _sentences(model: ThemeModel, text: Batch, stars: np.ndarray) -> scipy.sparse.csr_array:
    """(sentences, theme ids)"""
    found = model.apply(text, stars)
    bounds = found.sentences.searchsorted(np.arange(len(text.sentence_bounds)))
    return (count_matrix(found.themes, bounds, max(model.labels) + 1) > 0).astype(float)
