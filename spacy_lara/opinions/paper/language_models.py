"""The mathematics of García-Moya, Anaya-Sánchez and Berlanga-Llavori (2012), on numbered words."""

from __future__ import annotations

import numpy as np
import scipy

from ..pairs import WINDOW, near_pairs

KERNEL_WIDTH = 0.6  # σ
OWN_SHARE = 0.8  # λ
EM_STEPS = 50
SEED_BLOCK = 128


def count_windows(words: np.ndarray, sentences: np.ndarray, size: int) -> scipy.sparse.csr_matrix:
    """How many contexts hold both words. A context may overhang its sentence, so each word is in five."""
    first, second = (np.append(side, np.arange(len(words))) for side in near_pairs(sentences))
    contexts = WINDOW - np.abs(first - second)
    return scipy.sparse.csr_matrix((contexts, (words[first], words[second])), (size, size))


def translation_model(windows: scipy.sparse.csr_matrix) -> scipy.sparse.csr_matrix:
    """Section 2.1: entry (i, j) is p(w_i | w_j)."""
    model = windows.astype(float)
    model.data /= np.bincount(model.indices, model.data)[model.indices]
    return model


def opinion_model(translation: scipy.sparse.csr_matrix, seeds: np.ndarray) -> np.ndarray:
    """Section 2.2: Q(w), the mean Gaussian kernel of the geodesic distance to each seed's contexts."""
    roots = translation.sqrt().T.tocsr()
    total = np.zeros(roots.shape[0])
    for first in range(0, len(seeds), SEED_BLOCK):
        overlaps = roots @ roots[seeds[first : first + SEED_BLOCK]].T.toarray()
        distances = 2 * np.arccos(overlaps.clip(max=1))
        total += np.exp(-0.5 * (distances / KERNEL_WIDTH) ** 2).sum(axis=1)
    return total / len(seeds) if len(seeds) else total + 1


def term_model(translation: scipy.sparse.csr_matrix, opinion: np.ndarray, steps: int) -> np.ndarray:
    """Equation 1, up to its scale: Tᵏ Q, without ever forming Tᵏ."""
    for _ in range(steps):
        opinion = translation @ opinion
    return opinion


def refine(model: np.ndarray, background: np.ndarray, documents: np.ndarray) -> np.ndarray:
    """Section 2.3: P′ by EM. The words of each document form one distribution."""
    model = model + np.finfo(float).eps  # a document may hold only stop words
    odds = background * (1 - OWN_SHARE) / OWN_SHARE
    refined = model / np.bincount(documents, model)[documents]
    for _ in range(EM_STEPS):
        refined = model * refined / (refined + odds)
        refined /= np.bincount(documents, refined)[documents]
    return refined


def sequence_scores(values: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """P*(s): the geometric mean of the first `lengths` values of each row."""
    return np.where(np.arange(values.shape[1]) < lengths[:, None], values, 1).prod(axis=1) ** (1 / lengths)


def rank_sentiments(
    translation: scipy.sparse.csr_matrix, opinion: np.ndarray, term: np.ndarray
) -> np.ndarray:
    """Section 2.1: the other words in the contexts of a term's words, by falling R(w)."""
    product = translation[term[0]]
    for word in term[1:]:
        product = product.multiply(translation[word])
    scores = product.data ** (1 / len(term)) * opinion[product.indices]
    ranked = product.indices[np.lexsort((product.indices, -scores.astype(np.float32)))]
    return ranked[~np.isin(ranked, term)]
