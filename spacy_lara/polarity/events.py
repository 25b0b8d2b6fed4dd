"""The tone of words that are on no list, such as "waited" or "never arrived", learnt from the stars."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from ..core.arrays import count_matrix, padded
from ..core.keys import KeyIndex
from ..core.ridge import Problem, fit_ridge
from ..core.shards import Shards
from ..core.tally import Tally, take
from ..text.batch import Batch
from ..text.features import feature_keys, find_features
from ..text.lexicon import Flag
from ..text.privacy import MIN_USERS, count_users
from ..text.stem_counts import FUNCTION_WORDS, commonest
from .tones import clause_tones, listed_tones

UNHAPPY, HAPPY = 0.3, 0.9  # of the scale; the reviews between them are mixed, and teach less than they blur
PENALTY, STEPS = 5.0, 8
FAINT = 0.2  # is taken off every weight, as a word that merely goes with a mood is no opinion
MAX_FEATURES = 80_000


@dataclass
class EventWeights:
    keys: np.ndarray = field(
        default_factory=lambda: np.zeros(0, np.uint64)
    )  # sorted, as `feature_keys` gives
    weights: np.ndarray = field(default_factory=lambda: np.zeros(0, np.float16))

    def of(self, features: np.ndarray) -> np.ndarray:
        index, weights = self._table
        return weights[index.find(features.ravel())].reshape(features.shape)

    @cached_property
    def _table(self) -> tuple[KeyIndex, np.ndarray]:
        return KeyIndex(self.keys), padded(self.weights).astype(np.float32)


class Labelled(NamedTuple):
    text: Batch
    labels: np.ndarray  # (clauses,) -1 in an unhappy review, 1 in a happy one, or 0
    weights: np.ndarray  # (clauses,) under which the two kinds count alike


@cache
def general_prior(lang: str) -> EventWeights:
    """What the stars of many corpora teach. scripts/prior.py learns it."""
    path = files("spacy_lara") / "data" / "priors" / f"{lang}.npz"
    if not path.is_file():
        return EventWeights()
    with path.open("rb") as file:
        return EventWeights(**np.load(file))


def label_clauses(starred: Shards[tuple[Batch, np.ndarray]]) -> Shards[Labelled]:
    """Each shard comes with its reviews' stars, from 0 to 1, or NaN."""
    sizes = starred.total(lambda shard: np.bincount(_labels(shard) + 1, minlength=3))
    return starred.map(_labelled, min(sizes[0], sizes[2]) / sizes.clip(1) * [1, 0, 1])


def _labels(shard: tuple[Batch, np.ndarray]) -> np.ndarray:
    text, stars = shard
    return ((stars >= HAPPY).astype(int) - (stars <= UNHAPPY))[text.clause_review]


def _labelled(shard: tuple[Batch, np.ndarray], weights: np.ndarray) -> Labelled:
    text, stars = shard
    polar = (stars >= HAPPY) | (stars <= UNHAPPY)
    labels = _labels(shard := (text.select(polar), stars[polar]))
    return Labelled(shard[0], labels, weights[labels + 1])


def fit_events(shards: Shards[Labelled], min_users: int = MIN_USERS) -> EventWeights:
    """Ridge regression of each review's label on each of its clauses, beyond their listed tones."""
    rows = shards.total(_count_features).rows()
    index = KeyIndex(commonest(Tally.of(**take(rows, rows["users"] >= min_users)), 1, MAX_FEATURES))
    toned = shards.map(lambda shard: (shard, clause_tones(shard.text, listed_tones(shard.text))))
    product, square = toned.total(_slope_sums)
    if not len(index):
        return EventWeights()
    weights = fit_ridge(toned.map(_problem, index, product / max(square, 1e-9)), PENALTY, STEPS)[0][:, 0]
    kept = abs(weights) > FAINT
    return EventWeights(index.keys[kept], (weights - FAINT * np.sign(weights))[kept].astype(np.float16))


def _count_features(shard: Labelled) -> Tally:
    """Content words, and the pairs that hold one or a negation."""
    text, keys = shard.text, feature_keys(shard.text)
    is_word, is_content = ~text.has(Flag.PUNCTUATION | Flag.PRIVATE), ~text.has(FUNCTION_WORDS | Flag.PRIVATE)
    is_pair = (
        is_word
        & np.roll(is_word, 1)
        & (is_content | np.roll(is_content, 1) | text.negated)
        & (keys[:, 1] != 0)
    )
    tokens, kinds = np.nonzero(np.c_[is_content, is_pair])
    return count_users(text, keys[tokens, kinds], tokens)


def _slope_sums(toned: tuple[Labelled, np.ndarray]) -> tuple[float, float]:
    shard, tones = toned
    return shard.weights * tones @ shard.labels, shard.weights * tones @ tones


def _problem(toned: tuple[Labelled, np.ndarray], index: KeyIndex, slope: float) -> Problem:
    (text, labels, weights), tones = toned
    features = count_matrix(find_features(text, index), 2 * text.clause_bounds, len(index))
    features.data *= ((np.diff(text.clause_bounds) + 1.0) ** -0.5).repeat(np.diff(features.indptr))
    return Problem(features, (labels - slope * tones)[:, None], weights[:, None])
