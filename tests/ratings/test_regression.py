import numpy as np
import pytest
from scipy import optimize, sparse

from spacy_lara.core.ridge import Problem, fit_ridge
from spacy_lara.core.shards import Shards
from spacy_lara.ratings.paper.regression import fit_regression, map_weights, posterior_covariance


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_ridge_over_shards_matches_the_closed_form(rng):
    features, targets, weights = rng.random((60, 8)), rng.normal(size=(60, 2)), rng.random((60, 2)) > 0.2
    shards = [
        Problem(sparse.csr_array(features[part]), targets[part], weights[part])
        for part in np.split(np.arange(60), [25])
    ]
    beta, intercepts = fit_ridge(Shards(shards), penalty=0.5, steps=20)
    for column in range(2):
        rows = np.c_[features, np.ones(60)][weights[:, column]]
        exact = np.linalg.solve(
            rows.T @ rows + np.diag([0.5] * 8 + [0]), rows.T @ targets[weights[:, column], column]
        )
        np.testing.assert_allclose([*beta[:, column], intercepts[column]], exact, atol=1e-4)


def test_map_weights_match_a_general_optimiser(rng):
    mu, root = np.array([0.5, 0.3, 0.15, 0.05]), rng.normal(0, 0.05, (4, 4))
    sigma, ratings, stars = root @ root.T + 0.01 * np.eye(4), rng.random((20, 4)), rng.random(20)
    found = map_weights(ratings, stars, mu, sigma, 0.01)
    assert (found == 0).any()  # the bounds are in play
    for s, r, alpha in zip(ratings, stars, found, strict=True):
        best = optimize.minimize(
            lambda a, s=s, r=r: (r - a @ s) ** 2 / 0.02 + (a - mu) @ np.linalg.solve(sigma, a - mu) / 2,
            mu,
            bounds=[(0, 1)] * 4,
            constraints={"type": "eq", "fun": lambda a: a.sum() - 1},
            tol=1e-12,
        )
        np.testing.assert_allclose(alpha, best.x, atol=1e-3)


def test_posterior_covariance_is_the_mean_inverse_precision(rng):
    sigma, ratings = np.diag([0.01, 0.02, 0.03]), rng.random((5, 3))
    naive = [
        np.linalg.inv(np.linalg.inv(sigma) + np.outer(s - s.mean(), s - s.mean()) / 0.1) for s in ratings
    ]
    np.testing.assert_allclose(posterior_covariance(ratings, sigma, 0.1), np.mean(naive, 0))


def test_em_recovers_planted_polarities_and_keeps_sigma_alive(rng):
    beta, frequencies = rng.normal(0, 0.5, (12, 3)), rng.dirichlet(np.full(12, 0.3), (1500, 3))
    ratings = 0.5 + np.einsum("daw,wa->da", frequencies, beta)
    stars = (rng.dirichlet([30, 30, 30], 1500) * ratings).sum(1) + rng.normal(0, 0.05, 1500)
    theta = fit_regression(sparse.csr_array(frequencies.reshape(-1, 12)), stars, 3)
    for aspect in range(3):
        assert np.corrcoef(theta.beta[:, aspect], beta[:, aspect])[0, 1] > 0.98
    assert theta.noise == pytest.approx(0.05**2, rel=0.4)
    assert np.diag(theta.sigma).min() > 1e-3


@pytest.mark.parametrize(
    ("limit", "warned"), [(None, ""), ("MAX_ROUNDS", "EM"), ("MAX_STEPS", "solver for β")]
)
def test_a_solver_that_stops_at_its_limit_says_so(rng, monkeypatch, caplog, limit, warned):
    if limit:
        monkeypatch.setattr(f"spacy_lara.ratings.paper.regression.{limit}", 2)
    fit_regression(sparse.csr_array(rng.dirichlet(np.full(12, 0.3), 600)), rng.random(200), 3)
    assert f"{warned} did not converge" in caplog.text if limit else not caplog.text


def test_the_stars_do_not_tell_a_constant_of_one_aspect_from_anothers(rng):
    """Why the correlation across aspects swings: only the prior on β settles each aspect's level."""
    frequencies, stars = rng.dirichlet(np.full(12, 0.3), (200, 3)), rng.random(200)
    theta = fit_regression(sparse.csr_array(frequencies.reshape(-1, 12)), stars, 3)
    shifted = theta.beta + [1 / theta.mu[0], -1 / theta.mu[1], 0]
    np.testing.assert_allclose(
        *(np.einsum("daw,wa,a->d", frequencies, beta, theta.mu) for beta in (theta.beta, shifted)), atol=1e-6
    )
