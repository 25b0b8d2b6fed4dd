"""How far the seeds bear out each word, so that an aspect grows only where they are used."""

import numpy as np

from ..core.arrays import count_matrix, ratio, sum_within
from ..core.keys import KeyIndex
from ..core.shards import Shards
from ..text.batch import Batch
from ..text.stem_counts import content_columns
from .seeds import Seeds

OWN_OPINION = 2.0  # how much commoner an opinion word must be beside an aspect's seeds than elsewhere


def seed_support(
    texts: Shards[Batch], seeds: Seeds, index: KeyIndex, opinions: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """(words, aspects) the share of each word's reviews that hold a seed, and each aspect's share of all.

    `opinions` marks the opinion words. Those that suit any aspect, such as "great", have no support.
    """
    by_review, by_clause = texts.total(_count_company, seeds, index)
    support = np.nan_to_num(ratio((by_review[:-1, :-1] - 1).clip(0), by_review[:-1, -1:]))
    lift = ratio(
        by_clause[:-1, :-1] + 1, by_clause[:-1, -1:] * by_clause[-1, :-1] / max(by_clause[-1, -1], 1) + 1
    )
    rival = np.sort(np.c_[np.ones(len(lift)), lift])[:, -2:-1]
    is_general = opinions[:, None] & (lift < OWN_OPINION * rival.clip(1))
    return support * ~is_general, by_review[-1, :-1] / max(by_review[-1, -1], 1)


def _count_company(text: Batch, seeds: Seeds, index: KeyIndex) -> tuple[np.ndarray, ...]:
    """For reviews and for clauses: those that hold each word and each aspect's seeds. The last row is for
    any word, and the last column for any seed or none."""
    columns, hits = content_columns(text, index), (seeds.find(text)[0] > 0).astype(np.float32)
    counts = []
    for bounds, seeded in (
        (text.review_bounds, sum_within(hits, text.review_clauses)),
        (text.clause_bounds, hits),
    ):
        seeded = np.c_[seeded > 0, np.ones(len(seeded))]
        counts.append(np.vstack([(count_matrix(columns, bounds, len(index)).T > 0) @ seeded, seeded.sum(0)]))
    return tuple(counts)
