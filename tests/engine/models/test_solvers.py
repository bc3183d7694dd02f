"""The two fast solvers against the dense textbook formulas."""

import numpy as np
import pytest

from pressbox.engine.models.kalman import SMALLEST_BATCH, Kalman
from pressbox.engine.models.least_squares import fit
from pressbox.engine.models.roster import Matchups

TEAMS, GAMES = 40, 6 * SMALLEST_BATCH + 5


def problem(sign):
    random = np.random.default_rng(0)
    a = random.integers(TEAMS, size=GAMES)
    b = (a + random.integers(1, TEAMS, size=GAMES)) % TEAMS
    design = np.eye(TEAMS)[a] + sign * np.eye(TEAMS)[b]
    seen, weight = random.normal(size=GAMES), random.uniform(0.1, 1, GAMES)
    prior = random.normal(size=TEAMS)
    covariance = np.linalg.inv(design.T * weight @ design + 2 * np.eye(TEAMS))
    mean = covariance @ (design.T @ (weight * seen) + 2 * prior)
    return a, b, seen, weight, prior, mean, covariance


@pytest.mark.parametrize("sign", [1, -1])
def test_conjugate_gradients_solve_the_normal_equations(sign):
    a, b, seen, weight, prior, mean, _ = problem(sign)
    games = Matchups(a, b, np.zeros(GAMES), np.zeros(GAMES, bool))
    assert fit(games, sign, seen, weight, prior, 2, prior) == pytest.approx(mean, abs=0.005)


def test_the_filter_in_batches_gives_the_exact_posterior():
    a, b, seen, weight, prior, mean, covariance = problem(-1)
    kalman = Kalman(prior, np.full(TEAMS, 1 / 2))
    kalman.observe(a, b, seen, 1 / weight)
    assert kalman.mean == pytest.approx(mean, abs=1e-5)
    assert kalman.covariance == pytest.approx(covariance, abs=1e-5)
