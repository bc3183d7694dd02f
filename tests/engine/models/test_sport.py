"""The default model finds a sport's scale, home edge and ties by itself."""

import math
from dataclasses import replace
from statistics import NormalDist

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.engine.evaluation.backtest import backtest
from pressbox.engine.league import Site
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.models.pressbox import Pressbox
from pressbox.engine.ratings import Rating, Sport
from pressbox.engine.replay import replay, replay_all
from tests.engine.models.sports import SPORTS, generated
from tests.making import game, season, team

MODEL = Pressbox()
LEAGUES = {name: generated(rules) for name, rules in SPORTS.items()}


@pytest.mark.parametrize("name", SPORTS)
def test_the_scale_and_home_edge_are_found(name):
    rules = SPORTS[name]
    *_, (_, done) = replay_all(MODEL, LEAGUES[name])
    belief = done.belief()
    assert belief.noise == pytest.approx(rules.noise, rel=0.2)
    assert belief.home == pytest.approx(rules.home, abs=0.1 * rules.noise)


@pytest.mark.parametrize("name", SPORTS)
def test_a_second_season_keeps_up_with_the_best_model_and_is_calibrated(name):
    first, *others = backtest(list(MODELS.values()), LEAGUES[name], 2025, 2025).reports
    assert first.overall.log_loss < min(other.overall.log_loss for other in others) + 0.01
    assert first.overall.margin_error < 1.1 * SPORTS[name].noise
    assert all(band.agrees for band in first.calibration)


@pytest.mark.parametrize("name", SPORTS)
def test_the_first_day_is_near_even_and_the_second_has_the_sports_scores(name):
    played = LEAGUES[name][0]
    trace = replay(MODEL, played, None).trace
    forecasts = [trace.forecast(each.id) for each in played.games]
    assert all(0.5 < each.probability < 0.55 for each in forecasts[:20])
    totals = [each.score_a + each.score_b for each in forecasts[20:40]]
    assert np.mean(totals) == pytest.approx(SPORTS[name].total, rel=0.3)
    assert all(trace.tables[0].little_known(id) for id in played.teams)


@pytest.mark.parametrize("name", SPORTS)
def test_as_many_ties_are_forecast_as_happen(name):
    *_, (played, done) = replay_all(MODEL, LEAGUES[name])
    expected = sum(done.trace.forecast(each.id).tie for each in played.games)
    assert expected == pytest.approx(sum(not each.margin for each in played.games), rel=0.25)


def test_where_results_are_pure_luck_the_chances_close_in_on_even():
    luck = generated(replace(SPORTS["baseball"], spread=0, home=0), days=40)
    (report,) = backtest([MODEL], luck, 2025, 2025).reports
    assert report.overall.log_loss < math.log(2) + 0.02
    *_, (_, done) = replay_all(MODEL, luck)
    assert done.trace.latest.sport.confidence < 0.8


def test_a_tie_draws_two_teams_together():
    pair = [team(1), team(2)]
    games = [game(1, 2, 1, 0, 3, neutral=True), game(2, 2, 1, 1, 1, neutral=True)]
    tables = replay(MODEL, season(pair, games), None).trace.tables
    assert 0 < tables[2][1].overall < 0.75 * tables[1][1].overall


@given(
    lead=st.floats(-150, 150),
    doubt=st.floats(0, 100),
    scale=st.sampled_from([0.1, 1, 5]),
    usual_gap=st.sampled_from([5, 25, np.inf]),
    site=st.sampled_from(Site),
)
def test_a_margin_is_the_size_that_its_chance_implies(lead, doubt, scale, usual_gap, site):
    """In football's points, 60% is 3 to 8 points and 84% is 12 to 30, however little is known."""
    sport = Sport(scale, 2 * scale, usual_gap=usual_gap * scale)
    a, b = (
        Rating(overall, doubt * scale, overall, overall, 0, 23 * scale, sport)
        for overall in (lead * scale, 0)
    )
    forecast = MODEL.compare(a, b, site)
    z = NormalDist().inv_cdf(forecast.probability)
    assert np.sign(forecast.margin) == np.sign(z)
    assert min(12 * abs(z), 30) <= abs(forecast.margin) / scale <= 30 * abs(z) + 1e-6


def test_a_first_season_never_shows_a_near_even_chance_beside_a_rout():
    teams = [team(id, division=id) for id in range(1, 8)] + [team(8)]
    done = replay(MODEL, season(teams, [game(1, 2, 1, 0, 49), game(1, 4, 3, 35, 14)]), None)
    forecasts = [done.forecast(a, b, Site.HOME) for a in range(1, 9) for b in range(1, a)]
    close = [abs(each.margin) for each in forecasts if 0.4 <= each.probability <= 0.6]
    assert 0 < max(close) < 9
