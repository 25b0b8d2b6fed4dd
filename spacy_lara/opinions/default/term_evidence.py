"""Rank terms by how reviewers use them: as the subject of an opinion, a sentence or a copula."""

import numpy as np

from ...core.tally import Tally, take
from ...text.batch import Batch
from ...text.phrases import MAX_TERM_WORDS, ending_keys
from ..vocabulary import Vocabulary
from .grammar import Parse
from .learnt_roles import is_role, neighbours

MIN_COUNT = 2
FEW_TERMS = 30  # where fewer recur, as in a single review, one opinion makes a term
SURPRISE_RANGE = 0.2, 3.0
OPINION_FLOOR = 0.01  # per occurrence, so that frequency decides in a language with no opinion words


def count_evidence(shard: tuple[Batch, Parse]) -> Tally:
    """For each ending of a mention: its occurrences, those that fill the mention and those that open a
    clause, then the reviews that pair it with an opinion word and those that put a copula after it."""
    text, found = shard
    mention, place = np.nonzero((found.ends - found.starts)[:, None] > np.arange(MAX_TERM_WORDS))
    keys, lasts = ending_keys(text, found.ends)[mention, place], found.ends[mention] - 1
    starts = lasts - place
    before, after = neighbours(found.roles, text)
    opens = is_role(before, ":,|&")
    opens = opens[starts] | is_role(before[starts], "d") & opens[starts - 1]
    opined = np.isin(mention, found.mention[~is_role(found.roles[found.opinion], "J")])
    in_review = keys + text.review_bounds.searchsorted(starts, "right").astype(np.uint64)

    def once_per_review(marked: np.ndarray) -> np.ndarray:
        rows = np.flatnonzero(marked)
        return np.bincount(rows[np.unique(in_review[rows], return_index=True)[1]], minlength=len(keys))

    fills, copula = starts == found.starts[mention], is_role(after[lasts], "ck")
    counts = np.c_[fills, opens, once_per_review(opined), once_per_review(copula)]
    return Tally.of(key=keys, counts=counts.astype(float))


def score_terms(evidence: Tally, vocabulary: Vocabulary) -> tuple[np.ndarray, np.ndarray]:
    """The candidates' keys and scores. A score grows about in proportion to the term's frequency."""
    words = vocabulary.words
    # Single letters are the debris of lost apostrophes.
    letters = words.keys[[row for row, form in enumerate(words.forms) if len(form) == 1 and form.isascii()]]
    rows = evidence.by_key()
    kept = rows["weight"] >= MIN_COUNT
    if kept.sum() < FEW_TERMS:
        kept |= rows["counts"][:, 2] > 0
    rows = take(rows, kept & ~np.isin(rows["key"], letters))
    keys, count, (fills, opens, opined, copula) = rows["key"], rows["weight"], rows["counts"].T
    # A phrase is in no list of word frequencies, and counts as most surprising.
    background = np.append(vocabulary.background(), 1e-12)[vocabulary.stems.find(keys)]
    surprise = np.log(count / vocabulary.counts.sum() / background).clip(*SURPRISE_RANGE)
    opined = opined + 0.5 + OPINION_FLOOR * count
    strength = opined * np.sqrt((opens + 0.5) * (opined + 0.5) / (count + 4)) * (copula + 0.5) ** 0.75
    return keys, (strength * surprise * ((fills + 1) / (count + 2)) ** 0.25) ** (1 / 2.25)
