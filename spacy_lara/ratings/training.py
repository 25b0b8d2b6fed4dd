"""Fitting the default rater: word polarities from the stars, then hints from the reviews' own clauses."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from ..shards import Shards
from ..text.batch import Batch
from ..text.counts import content_columns, count_matrix, sample
from ..text.keys import KeyIndex, Tally
from .features import choose_features, find_features, review_matrix
from .latent import LatentRater, WordModel, review_tones, weigh_clauses, weigh_emphasis
from .rated import Rated, list_polar_words, text_of
from .ridge import Problem, fit_ridge
from .tone import clause_sums, clause_tones, listed_tones

SAMPLE_TOKENS = 1_000_000  # enough for a few averages
STAR_PENALTY, HINT_PENALTY = 1.0, 2.0
PRIOR_USES = 20
PRIOR_REVIEWS = 300
PRIOR_ITEM_REVIEWS = 10
LEARNT_SPREAD = (0.12, 0.06)
ITEM_GAIN = 2.0
HINT_GAIN = 1.0
OWN_GAIN = 1.0


@dataclass
class Rows:
    """A shard with its reviews as rows of features, and what the fit has found of them so far."""

    shard: Rated
    features: sparse.csr_array
    listed: np.ndarray  # (reviews,) tone by the language's opinion words
    deviations: np.ndarray | None = None
    emphasis: np.ndarray | None = None


def fit_rater(shards: Shards[Rated], aspects: list[str]) -> LatentRater:
    texts = shards.map(text_of)
    index = KeyIndex(choose_features(texts))
    rows = shards.map(_to_rows, index)
    few = sample(texts, SAMPLE_TOKENS)
    gram, moment, squares = rows.total(_line_sums)
    count, mean_stars = gram[0, 0], moment[0] / gram[0, 0]
    prior = np.diag([0.0, 5.0])
    line = np.linalg.solve(gram + prior, moment + prior @ [0, 0.5])
    star_weights, (intercept,) = fit_ridge(rows.map(_star_problem, line), STAR_PENALTY)
    uses, leaning = rows.total(_leanings, mean_stars)
    parts = np.c_[leaning / (uses + PRIOR_USES), star_weights]
    total, spread = few.total(_spread, index, parts)
    polarities = parts @ (LEARNT_SPREAD / np.sqrt(spread / total + 1e-12)) * count / (count + PRIOR_REVIEWS)
    words = WordModel(
        index.keys,
        polarities.astype(np.float32),
        star_weights[:, 0].astype(np.float32),
        [line[0] + intercept, line[1]],
    )
    said, tone, usage = few_total = shards.total(_tone_sums, words, 0)
    mean_tone = tone / said
    rows = rows.map(_with_deviations, words, mean_tone)
    by_stars, emphasis = rows.total(_star_means)
    items = rows.total(_item_sums, by_stars)
    hints, offsets = fit_ridge(rows.map(_hint_problem, by_stars, items), HINT_PENALTY, 10)
    polar = list_polar_words(texts, aspects, index.keys[:0], np.zeros((0, len(aspects))))
    return LatentRater(
        words,
        float((count * mean_stars + 1) / (count + 2)),
        mean_tone,
        0.17,
        (HINT_GAIN * hints).astype(np.float16),
        HINT_GAIN * offsets,
        (emphasis + 1) / (emphasis + 1).sum(),
        np.zeros((0, len(aspects))),
        polar,
    )


def _to_rows(shard: Rated, index: KeyIndex) -> Rows:
    return Rows(shard, review_matrix(shard.text, index), review_tones(shard.text, listed_tones(shard.text)))


def _line_sums(rows: Rows):
    rated = ~np.isnan(rows.shard.stars)
    inputs, stars = np.c_[np.ones(rated.sum()), rows.listed[rated]], rows.shard.stars[rated]
    return inputs.T @ inputs, inputs.T @ stars, stars @ stars


def _star_problem(rows: Rows, line: np.ndarray) -> Problem:
    left = (rows.shard.stars - line[0] - line[1] * rows.listed)[:, None]
    return Problem(rows.features, np.nan_to_num(left), 1.0 - np.isnan(left))


def _leanings(rows: Rows, mean_stars: float):
    holds, stars = rows.features.sign().T, rows.shard.stars
    return holds @ (1.0 - np.isnan(stars)), holds @ np.nan_to_num(stars - mean_stars)


def _spread(text: Batch, index: KeyIndex, parts: np.ndarray):
    features = find_features(text, index)
    sums = np.array([clause_sums(text, np.append(p, 0)[features].reshape(-1, 2).sum(1)) for p in parts.T])
    return sums.shape[1], (sums**2).sum(1)


def _tone_sums(shard: Rated, words: WordModel, _):
    text = shard.text
    tones = clause_tones(text, words.read(text, find_features(text, words.index))[0])
    said = shard.segments.membership.sum(1)
    return float(said.sum()), float(said @ tones), 0


def _with_deviations(rows: Rows, words: WordModel, mean_tone: float) -> Rows:
    text, segments = rows.shard.text, rows.shard.segments
    word_tones, predicted = words.read(text, find_features(text, words.index))
    tones = clause_tones(text, word_tones)
    return replace(
        rows,
        deviations=weigh_clauses(text, segments, tones, mean_tone)[1],
        emphasis=weigh_emphasis(text, segments, tones, predicted).sum(0),
    )


def _star_means(rows: Rows):
    return 0, rows.emphasis


def _item_sums(rows: Rows, by_stars) -> Tally:
    items = rows.shard.items
    return Tally.of(items, items != 0, *(rows.deviations * (items != 0)[:, None]).T)


def _hint_problem(rows: Rows, by_stars, items: Tally) -> Problem:
    sums = items.sums[KeyIndex(items.keys).find(rows.shard.items)]
    mean = items.sums[:, 1:].sum(0) / max(items.sums[:, 0].sum(), 1)
    others = (
        (sums[:, 1:] - rows.deviations - (sums[:, :1] - 1) * mean)
        * (sums[:, :1] > 0)
        / (sums[:, :1] - 1 + PRIOR_ITEM_REVIEWS)
    )
    return Problem(rows.features, OWN_GAIN * rows.deviations + ITEM_GAIN * others, np.ones_like(others))
