import pytest

from pressbox.engine.league import Site
from pressbox.engine.models.elo import Elo
from pressbox.engine.replay import replay
from tests.making import game, season, team

PAIR = [team(1), team(2)]


def rating(model, games, teams=PAIR, before=None):
    return replay(model, season(teams, games), before).trace.latest[1].overall


def test_a_400_point_gap_is_ten_to_one():
    done = replay(Elo(division_step=400), season([team(1, division=3), team(2)], []), None)
    assert done.forecast(1, 2, Site.NEUTRAL).probability == pytest.approx(10 / 11)


def test_a_first_win_between_equals_is_worth_half_of_k_boosted():
    assert rating(Elo(), [game(1, 2, 1, 0, 7, neutral=True)]) == pytest.approx(1500 + 74 * 1.6)


def test_a_tie_at_home_costs_the_home_edge():
    # E = 1 / (1 + 10^(-30/400)) = 0.54307
    expected = 1500 - 148 * 1.6 * 0.04307
    assert rating(Elo(), [game(1, 2, 1, 0, 0)]) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(("ties", "boost"), [(1, 1.4), (2, 1.2), (3, 1), (4, 1)])
def test_the_boost_fades_over_three_games(ties, boost):
    games = [game(week + 1, 2, 1, 7, 7, neutral=True) for week in range(ties)]
    games.append(game(9, 2, 1, 0, 7, neutral=True))
    assert rating(Elo(), games) == pytest.approx(1500 + 74 * boost)


@pytest.mark.parametrize(("points", "times"), [(6, 1.97296), (60, 2.5)])  # 1 + ln(7) / 2
def test_margin_weight_multiplies_the_move_up_to_a_limit(points, times):
    games = [game(1, 2, 1, 0, points, neutral=True)]
    assert rating(Elo(margin_weight=0.5), games) == pytest.approx(1500 + 118.4 * times, abs=0.01)


def test_a_game_against_an_outsider_is_skipped_but_forecast():
    visit = game(1, 2, 1, 0, 70)
    trace = replay(Elo(), season([team(1), team(2, state="PA")], [visit]), None).trace
    assert trace.latest[1].overall == 1500
    assert 2 not in trace.latest
    assert trace.step(visit.id, 1) is None
    assert trace.forecast(visit.id).probability == pytest.approx(0.54307, abs=1e-5)


def test_carryover_is_applied_once_after_a_gap_toward_the_new_division():
    won = season(PAIR, [game(1, 2, 1, 0, 7, neutral=True, year=2020)], 2020)
    idle = replay(Elo(), season(PAIR, [], 2021), replay(Elo(), won, None).carry)
    opening = rating(Elo(), [], [team(1, division=2)], idle.carry)
    assert opening == pytest.approx(1780 + 0.85 * (1618.4 - 1780))
