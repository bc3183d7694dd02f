import itertools

import numpy as np
import pytest

from pressbox.engine.playoffs.search import Conditions, OutOfSteps, Search

COLUMNS = 8
EVERY_RESULT = np.array(list(itertools.product((1.0, -1.0), repeat=COLUMNS))).T


def conditions(seed):
    """Whole numbers, so that many rows hold with nothing to spare."""
    rng = np.random.default_rng(seed)
    slopes = rng.integers(-3, 4, (14, COLUMNS)) * (rng.random((14, COLUMNS)) < 0.5) * 1.0
    owners = np.sort(rng.integers(0, 10, 14))
    middle = rng.integers(-7, 2, 14) * 1.0
    return Conditions(middle, slopes, owners, np.arange(COLUMNS), np.zeros(COLUMNS))


def satisfied(problem, results):
    holds = problem.middle[:, None] + problem.slopes @ results >= 0
    return sum(holds[problem.owners == owner].any(axis=0) for owner in range(10))


def test_it_finds_results_exactly_when_trying_them_all_does():
    for seed in range(300):
        problem = conditions(seed)
        most = satisfied(problem, EVERY_RESULT).max()
        assert Search(1000).satisfy(problem, most + 1) is None
        found = Search(1000).satisfy(problem, most)
        completions = np.where(found[:, None] == 0, EVERY_RESULT, found[:, None])
        assert satisfied(problem, completions).min() == most


def test_running_out_of_steps_is_not_taken_for_a_proof():
    with pytest.raises(OutOfSteps):
        Search(0).satisfy(conditions(0), 1)
