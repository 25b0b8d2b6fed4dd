"""Fitting the default rater: polarities from the stars, then hints from what the clauses say."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import scipy

from ..shards import Shards
from ..text.counts import FUNCTION_WORDS
from ..text.keys import KeyIndex, Tally
from .features import choose_features, find_features
from .latent import LatentRater, Said, correction_inputs, room_to_move
from .rated import Rated, list_polar_words, text_of
from .ridge import Problem, fit_ridge
from .tone import clause_tones, listed_tones
from .words import Rows, WordModel, make_rows

PRIOR_MENTIONS = 20  # before an aspect's usual tone is half believed
MIN_TRUST = 0.08  # bounds how far one mention of a rare aspect can move a group
HINT_PENALTY, HINT_STEPS = 2.0, 8
ITEM_GAIN, PRIOR_ITEM_REVIEWS = 2.0, 10
CORRECTION_PENALTY, CORRECTION_STEPS = 3.0, 25
POLAR_TONE = 0.05  # a fainter word is not worth listing


class Heard(NamedTuple):
    rows: Rows
    said: Said
    emphasis: np.ndarray  # (aspects,) summed over the shard
    word_sums: Tally  # by word: its uses, then its tone summed over each aspect's clauses


def fit_rater(shards: Shards[Rated], aspects: list[str]) -> LatentRater:
    texts = shards.map(text_of)
    index = KeyIndex(choose_features(texts))
    rows = shards.map(make_rows, index)
    words = WordModel.fit(rows, texts, index)
    heard = rows.map(_hear, words)
    reviews, clauses, tone, trust, emphasis, word_sums, known = heard.total(_sums)
    rater = LatentRater(
        words=words,
        usual_tones=(tone + PRIOR_MENTIONS * tone.sum() / clauses.sum()) / (clauses + PRIOR_MENTIONS),
        usual_trust=(trust / reviews).clip(MIN_TRUST),
        usual_weights=(emphasis + 1) / (emphasis + 1).sum(),
        hints=np.zeros((len(index) + 1, len(aspects))),
        corrections=np.zeros((0, len(aspects))),
        polar_words=list_polar_words(
            texts,
            aspects,
            word_sums.keys,
            word_sums.sums[:, 1:] / (word_sums.sums[:, :1] + 5 + clauses.sum() / 3000),
        ),
    )
    problems = heard.map(_hint_problem, rater, heard.total(_item_sums, rater))
    rater.hints = np.vstack(fit_ridge(problems, HINT_PENALTY, HINT_STEPS)).astype(np.float16)
    if known:
        problems = rows.map(_correction_problem, rater)
        corrections = np.vstack(fit_ridge(problems, CORRECTION_PENALTY, CORRECTION_STEPS))
        return replace(rater, corrections=corrections.astype(np.float16))
    return rater


def _hear(rows: Rows, words: WordModel) -> Heard:
    text, segments, stars = rows.shard.text, rows.shard.segments, rows.shard.stars
    word_tones = words.tones(listed_tones(text), find_features(text, words.index))
    tones = clause_tones(text, word_tones)
    said = Said.of(text, segments, tones)
    emphasis = said.emphasis(np.nan_to_num(stars, nan=words.mean_stars)).sum(0)

    polar = np.flatnonzero((np.abs(word_tones) > POLAR_TONE) & ~text.negated & ~text.has(FUNCTION_WORDS))
    shape = len(tones), len(text.words.keys)
    by_clause = scipy.sparse.csr_array(
        (word_tones[polar], text.word[polar], polar.searchsorted(text.clause_bounds)), shape
    )
    used = np.unique(by_clause.indices)
    uses = np.bincount(text.word, minlength=shape[1])[used]
    word_sums = Tally.of(text.words.keys[used], uses, *(by_clause.T @ segments.membership)[used].T)
    return Heard(rows, said, emphasis, word_sums)


def _sums(heard: Heard) -> tuple:
    clauses, tone, _, trust = heard.said
    known = int((~np.isnan(heard.rows.shard.known)).sum())
    return len(clauses), clauses.sum(0), tone.sum(0), trust.sum(0), heard.emphasis, heard.word_sums, known


def _standing_out(heard: Heard, rater: LatentRater) -> np.ndarray:
    return rater.standing_out(heard.said.deviations(rater.usual_tones))


def _item_sums(heard: Heard, rater: LatentRater) -> Tally:
    """By item: its reviews, and their summed deviations."""
    items = heard.rows.shard.items
    return Tally.of(items, np.ones(len(items)), *_standing_out(heard, rater).T)


def _hint_problem(heard: Heard, rater: LatentRater, items: Tally) -> Problem:
    """Words learn to predict what their own review says of each aspect, and what its item's others do.

    So "mould" comes to speak against cleanliness and "shuttle" against location, with no label.
    """
    own, keys = _standing_out(heard, rater), heard.rows.shard.items
    sums = items.sums[items.keys.searchsorted(keys)]
    others, mean = sums[:, :1] - 1, items.sums[:, 1:].sum(0) / items.sums[:, 0].sum()
    theirs = (sums[:, 1:] - own - others * mean) / (others + PRIOR_ITEM_REVIEWS) * (keys != 0)[:, None]
    return Problem(heard.rows.features, own + ITEM_GAIN * theirs, np.ones((len(own), 1)))


def _correction_problem(rows: Rows, rater: LatentRater) -> Problem:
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
