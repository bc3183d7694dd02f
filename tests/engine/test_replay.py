"""What holds under every model."""

import itertools
import math
import pickle
import subprocess
import sys
from dataclasses import astuple, replace
from datetime import timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pressbox.engine.league import Site, Status
from pressbox.engine.models.catalog import MODELS, with_parameters
from pressbox.engine.models.parameters import ranges
from pressbox.engine.replay import replay, replay_all
from tests.making import game, season, team

TEAMS = [
    *(team(id, division=id) for id in range(1, 6)),
    team(6, "Six (club)"),
    team(7, state="PA"),
    team(8, state="KY"),
]
POINTS = st.integers(0, 90) | st.sampled_from([0, 999])
STATUSES = st.sampled_from([Status.FINAL] * 5 + [Status.FORFEIT, Status.CANCELED])


@pytest.fixture(params=MODELS, scope="module")
def model(request):
    return MODELS[request.param]


@st.composite
def leagues(draw):
    """Two untidy seasons: ties, mistyped scores, doubleheaders, outsiders and odd days."""
    seasons = []
    for year in (2024, 2025):
        games = []
        for _ in range(draw(st.integers(0, 12))):
            away, home = draw(st.lists(st.integers(1, 8), min_size=2, max_size=2, unique=True))
            week, scores = draw(st.sampled_from([1, 2, 3, 11])), (draw(POINTS), draw(POINTS))
            made = game(week, away, home, *scores, year=year, status=draw(STATUSES))
            games.append(replace(made, day=made.day + timedelta(draw(st.integers(0, 1)))))
        seasons.append(season(TEAMS, games, year))
    return seasons


def forecasts(model, seasons):
    return {
        each: forecast
        for played, done in replay_all(model, seasons)
        for each in played.games
        if (forecast := done.trace.forecast(each.id))
    }


@settings(max_examples=40)
@given(leagues(), st.data())
def test_changing_a_later_result_changes_no_earlier_forecast(model, seasons, data):
    """From one day on, results are rewritten and games struck off. That day's forecasts stand."""
    original = forecasts(model, seasons)
    played = [each for each in original if each.played]
    if not played:
        return
    cut = data.draw(st.sampled_from(played)).day

    def rewritten(each):
        if each.day < cut:
            return each
        status = each.status if each.day == cut else data.draw(STATUSES)
        scores = {"away_score": data.draw(POINTS), "home_score": data.draw(POINTS)}
        return replace(each, status=status, **scores)

    changed = [
        season(
            TEAMS,
            [rewritten(g) for g in each.games if g.day <= cut or data.draw(st.booleans())],
            each.year,
        )
        for each in seasons
    ]
    after = {each.id: forecast for each, forecast in forecasts(model, changed).items()}
    for each in played:
        if each.day <= cut:
            assert astuple(after[each.id]) == pytest.approx(astuple(original[each]), abs=1e-4)


@settings(max_examples=40)
@given(leagues(), st.data())
def test_any_allowed_parameters_give_scores_that_agree_with_the_favorite(model, seasons, data):
    values = {
        name: data.draw(st.sampled_from([getattr(model, name), span.low, span.high]))
        for name, span in ranges(model).items()
    }
    for forecast in forecasts(with_parameters(model.name, values), seasons).values():
        assert 0 < forecast.probability < 1
        assert 0 <= forecast.score_a < math.inf
        assert 0 <= forecast.score_b < math.inf
        assert np.sign(forecast.margin) == np.sign(forecast.probability - 0.5)


def test_a_step_runs_from_one_weeks_table_to_the_next_whatever_moved_it_between(model):
    games = [game(1, 2, 1, 7, 21), game(2, 3, 2, 0, 42), game(3, 4, 1, 14, 10), game(4, 4, 2, 3, 9)]
    trace = replay(model, season(TEAMS, games), None).trace
    for each in games[0], games[2]:
        step = trace.step(each.id, 1)
        assert step.before == trace.tables[each.week - 1][1].overall
        assert step.after == pytest.approx(trace.tables[each.week][1].overall)


def test_little_is_known_of_a_team_until_its_third_game_and_again_after_years_away(model):
    games = [game(week, 2 + week % 3, 1, 7, 21, year=2024) for week in range(1, 9)]
    done = replay(model, season(TEAMS, games, 2024), None)
    assert [done.trace.tables[week].little_known(1) for week in (0, 2, 3)] == [True, True, False]
    assert done.trace.latest.little_known(7)
    next_year, later = (
        replay(model, season(TEAMS, [], year), done.carry).trace.latest for year in (2025, 2027)
    )
    assert not next_year.little_known(1)
    assert next_year.little_known(2)
    assert later.little_known(1)


def test_an_earlier_result_does_change_a_later_forecast(model):
    def chance(points):
        games = [game(1, 2, 1, 14, points), game(2, 3, 1)]
        return replay(model, season(TEAMS, games), None).trace.forecast(games[1].id).probability

    assert chance(42) > chance(0)


@pytest.mark.parametrize("status", [Status.FORFEIT, Status.CANCELED, Status.SCHEDULED])
def test_a_game_not_settled_on_the_field_moves_no_rating(model, status):
    listed = game(1, 2, 1, 1, 0, status=status)
    other = game(2, 3, 4, 7, 6)
    trace = replay(model, season(TEAMS, [listed, other]), None).trace
    without = replay(model, season(TEAMS, [other]), None).trace
    assert trace.latest[1].overall == without.latest[1].overall
    assert trace.step(listed.id, 1) is None
    assert trace.forecast(listed.id) is not None


def test_a_game_between_outsiders_gets_no_forecast_and_starts_no_week(model):
    theirs = game(1, 7, 8, 50, 0)
    done = replay(model, season(TEAMS, [theirs]), None)
    assert done.trace.forecast(theirs.id) is None
    assert list(done.trace.tables) == [0]
    assert done.forecast(7, 8, Site.NEUTRAL).probability == 0.5
    assert 0 < done.forecast(1, 7, Site.HOME).probability < 1


def test_there_is_a_table_for_each_week_up_to_the_last_result(model):
    games = [game(1, 2, 1, 28, 0), game(3, 3, 1, 28, 0), game(5, 4, 1)]
    trace = replay(model, season(TEAMS, games), None).trace
    ratings = [table[1].overall for table in trace.tables.values()]
    assert list(trace.tables) == [0, 1, 2, 3]
    assert ratings[0] > ratings[1] == ratings[2] > ratings[3] == trace.latest[1].overall
    assert all(id in trace.latest for id in range(1, 7))


def test_schedule_strength_is_the_mean_rating_of_the_opponents_played(model):
    games = [game(1, 2, 1, 7, 21), game(2, 1, 3, 20, 3), game(3, 4, 1)]
    table = replay(model, season(TEAMS, games), None).trace.latest
    assert table[1].schedule == pytest.approx((table[2].overall + table[3].overall) / 2)
    assert math.isnan(table[4].schedule)


def test_a_shootout_credits_the_offense_and_a_stalemate_the_defense(model):
    games = [game(1, 2, 1, 49, 56), game(1, 4, 3, 3, 7)]
    table = replay(model, season(TEAMS, games), None).trace.latest
    assert table[1].offense > table[1].overall > table[1].defense
    assert table[3].offense < table[3].overall < table[3].defense


def test_two_games_in_a_day_step_from_the_morning_rating_to_the_evening_one(model):
    games = [game(1, 2, 1, 35, 0), game(1, 1, 3, 0, 35)]
    trace = replay(model, season(TEAMS, games), None).trace
    first, second = (trace.step(each.id, 1) for each in games)
    assert first.before == trace.tables[0][1].overall
    assert first.after == pytest.approx(second.before)
    assert second.after == pytest.approx(trace.latest[1].overall)
    assert first.performance < first.after < first.before
    assert trace.step(games[0].id, 5) is None


def test_a_scheduled_game_is_forecast_as_it_will_be_on_its_morning(model):
    opener, scheduled = game(1, 2, 1, 10, 30), game(2, 7, 1)
    final = replace(scheduled, status=Status.FINAL, away_score=0, home_score=3)
    ahead = replay(model, season(TEAMS, [opener, scheduled]), None)
    behind = replay(model, season(TEAMS, [opener, final]), None)
    assert ahead.trace.forecast(scheduled.id) == behind.trace.forecast(scheduled.id)
    assert ahead.trace.forecast(scheduled.id) == ahead.forecast(1, 7, Site.HOME)


def test_naming_the_teams_the_other_way_round_flips_the_forecast(model):
    done = replay(model, season(TEAMS, [game(1, 2, 1, 10, 30)]), None)
    flipped = done.forecast(2, 1, Site.AWAY).flipped()
    assert astuple(flipped) == pytest.approx(astuple(done.forecast(1, 2, Site.HOME)))


@pytest.mark.parametrize("points", [1, 10], ids=["soccer", "football"])
def test_comparing_table_rows_projects_the_same_score_as_a_forecast(model, points):
    pairs = itertools.permutations(range(1, 6), 2)
    games = [
        game(1 + n // 2, a, b, points * a, points * (b + n % 2)) for n, (a, b) in enumerate(pairs)
    ]
    done = replay(model, season([team(id) for id in range(1, 6)], games), None)
    compared = model.compare(done.trace.latest[1], done.trace.latest[2], Site.AWAY)
    direct = done.forecast(1, 2, Site.AWAY)
    assert astuple(compared)[1:] == pytest.approx(astuple(direct)[1:], rel=0.01, abs=0.01)


def last_year(model):
    games = [game(1, 2, 1, 0, 42, year=2024), game(1, 3, 4, 20, 14, year=2024)]
    return replay(model, season([team(id) for id in range(1, 5)], games, 2024), None).carry


@pytest.mark.parametrize(("heir", "inherits"), [(9, (1, 3)), (1, (3,))])
def test_a_merged_program_opens_with_the_mean_of_its_forebears(model, heir, inherits):
    apart = replay(model, season([team(1), team(3)], []), last_year(model)).trace.latest
    merged = replay(model, season([team(heir, inherits=inherits)], []), last_year(model))
    assert apart[1].overall != apart[3].overall
    expected = (apart[1].overall + apart[3].overall) / 2
    assert merged.trace.latest[heir].overall == pytest.approx(expected, rel=1e-5)


def test_an_inheritance_outlasts_a_season_without_games(model):
    idle = replay(model, season([team(9, inherits=(1,))], []), last_year(model))
    table = replay(model, season([team(9), team(1)], [], 2026), idle.carry).trace.latest
    assert table[9].overall == table[1].overall


def test_using_a_carry_leaves_it_as_it_was(model):
    carry = last_year(model)
    saved = pickle.dumps(carry)
    replay(model, season(TEAMS, [game(1, 2, 1, 50, 0)]), carry)
    assert pickle.dumps(carry) == saved


def test_a_carry_does_not_grow_with_history(model):
    years = [season(TEAMS, [game(1, 2, 1, 7, 9, year=year)], year) for year in range(1990, 2020)]
    assert len({len(pickle.dumps(done.carry)) for _, done in replay_all(model, years)}) == 1


def test_a_season_without_teams_has_an_empty_table(model):
    assert len(replay(model, season([], []), None).trace.latest.ids) == 0


@pytest.mark.parametrize("scores", [(65, 70), (1, 2)], ids=["basketball", "soccer"])
def test_projected_totals_follow_the_sport(model, scores):
    teams = [team(id) for id in range(1, 5)]
    games = [game(week, 1 + week % 4, 1 + (week + 1) % 4, *scores) for week in range(1, 9)]
    forecast = replay(model, season(teams, games), None).forecast(1, 2, Site.HOME)
    assert forecast.score_a + forecast.score_b == pytest.approx(sum(scores), rel=1 / 3)


def test_a_cached_replay_forecasts_without_importing_scipy():
    league = season(TEAMS, [game(1, 2, 1, 10, 30)])
    script = (
        "import pickle, sys, pressbox.engine.models.catalog\n"
        "for done in pickle.load(sys.stdin.buffer): done.forecast(1, 2, 0)\n"
        "sys.exit('scipy' in sys.modules)"
    )
    cached = pickle.dumps([replay(model, league, None) for model in MODELS.values()])
    assert subprocess.run([sys.executable, "-c", script], input=cached).returncode == 0
