"""Subjects: clusters of sentence vectors, grown from the words whose sentences are most alike."""

from __future__ import annotations

import numpy as np
import scipy

from ..core.arrays import unit

MIN_SENTENCES = 5
MIN_COHERENCE = 0.15  # the mean cosine between two sentences with the word
SAME = 0.72  # the cosine from which two centres are one subject
NEAR = 0.45  # and from which a sentence belongs to a centre
ANCHOR_PULL = 0.05  # added to the cosine of a sentence that holds the subject's own word
VERDICT = 0.5
MOST_SUBJECTS, ROUNDS = 400, 5


def find_subjects(vectors: np.ndarray, anchors: scipy.sparse.csc_array, verdicts: np.ndarray) -> np.ndarray:
    """(sentences,) the subject of each, or -1. `anchors` marks the words and pairs that each holds."""
    counts, sums = anchors.sum(0), anchors.T @ vectors
    coherence = ((sums**2).sum(1) - counts) / (counts * (counts - 1)).clip(1)
    usable = np.flatnonzero((counts >= MIN_SENTENCES) & (coherence > MIN_COHERENCE))
    order = usable[np.argsort(-(counts[usable] ** 0.5) * coherence[usable] ** 1.5, kind="stable")]
    leaders = _leaders(unit(sums[order]))
    centres = unit(sums[order[leaders]])
    pulls = anchors[:, order[leaders]].toarray() * np.float32(ANCHOR_PULL)
    subjects = np.full(len(vectors), -1)
    for _ in range(ROUNDS):
        if not len(centres):
            return np.full(len(vectors), -1)
        subjects = _nearest(vectors @ centres.T + pulls)
        members = membership(subjects, len(centres))
        centres = unit(members.T @ vectors)
        large = np.flatnonzero(members.sum(0) >= MIN_SENTENCES)
        kept = large[_leaders(centres[large])]
        if len(kept):  # a subject that another took over hands it its word
            heirs = (centres[large] @ centres[kept].T).argmax(1)
            pulls = (pulls[:, large] @ membership(heirs, len(kept))).clip(0, ANCHOR_PULL)
        centres = centres[kept]
    if not len(centres):
        return np.full(len(vectors), -1)
    subjects = _nearest(vectors @ centres.T + pulls)
    is_verdict = (centres @ verdicts.T).max(1) > VERDICT
    return np.where(is_verdict[subjects], -1, subjects)


def membership(subjects: np.ndarray, count: int) -> scipy.sparse.csr_array:
    rows = np.flatnonzero(subjects >= 0)
    return scipy.sparse.csr_array(
        (np.ones(len(rows), np.float32), (rows, subjects[rows])), (len(subjects), count)
    )


def _nearest(likeness: np.ndarray) -> np.ndarray:
    return np.where(likeness.max(1) > NEAR, likeness.argmax(1), -1)


def _leaders(centres: np.ndarray) -> list[int]:
    """Those that are unlike every earlier leader."""
    leaders: list[int] = []
    free = np.ones(len(centres), bool)
    while free.any() and len(leaders) < MOST_SUBJECTS:
        leaders.append(int(free.argmax()))
        free &= centres @ centres[leaders[-1]] < SAME
        free[leaders[-1]] = False
    return leaders
