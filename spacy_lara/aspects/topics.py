"""A mixture of word distributions over clauses. The first topics are the aspects' own; the rest are free."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import scipy

from ..core.shards import Shards

FREE_TOPICS = 24  # they soak up what no aspect covers, so that the aspects do not drift
ROUNDS = 12
BLOCK = 20_000  # clauses
SEED_ODDS = 4.0  # the log odds that a seed adds to its aspect's topic
BACKGROUND = 0.05  # the share of any topic's words that are drawn from the corpus at large
PRIOR_WORDS, PRIOR_SHARE = 2000, 0.02  # of the corpus at large, added to every topic: whichever is less
ADOPTION_RATE, ADOPTION_POWER = 0.35, 3
OVERLAP_POWER = 3


class Clauses(NamedTuple):
    words: scipy.sparse.csr_array  # (clauses, words) counts
    hits: np.ndarray  # (clauses, aspects) from `Seeds.find`


def in_blocks(shards: Shards[Clauses]) -> Shards[Clauses]:
    """The sample is small and each round passes over it, so it is best kept here, in a few large pieces."""
    parts = shards.total(lambda clauses: [clauses])
    words = scipy.sparse.vstack([part.words for part in parts], "csr")
    hits = np.concatenate([part.hits for part in parts])
    blocks = (slice(first, first + BLOCK) for first in range(0, max(len(hits), 1), BLOCK))
    return Shards([Clauses(words[own], hits[own]) for own in blocks], shards.jobs)


def fit_topics(
    clauses: Shards[Clauses], words: int, aspects: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """EM. Returns log P(word | topic) / P(word), log P(topic), and the words' expected counts by topic."""
    word_odds = np.zeros((words, aspects + FREE_TOPICS), np.float32)
    word_odds[:, aspects:] = np.random.default_rng(0).normal(0, 0.5, (words, FREE_TOPICS))
    priors = np.where(np.arange(word_odds.shape[1]) < aspects, -20, 0).astype(np.float32)
    for done in range(ROUNDS):  # at first, an aspect has exactly the clauses that hold its seeds
        counts, sizes = clauses.total(_expect, word_odds, priors, SEED_ODDS if done else 40.0)
        overall = counts.sum(1, keepdims=True) / max(counts.sum(), 1)
        added = min(PRIOR_WORDS, PRIOR_SHARE * counts.sum() + 1)
        ratio = (counts + added * overall) / (counts.sum(0) + added) / overall
        word_odds = np.log((1 - BACKGROUND) * ratio + BACKGROUND).astype(np.float32)
        priors = np.log(sizes + 1e-9).astype(np.float32)
    return word_odds, priors, counts


def posterior(evidence: np.ndarray, hits: np.ndarray, seed_odds: float = SEED_ODDS) -> np.ndarray:
    """(clauses, topics) P(topic | clause). An exclusion rules its aspect's topic out.

    It overwrites `evidence`.
    """
    own = evidence[:, : hits.shape[1]]
    marked = hits.nonzero()
    own[marked] += np.where(hits[marked] > 0, seed_odds, -np.inf)
    evidence -= evidence.max(1, keepdims=True)
    odds = np.exp(evidence, out=evidence)
    odds /= np.einsum("ct->c", odds)[:, None]  # `sum` is slow on short rows
    return odds


def relate_topics(
    clauses: Shards[Clauses], word_odds: np.ndarray, priors: np.ndarray, seeds: np.ndarray, names: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Which topics speak of which aspects, judged by where the seeds turn up when the model cannot see them.

    seeds, names: (words, aspects) masks of each aspect's seeds, and of the seed that is its name, if one is.
    Returns P(aspect | topic), and how far a clause about the row's aspect also speaks of the column's.
    """
    aspects = seeds.shape[1]
    hidden = word_odds * ~seeds.any(1, keepdims=True)
    counts, sizes, name_counts, name_sizes = clauses.total(_blind_counts, hidden, priors, names)

    # A free topic joins an aspect whose seeds are nearly as common there as at home: desserts join food.
    lift = np.log(_lift(counts, sizes)).T @ seeds / np.maximum(seeds.sum(0), 1)
    home = lift[:aspects].diagonal()
    claims = np.exp(ADOPTION_POWER * (lift - home)) * (home > 0)
    # A topic that two claim alike is neither's.
    rival = np.sort(np.c_[np.zeros(len(claims)), claims])[:, -2:-1]
    belonging = (claims - rival).clip(0) / (claims.max(1, keepdims=True) + ADOPTION_RATE**ADOPTION_POWER)
    belonging[:aspects] = np.eye(aspects)

    # An aspect also listens to another's clauses if its name is at home there but its other seeds are not:
    # "service" is said of the staff, though its fellow seeds are "food" and "buffet".
    by_name = _at_home(_lift(name_counts, name_sizes)[:, :aspects].T)
    overlap = (by_name - _at_home(np.exp(lift[:aspects]))).clip(0) ** OVERLAP_POWER * (1 - np.eye(aspects))
    return belonging, overlap + np.diag(1 / (1 + overlap.max(0)))


def _at_home(lift: np.ndarray) -> np.ndarray:
    """(topics, aspects) from 0, where a word is no commoner than at large, to 1 where it is commonest."""
    excess = (lift - 1).clip(0)
    return excess / excess.max(0).clip(1)


def _lift(counts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """How much commoner each row's word is in each topic than at large."""
    shares = sizes / np.maximum(sizes.sum(-1, keepdims=True), 1)
    return (counts + 1) / (counts.sum(1, keepdims=True) * shares + 1)


def _expect(
    clauses: Clauses, word_odds: np.ndarray, priors: np.ndarray, seed_odds: float
) -> tuple[np.ndarray, np.ndarray]:
    shares = posterior(clauses.words @ word_odds + priors, clauses.hits, seed_odds)
    return (clauses.words.T @ shares).astype(float), shares.sum(0, float)


def _blind_counts(
    clauses: Clauses, word_odds: np.ndarray, priors: np.ndarray, names: np.ndarray
) -> tuple[np.ndarray, ...]:
    shares = posterior(clauses.words @ word_odds + priors, clauses.hits, 0).astype(float)
    seeded = clauses.hits > 0
    alone = seeded.sum(1, keepdims=True) == seeded  # "food and service" does not make them alike
    return (
        clauses.words.T @ shares,
        shares.sum(0),
        (clauses.words @ names * alone).T @ shares,
        alone.T @ shares,
    )
