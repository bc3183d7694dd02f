"""The first three tests are Andy Dolphin's own worked examples."""

import math

import numpy as np
import pytest

from pressbox.engine.league import Site
from pressbox.engine.models.dolphin import Dolphin, lean
from pressbox.engine.ratings import Rating
from pressbox.engine.replay import replay
from tests.making import game, season, team

PAIR = [team(1), team(2)]


def rated(overall, scoring=0.0, games=10):
    return Rating(overall, 1 / math.sqrt(games), 0, 0, 0, scoring)


def test_his_home_favorite_wins_65_1_percent():
    forecast = Dolphin(home=0.205, games_term=0).compare(rated(1.177), rated(0.993), Site.HOME)
    assert forecast.probability == pytest.approx(0.651, abs=0.0005)


def test_his_projected_score_is_75_1_to_70_4():
    forecast = Dolphin(scale=2.15).compare(rated(1.869, 3.657), rated(1.6, 3.385), Site.NEUTRAL)
    assert (forecast.score_a, forecast.score_b) == pytest.approx((75.1, 70.4), abs=0.05)


def test_his_ballpark_factor_multiplies_scores_by_1_35():
    plain, park = (Dolphin().forecasts(np.array([0.3]), 0, 3, b).only() for b in (0, 0.597))
    assert park.score_a / plain.score_a == pytest.approx(1.35, abs=0.005)
    assert park.score_b / plain.score_b == pytest.approx(1.35, abs=0.005)


def test_few_games_pull_the_chance_toward_even():
    # sqrt(1 + 1/2 + 1/2) = sqrt(2), and CP(1) = 0.8413
    forecast = Dolphin().compare(rated(math.sqrt(2), games=2), rated(0, games=2), Site.NEUTRAL)
    assert forecast.probability == pytest.approx(0.8413, abs=0.0001)


def test_offense_leans_by_his_t():
    assert lean(np.log([7.0]), math.log(2)) == pytest.approx([5 / 3])


def test_one_game_is_weighed_against_a_prior_worth_two():
    # m = 7 and 2, so G = 5/3. Minimizing (G - 2r)² + 2 × 2r² gives r = G/4.
    games = [game(1, 2, 1, 8, 28, neutral=True)]
    table = replay(Dolphin(scale=4), season(PAIR, games), None).trace.latest
    assert table[1].overall == pytest.approx(5 / 12, abs=0.001)


def test_a_recent_game_outweighs_an_old_one():
    games = [game(1, 2, 1, 28, 7, neutral=True), game(9, 2, 1, 7, 28, neutral=True)]
    assert replay(Dolphin(), season(PAIR, games), None).trace.latest[1].overall > 0.05


def test_a_high_scoring_ground_earns_a_ballpark_factor():
    games = [game(w, 2, 1, 40, 40) if w % 2 else game(w, 1, 2, 10, 10) for w in range(1, 9)]

    def totals(model):
        done = replay(model, season(PAIR, games), None)
        forecasts = [done.forecast(1, 2, site) for site in (Site.HOME, Site.NEUTRAL, Site.AWAY)]
        return [each.score_a + each.score_b for each in forecasts]

    at_home, neutral, away = totals(Dolphin(home=0, ballpark=1))
    assert at_home > neutral > away
    assert totals(Dolphin(home=0)) == pytest.approx([neutral] * 3)
