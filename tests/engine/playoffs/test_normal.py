import numpy as np
import pytest
from scipy.special import ndtr, ndtri

from pressbox.engine.playoffs.normal import chance_below, quantile

VALUES = np.random.default_rng(1).uniform(-35, 5, 2000)


def test_chances_agree_with_scipy_far_into_the_tail():
    assert chance_below(VALUES) == pytest.approx(ndtr(VALUES), rel=1e-5, abs=0)


def test_quantiles_agree_with_scipy_far_into_the_tail():
    chances = ndtr(VALUES)
    assert quantile(chances) == pytest.approx(ndtri(chances), abs=1e-4)


@pytest.mark.filterwarnings("error")
def test_a_certainty_has_a_finite_quantile():
    lowest, highest = quantile(np.array([0.0, 1.0]))
    assert -40 < lowest < -30
    assert 6 < highest < 10
