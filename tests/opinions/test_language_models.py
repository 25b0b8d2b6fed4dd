"""The paper's formulas against naive dense versions."""

import tracemalloc

import numpy as np
import pytest

from spacy_lara.opinions.paper import language_models as models

SIZE = 12
WORDS = np.random.default_rng(0).permutation(np.arange(60) % SIZE)
SENTENCES = np.arange(60) // 7
OPINION = np.random.default_rng(1).random(SIZE)


@pytest.fixture(scope="module")
def translation():
    return models.translation_model(models.count_windows(WORDS, SENTENCES, SIZE))


def test_translation_model_counts_five_word_contexts(translation):
    counts = np.zeros((SIZE, SIZE))
    for sentence in np.unique(SENTENCES):
        words = WORDS[np.flatnonzero(sentence == SENTENCES)]
        for start in range(-4, len(words)):
            context = np.bincount(words[max(start, 0) : start + 5], minlength=SIZE)
            counts += np.outer(context, context)
    np.testing.assert_allclose(translation.toarray(), counts / counts.sum(axis=0))


def test_opinion_model_is_the_mean_geodesic_kernel(translation, monkeypatch):
    monkeypatch.setattr(models, "SEED_BLOCK", 2)
    seeds, g = np.array([1, 4, 9]), translation.toarray().T
    distances = np.array([[2 * np.arccos(min(np.sqrt(w * g[u]).sum(), 1)) for u in seeds] for w in g])
    expected = np.exp(-0.5 * distances**2 / models.KERNEL_WIDTH**2).mean(axis=1)
    np.testing.assert_allclose(models.opinion_model(translation, seeds), expected)


def test_term_model_is_a_matrix_power(translation):
    expected = np.linalg.matrix_power(translation.toarray(), 3) @ OPINION
    np.testing.assert_allclose(models.term_model(translation, OPINION, 3), expected)


def test_refinement_recovers_each_documents_planted_model():
    planted, background = np.array([0.7, 0.2, 0.1, 0.4, 0.6]), np.array([0.1, 0.1, 0.8, 0.9, 0.1])
    mixture = models.OWN_SHARE * planted + (1 - models.OWN_SHARE) * background
    refined = models.refine(5 * mixture, background, np.array([0, 0, 0, 1, 1]))
    np.testing.assert_allclose(refined, planted, atol=1e-6)


def test_sequence_scores_are_geometric_means():
    values = np.array([[0.1, 0.4, 0.9]] * 2)
    np.testing.assert_allclose(models.sequence_scores(values, np.array([1, 2])), [0.1, 0.2])


def test_sentiments_are_ranked_by_r(translation):
    dense = translation.toarray()
    r = np.sqrt(dense[2] * dense[5]) * OPINION
    expected = [w for w in np.argsort(-r) if r[w] and w not in (2, 5)]
    assert models.rank_sentiments(translation, OPINION, np.array([2, 5])).tolist() == expected


def test_a_large_vocabulary_makes_no_dense_matrix():
    words = np.random.default_rng(0).permutation(np.arange(100_000) % 50_000)
    tracemalloc.start()
    translation = models.translation_model(models.count_windows(words, np.arange(len(words)) // 10, 50_000))
    models.term_model(translation, models.opinion_model(translation, np.arange(200)), 20)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 400e6  # V × V would take 20 GB
