"""The live chance, against sums worked by hand and games simulated drive by drive."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.drives import calibration
from pressbox.engine.live.chance import is_football, live_chance
from pressbox.engine.live.game_time import HALFTIME, KICKOFF, GameTime, Period
from pressbox.engine.ratings import Forecast

CHANCES = st.floats(1e-6, 1 - 1e-6)
TIMES = st.builds(GameTime, st.sampled_from(list(Period)[1:6]), st.none() | st.integers(0, 720))


@given(CHANCES)
def test_it_equals_the_forecast_at_kickoff(before):
    assert live_chance(before, 0, KICKOFF) == pytest.approx(before)


@pytest.mark.parametrize(
    ("before", "lead", "time", "expected"),
    [
        (0.5, 17, GameTime(Period.FOURTH, 720), 0.9772),  # Φ(1 / √¼) = Φ(2)
        (0.8413, 0, GameTime(Period.THIRD, 0), 0.6915),  # Φ(¼ / √¼) = Φ(0.5)
        (0.97725, -17, HALFTIME, 0.5),  # the favorite is expected to make up just that
        (0.8413, 0, GameTime(Period.SECOND), 0.7854),  # Φ(√(30 / 48))
        (0.8413, 0, GameTime(Period.FOURTH, 0), 0.6915),  # overtime counts as a quarter
    ],
)
def test_it_follows_sterns_formula(before, lead, time, expected):
    assert live_chance(before, lead, time) == pytest.approx(expected, abs=2e-4)


@given(CHANCES, st.integers(-60, 60), TIMES)
def test_the_two_teams_chances_make_one_and_points_never_hurt(before, lead, time):
    chance = live_chance(before, lead, time)
    assert chance + live_chance(1 - before, -lead, time) == pytest.approx(1)
    assert live_chance(before, lead + 1, time) >= chance


@pytest.mark.parametrize(("quarters", "widest"), [(range(1, 5), 0.04), (range(4, 5), 0.06)])
def test_it_is_calibrated_on_simulated_games(quarters, widest):
    for each in calibration(100_000, seed=2, quarters=quarters):
        assert each.reports > 500
        assert each.happened == pytest.approx(each.said, abs=widest)


@pytest.mark.parametrize("spread", [10.0, 28.0])
def test_the_simulated_games_would_show_up_a_wrong_spread(monkeypatch, spread):
    monkeypatch.setattr("pressbox.engine.live.chance.SPREAD", spread)
    assert max(abs(each.said - each.happened) for each in calibration(40_000, seed=2)) > 0.04


def test_other_sports_get_no_live_chance():
    assert is_football(Forecast(0.8, 31, 17))
    assert not is_football(Forecast(0.8, 2.4, 0.9))
    assert not is_football(Forecast(0.8, 61, 49))
