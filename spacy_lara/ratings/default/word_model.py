"""What words say of the overall stars, and from that, how positive each one is."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import scipy

from ...core.arrays import padded
from ...core.keys import KeyIndex
from ...core.ridge import Problem, fit_ridge
from ...core.shards import Shards
from ...polarity.tones import clause_sums, listed_tones, review_tones
from ...text.batch import Batch
from ...text.features import find_features, review_matrix
from ...text.stem_counts import sample
from ..rated_shard import RatedShard

PENALTY = 1.0
PRIOR_SLOPE, PRIOR_SLOPE_WEIGHT = 0.5, 5.0  # tones from -1 to 1 span stars from 0 to 1
PRIOR_USES = 20  # of a feature, before its reviews' mean stars are half believed
PRIOR_REVIEWS = 300  # before the learnt polarities have half their say
SPREADS = (0.07, 0.03)  # over clauses, of the two learnt polarities; the listed ones have about 0.2
SAMPLE_TOKENS = 500_000  # enough to measure those spreads
PRIOR_ERROR = 0.25


class FeatureRows(NamedTuple):
    """A shard with its reviews as rows of features."""

    shard: RatedShard
    features: scipy.sparse.csr_array  # (reviews, features)
    listed: np.ndarray  # (reviews,) tone by the language's opinion words alone


@dataclass
class WordModel:
    """Stars run from 0 to 1."""

    keys: np.ndarray  # (features,) sorted
    polarities: np.ndarray  # (features,) what each adds to its word's listed tone
    star_weights: np.ndarray  # (features,)
    star_line: list[float]  # the intercept, and the slope on the review's listed tone
    star_error: float  # on reviews held out of the fit
    mean_stars: float

    @classmethod
    def fit(cls, rows: Shards[FeatureRows], texts: Shards[Batch], index: KeyIndex) -> WordModel:
        # The listed opinion words predict first, so that a small corpus need not teach what they know.
        gram, moment = rows.total(_line_sums)
        prior = np.diag([0, PRIOR_SLOPE_WEIGHT])
        line = np.linalg.solve(gram + prior, moment + prior @ [0, PRIOR_SLOPE])
        weights, intercepts = fit_ridge(rows.map(_star_problem, line), PENALTY)
        trial = fit_ridge(rows.map(_star_problem, line, True), PENALTY)
        held_out, squares = rows.total(_held_out_error, line, *trial)

        # Ridge weights are sharp but favour frequent words; mean stars are blunt but reach rare ones.
        count = gram[0, 0]
        uses, excess = rows.total(_star_excess, moment[0] / count)
        parts = np.stack([excess / (uses + PRIOR_USES), weights[:, 0]])
        clauses, energy = sample(texts, SAMPLE_TOKENS).total(_energy, index, parts)
        gains = SPREADS / np.sqrt(energy / max(clauses, 1) + 1e-6) * count / (count + PRIOR_REVIEWS)
        return cls(
            keys=index.keys,
            polarities=(gains @ parts).astype(np.float16),
            star_weights=weights[:, 0].astype(np.float16),
            star_line=[float(line[0] + intercepts[0]), float(line[1])],
            star_error=float(np.sqrt((squares + 5 * PRIOR_ERROR**2) / (held_out + 5))),
            mean_stars=float((moment[0] + 1) / (count + 2)),
        )

    @cached_property
    def index(self) -> KeyIndex:
        return KeyIndex(self.keys)

    def tones(self, listed: np.ndarray, features: np.ndarray) -> np.ndarray:
        """(tokens,) each word's listed tone, plus what was learnt of it and of the pair that it ends."""
        learnt = self._polarities[features]
        return listed + learnt[::2] + learnt[1::2]

    def predict(self, text: Batch, listed: np.ndarray, learnt: np.ndarray) -> np.ndarray:
        """(reviews,) the overall stars, from the listed tones and each review's sum of `star_weights`."""
        return (self.star_line[0] + self.star_line[1] * review_tones(text, listed) + learnt).clip(0, 1)

    @cached_property
    def _polarities(self) -> np.ndarray:
        return padded(self.polarities)


def make_rows(shard: RatedShard, index: KeyIndex) -> FeatureRows:
    text = shard.text
    return FeatureRows(shard, review_matrix(text, index), review_tones(text, listed_tones(text)))


def _line_sums(rows: FeatureRows) -> tuple[np.ndarray, np.ndarray]:
    rated = ~np.isnan(rows.shard.stars)
    inputs = np.c_[np.ones(rated.sum()), rows.listed[rated]]
    return inputs.T @ inputs, inputs.T @ rows.shard.stars[rated]


def _star_problem(rows: FeatureRows, line: np.ndarray, trial: bool = False) -> Problem:
    """On the rated reviews, less those that a trial holds out."""
    left = rows.shard.stars - line[0] - line[1] * rows.listed
    kept = ~np.isnan(left) & ~(trial & _is_held_out(rows))
    return Problem(rows.features, np.nan_to_num(left)[:, None], kept[:, None])


def _is_held_out(rows: FeatureRows) -> np.ndarray:
    """One review in eight."""
    return rows.shard.text.lengths % 8 == 0


def _held_out_error(
    rows: FeatureRows, line: np.ndarray, weights: np.ndarray, intercept: np.ndarray
) -> tuple[int, float]:
    features, targets, rated = _star_problem(rows, line)
    errors = (features @ weights + intercept - targets)[rated & _is_held_out(rows)[:, None]]
    return len(errors), errors @ errors


def _star_excess(rows: FeatureRows, mean_stars: float) -> tuple[np.ndarray, ...]:
    """How many rated reviews hold each feature, and how far above the mean their stars add up."""
    features, stars = rows.features, rows.shard.stars
    holds = features.sign()
    return tuple((holds.T @ np.c_[~np.isnan(stars), np.nan_to_num(stars - mean_stars)]).T)


def _energy(text: Batch, index: KeyIndex, parts: np.ndarray) -> tuple[int, np.ndarray]:
    features = find_features(text, index).reshape(-1, 2)
    sums = np.array([clause_sums(text, padded(part)[features].sum(1)) for part in parts])
    return sums.shape[1], (sums**2).sum(1)
