"""Clusters of terms that are said next to the same words."""

import numpy as np
import scipy

from ..core.arrays import unit

GROUPED = 80  # the best terms form the groups, and the rest may join them
CLUSTER_DISTANCE = 0.7  # cosine
JOINING_SIMILARITY = 0.15


def term_vectors(cooccurrences: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Square roots of each term's context shares, centred. A word that suits all terms counts little."""
    shares = cooccurrences / (cooccurrences.sum(axis=1, keepdims=True) + 1e-12)
    spread = scipy.special.entr(shares[:GROUPED] / (shares[:GROUPED].sum(axis=0) + 1e-12)).sum(axis=0)
    specificity = (np.log(len(shares[:GROUPED])) - spread).clip(0, 1.5) ** 1.5
    vectors = unit(np.sqrt(shares) * specificity * weights)
    return unit(vectors - vectors[:GROUPED].mean(axis=0)) * vectors.any(axis=1, keepdims=True)


def with_meanings(vectors: np.ndarray, encoded: np.ndarray) -> np.ndarray:
    """Contexts know this corpus, and an encoder knows that a menu is no dessert. They count equally."""
    return unit(np.c_[vectors, unit(encoded - encoded.mean(axis=0))])


def group_terms(
    vectors: np.ndarray, weights: np.ndarray, is_price: np.ndarray, count: int
) -> list[np.ndarray]:
    """Cluster finely, choose heavy clusters that differ from each other, and let every term join its nearest.

    Prices get a group outright: every domain has them, but too few words for them to make a heavy cluster.
    """
    is_price = is_price & is_price[:GROUPED].any() & (count > 2)
    pool = np.flatnonzero(~is_price[:GROUPED])
    members = np.zeros((0, len(vectors)), bool)
    if len(pool):
        members = clusters(vectors, pool)
        members = members[choose(vectors, weights, members, count - is_price.any())]
    similarity = unit(members * weights @ vectors) @ vectors.T
    # A cluster's best term stays in it, so that no group is left empty.
    similarity[np.arange(len(members)), members.argmax(axis=1)] = 2
    nearest = (similarity == similarity.max(axis=0, initial=JOINING_SIMILARITY)) & ~is_price
    nearest &= nearest.cumsum(axis=0) == 1
    needed = np.where(np.arange(len(vectors)) < GROUPED, 1, 2) * JOINING_SIMILARITY
    return [np.flatnonzero(group) for group in [*nearest & (similarity >= needed), is_price] if group.any()]


def clusters(vectors: np.ndarray, pool: np.ndarray) -> np.ndarray:
    """(clusters, terms) which of the pool's terms each average-linkage cluster holds."""
    labels = np.zeros(len(vectors), int)
    labels[pool] = 1
    if len(pool) > 1:
        distances = (1 - vectors[pool] @ vectors[pool].T)[np.triu_indices(len(pool), 1)].clip(min=0)
        tree = scipy.cluster.hierarchy.average(distances)
        labels[pool] = scipy.cluster.hierarchy.fcluster(tree, CLUSTER_DISTANCE, "distance")
    return labels == np.arange(1, labels.max() + 1)[:, None]


def choose(vectors: np.ndarray, weights: np.ndarray, members: np.ndarray, count: int) -> list[int]:
    """Take the heaviest cluster again and again, discounting those that resemble one already taken."""
    centres = unit(members * weights @ vectors)
    masses = members @ weights * np.where(members.sum(axis=1) > 1, 1, 0.4)  # one term is a poor aspect
    covered, chosen = np.zeros(len(members)), []
    for _ in range(min(count, len(members))):
        best = int((masses * (1.001 - covered) ** 3).argmax())
        chosen.append(best)
        masses[best], covered = -1, np.maximum(covered, centres @ centres[best])
    return chosen
