import math
from dataclasses import astuple

import numpy as np
import pytest

from pressbox.engine.evaluation.calibration import bands
from pressbox.engine.evaluation.diagnostics import margin_residuals
from pressbox.engine.evaluation.graded import Graded
from pressbox.engine.evaluation.scores import difference, scores


def graded(chances, projected=(10, 3), margins=(7, -4)):
    totals = [[40, 40], [30, 54], [42, 42]]
    return Graded(*np.array([chances, projected, totals[0], margins, *totals[1:]], float))


def test_scores_match_sums_worked_by_hand():
    expected = 2, 0.5, -math.log(0.8 * 0.4) / 2, (0.04 + 0.36) / 2, 5, 12, 12
    assert astuple(scores(graded([0.8, 0.6]))) == pytest.approx(expected)


def test_a_toss_up_is_half_right():
    assert scores(graded([0.5, 0.1])).accuracy == 0.75


def test_a_difference_is_paired_game_by_game():
    # Errors of 3 and 7 against 1 and 3: differences 2 and 4, with a standard error of 1.
    gap = difference(graded([0.8, 0.6]), graded([0.8, 0.6], projected=(8, -1)))
    assert astuple(gap.margin_error) == pytest.approx((3, 1.04, 4.96), abs=0.001)
    assert gap.margin_error.beyond_luck
    assert not gap.log_loss.beyond_luck


def test_one_band_has_the_published_wilson_interval():
    # Newcombe (1998), 81 of 263.
    (band,) = bands(np.full(263, 0.38), np.arange(263) < 81)
    assert (band.low, band.high, band.games) == (0.3, 0.4, 263)
    assert band.interval == pytest.approx((0.2553, 0.3662), abs=0.0001)
    assert not band.agrees


def test_true_chances_pass_every_band_about_19_times_in_20():
    random = np.random.default_rng(0)
    chances = random.uniform(size=(400, 2000))
    won = random.uniform(size=chances.shape) < chances
    passed = [all(band.agrees for band in bands(*pair)) for pair in zip(chances, won, strict=True)]
    assert 0.92 < np.mean(passed) < 0.98


def test_residuals_are_split_by_mismatch_and_seen_from_the_favorite():
    residuals = margin_residuals(graded([0.6, 0.05], projected=(6, -20), margins=(7, -27)))
    assert residuals.deviation == 5  # sqrt((1 + 49) / 2)
    assert (residuals.close.tolist(), residuals.mismatches.tolist()) == ([0.2], [1.4])
