from statistics import NormalDist

import numpy as np
import pytest

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Status
from pressbox.engine.playoffs.odds import Chance, region_odds, team_odds
from pressbox.engine.playoffs.simulation import simulate
from pressbox.engine.playoffs.whatif import what_if
from tests.engine.playoffs.leagues import belief, school, shuffled, tabled
from tests.making import game, season, team


@pytest.mark.parametrize(("upsets", "gap"), [(1, 35), (5, 25)])
def test_unlikely_wins_lift_a_teams_later_games_as_bayes_rule_says(upsets, gap):
    games = [game(week, 0, week) for week in range(1, upsets + 2)]
    league = season([school(id) for id in range(upsets + 2)], games)
    simulation = simulate(league, belief(league, {0: -gap}, doubt=10), league.week_one)
    after = what_if(simulation, {each.id: 0 for each in games[:-1]}).simulation

    strengths = np.linspace(-gap - 70, -gap + 70, 701)
    prior = np.array([NormalDist(-gap, 10).pdf(each) for each in strengths])
    wins = np.array([NormalDist(0, 200**0.5).cdf(each) for each in strengths])
    assert prior @ wins**upsets / prior.sum() < 0.025
    last = prior @ wins ** (upsets + 1) / (prior @ wins**upsets)
    assert team_odds(after, 0).projected_wins == pytest.approx(upsets + last, abs=0.015)


def test_teams_that_a_result_cannot_touch_do_not_move_at_all():
    halves = [shuffled([school(100 * r + n, r) for n in range(20)], 5) for r in (1, 25)]
    teams = [each for half in halves for each in half.teams.values()]
    league = season(teams, [each for half in halves for each in half.games])
    simulation = simulate(league, belief(league, doubt=5, drift=1), league.week_start(6), 2000)
    chosen = halves[0].games[-1]
    answer = what_if(simulation, {chosen.id: chosen.away})
    assert region_odds(answer.simulation, 25) == region_odds(simulation, 25)
    [moved] = answer.regions
    winner = next(change for change in moved.changes if change.team.id == chosen.away)
    assert winner.before == team_odds(simulation, chosen.away)
    assert winner.after.projected_average > winner.before.projected_average


def test_a_playoff_game_can_be_supposed():
    opener = game(11, 12, 5)
    league = tabled([opener])
    simulation = simulate(league, belief(league), league.week_start(11))
    after = what_if(simulation, {opener.id: 12}).simulation
    assert team_odds(after, 5).chances.region_title == Chance(0, certain=True)
    assert team_odds(after, 12).chances.region_title.value == pytest.approx(1 / 8, abs=0.012)


def test_a_what_if_builds_on_an_earlier_one():
    games = [game(1, 1, 2), game(2, 1, 2)]
    league = season([school(1), school(2)], games)
    simulation = simulate(league, belief(league, doubt=10), league.week_one, 500)
    first = what_if(simulation, {games[0].id: 1}).simulation
    assert team_odds(what_if(first, {games[1].id: 2}).simulation, 1).projected_wins == 1


@pytest.mark.parametrize(
    ("fixed", "cause"),
    [
        ({-1: 1}, "already been played"),
        ({-2: 1}, "called off"),
        ({-3: 1}, "neither Harbin points nor the bracket"),
        ({-4: 3}, "one of those two"),
        ({-5: 1}, "not on the 2025 schedule"),
        ({}, "1 to 20"),
        (dict.fromkeys(range(21), 1), "1 to 20"),
    ],
)
def test_a_result_that_cannot_be_fixed_is_refused_with_its_cause(fixed, cause):
    games = [
        game(1, 1, 2, 7, 0, id=-1),
        game(2, 1, 2, status=Status.CANCELED, id=-2),
        game(3, 1, 3, id=-3),
        game(4, 1, 2, id=-4),
    ]
    league = season([school(1), school(2), team(3, "Lions (club)")], games)
    simulation = simulate(league, belief(league), league.week_start(2), 100)
    with pytest.raises(BadInput, match=cause):
        what_if(simulation, fixed)
