"""Fitting the default rater: polarities from the stars, then hints from what the clauses say."""

from __future__ import annotations

from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

import numpy as np
import scipy

from ...core.keys import KeyIndex
from ...core.ridge import Problem, fit_ridge
from ...core.shards import Shards
from ...core.tally import Columns, Tally, take
from ...polarity.tones import clause_tones, listed_tones
from ...text.features import choose_features, find_features
from ...text.lexicon import Flag
from ...text.stem_counts import FUNCTION_WORDS
from ..polar_words import list_polar_words
from ..rated_shard import RatedShard
from .latent_rater import AspectTones, LatentRater, correction_inputs, emphases, room_to_move
from .word_model import FeatureRows, WordModel, make_rows

PRIOR_MENTIONS = 20  # before an aspect's usual tone is half believed
MIN_TRUST = 0.08  # bounds how much more one mention of a rare aspect says
HINT_PENALTY, HINT_STEPS = 1.3, 8
ITEM_GAIN, PRIOR_ITEM_REVIEWS = 3.0, 10
CORRECTION_PENALTY, CORRECTION_STEPS = 3.0, 25
POLAR_TONE = 0.05  # a fainter word is not worth listing


class ShardTones(NamedTuple):
    rows: FeatureRows
    aspect_tones: AspectTones
    emphasis: np.ndarray  # (aspects,) summed over the shard
    word_sums: Tally  # by stem: its uses, and its `tones` summed over each aspect's clauses


def fit_rater(shards: Shards[RatedShard], aspects: list[str]) -> LatentRater:
    texts = shards.map(attrgetter("text"))
    index = KeyIndex(choose_features(texts))
    rows = shards.map(make_rows, index)
    words = WordModel.fit(rows, texts, index)
    toned = rows.map(_shard_tones, words)
    reviews, clauses, tone, trust, emphasis, word_sums, known = toned.total(_sums)
    stems = word_sums.by_key()
    stem_tones = stems["tones"] / (stems["weight"][:, None] + 5 + clauses.sum() / 3000)
    rater = LatentRater(
        words=words,
        usual_tones=(tone + PRIOR_MENTIONS * tone.sum() / clauses.sum()) / (clauses + PRIOR_MENTIONS),
        usual_trust=(trust / reviews).clip(MIN_TRUST),
        usual_weights=(emphasis + 1) / (emphasis + 1).sum(),
        hints=np.zeros((len(index) + 1, len(aspects))),
        corrections=np.zeros((0, len(aspects))),
        polar_words=list_polar_words(texts, aspects, stems["key"], stem_tones),
    )
    problems = toned.map(_hint_problem, rater, toned.total(_item_sums, rater).by_key())
    rater.hints = np.vstack(fit_ridge(problems, HINT_PENALTY, HINT_STEPS)).astype(np.float16)
    if known:
        problems = rows.map(_correction_problem, rater)
        corrections = np.vstack(fit_ridge(problems, CORRECTION_PENALTY, CORRECTION_STEPS))
        return replace(rater, corrections=corrections.astype(np.float16))
    return rater


def _shard_tones(rows: FeatureRows, words: WordModel) -> ShardTones:
    text, segments, stars = rows.shard.text, rows.shard.segments, rows.shard.stars
    word_tones = words.tones(listed_tones(text), find_features(text, words.index))
    tones = clause_tones(text, word_tones)
    aspect_tones = AspectTones.of(text, segments, tones)
    emphasis = emphases(text, segments, tones, np.nan_to_num(stars, nan=words.mean_stars)).sum(0)

    polar = np.flatnonzero(
        (np.abs(word_tones) > POLAR_TONE) & ~text.negated & ~text.has(FUNCTION_WORDS | Flag.PRIVATE)
    )
    shape = len(tones), len(text.words.keys)
    by_clause = scipy.sparse.csr_array(
        (word_tones[polar], text.word[polar], polar.searchsorted(text.clause_bounds)), shape
    )
    used = np.unique(by_clause.indices)
    summed = (by_clause.T @ segments.membership)[used]
    word_sums = Tally.of(key=text.words.keys[used], weight=text.uses[used], tones=summed)
    return ShardTones(rows, aspect_tones, emphasis, word_sums)


def _sums(toned: ShardTones) -> tuple:
    clauses, tone, trust = toned.aspect_tones
    known = int((~np.isnan(toned.rows.shard.known)).sum())
    return len(clauses), clauses.sum(0), tone.sum(0), trust.sum(0), toned.emphasis, toned.word_sums, known


def _standing_out(toned: ShardTones, rater: LatentRater) -> np.ndarray:
    return rater.standing_out(toned.aspect_tones.deviations(rater.usual_tones))


def _item_sums(toned: ShardTones, rater: LatentRater) -> Tally:
    """By item: its reviews, and their summed deviations."""
    return Tally.of(key=toned.rows.shard.items, deviations=_standing_out(toned, rater))


def _hint_problem(toned: ShardTones, rater: LatentRater, items: Columns) -> Problem:
    """Words learn to predict what their own review says of each aspect, and what its item's others do.

    So "mould" comes to speak against cleanliness and "shuttle" against location, with no label.
    """
    own, keys = _standing_out(toned, rater), toned.rows.shard.items
    item = take(items, items["key"].searchsorted(keys))
    others, mean = item["weight"][:, None] - 1, items["deviations"].sum(0) / items["weight"].sum()
    theirs = (item["deviations"] - own - others * mean) / (others + PRIOR_ITEM_REVIEWS) * (keys != 0)[:, None]
    return Problem(toned.rows.features, own + ITEM_GAIN * theirs, np.ones((len(own), 1)))


def _correction_problem(rows: FeatureRows, rater: LatentRater) -> Problem:
    """Known aspect ratings teach only what the label-free ratings miss, so a few hundred already help."""
    shard = rows.shard
    found = rater.apply(shard.text, shard.segments, shard.stars)
    overall = np.where(np.isnan(shard.stars), found.predicted, shard.stars)
    inputs = correction_inputs(found.ratings, overall, found.predicted)
    labelled = np.flatnonzero(~np.isnan(shard.known).all(1))
    by_words = rows.features[labelled] * room_to_move(found.ratings)[labelled]
    features = scipy.sparse.hstack([by_words, scipy.sparse.csr_array(inputs[labelled])], "csr", np.float32)
    missed = (shard.known - found.ratings)[labelled]
    return Problem(scipy.sparse.csr_array(features), np.nan_to_num(missed), ~np.isnan(missed))
