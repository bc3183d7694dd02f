from dataclasses import replace
from statistics import NormalDist

import numpy as np
import pytest

from pressbox.engine.errors import BadInput
from pressbox.engine.playoffs.odds import finish_of, region_odds
from pressbox.engine.playoffs.simulation import simulate
from pressbox.engine.playoffs.supposing import (
    ListedGameResult,
    UnlistedGameResult,
    supposed_results,
)
from pressbox.engine.playoffs.whatif import what_if
from pressbox.services.odds import _supposed
from tests.engine.playoffs.leagues import belief, school, shuffled, tabled
from tests.engine.playoffs.test_bracket import NO, YES
from tests.making import game

OPENER = game(11, 12, 5)
LEAGUE = tabled([OPENER, game(11, 9, 8, 0, 7)], regions=(1, 2, 3, 4, 5))


def simulated(league=LEAGUE, week=11, **known):
    return simulate(league, belief(league, **known), league.week_start(week), 4000)


@pytest.fixture(scope="module")
def level():
    return simulated()


def suppose(simulation, wins=(), loses=(), wins_out=None):
    teams = simulation.season.teams
    named = [(teams[id], True) for id in wins] + [(teams[id], False) for id in loses]
    today = simulation.picture.rated_games.today
    results = supposed_results(simulation, named, teams.get(wins_out), today)
    fixed = {each.game.id: each.winner for each in results if isinstance(each, ListedGameResult)}
    unlisted = [each for each in results if isinstance(each, UnlistedGameResult)]
    return results, what_if(simulation, fixed, unlisted)


def chances(answer, team):
    changes = (change for region in answer.regions for change in region.changes)
    return next(change.after.chances for change in changes if change.team.id == team)


def test_a_bye_team_can_win_or_lose_in_round_two(level):
    [result], after = suppose(level, wins=[1])
    assert result.round.number == 2
    assert chances(after, 1).region_title.value == pytest.approx(1 / 4, abs=0.02)
    assert chances(after, 8).region_title == NO
    assert region_odds(after.simulation, 5) == region_odds(level, 5)
    _, after = suppose(level, loses=[1])
    assert chances(after, 1).region_title == NO
    assert chances(after, 8).region_title.value == pytest.approx(1 / 4, abs=0.02)


def test_naming_a_team_again_goes_past_its_listed_game(level):
    (listed, unlisted), after = suppose(level, wins=[12, 12])
    assert (listed.game, unlisted.round.number) == (OPENER, 2)
    assert chances(after, 12).region_title.value == pytest.approx(1 / 4, abs=0.02)


def test_winning_out_in_the_playoffs_is_winning_the_title(level):
    results, after = suppose(level, wins_out=12)
    assert len(results) == 6
    assert chances(after, 12).state_title == YES
    assert chances(after, 301).state_title == NO
    assert chances(after, 301).region_title.value == pytest.approx(1 / 8, abs=0.02)


def test_two_teams_that_both_win_a_semifinal_meet_in_the_final(level):
    _, after = suppose(level, wins=[1] * 4 + [101] * 4)
    assert chances(after, 1).state_title.value == pytest.approx(1 / 2, abs=0.03)
    assert chances(after, 201).state_title.value == 0


def test_an_unlisted_upset_lifts_the_next_game_as_bayes_rule_says():
    known = belief(LEAGUE, {1: -15})
    doubt = np.diag([100.0 if id == 1 else 0 for id in LEAGUE.teams])
    simulation = simulate(LEAGUE, replace(known, covariance=doubt), LEAGUE.week_start(11))
    _, after = suppose(simulation, wins=[1])
    strengths = np.linspace(-85, 55, 701)
    prior = np.array([NormalDist(-15, 10).pdf(each) for each in strengths])
    wins = np.array([NormalDist(0, 10).cdf(each) for each in strengths])
    expected = prior @ wins**2 / (prior @ wins)
    assert expected > 2 * (prior @ wins) / prior.sum()
    assert finish_of(after.simulation, 1).through(3).value == pytest.approx(expected, abs=0.02)


def test_a_playoff_game_can_follow_the_regular_season_before_seeds_are_known():
    league = shuffled([school(id) for id in range(1, 13)], 3)
    (*listed, unlisted), after = suppose(simulated(league, 4), loses=[1] * 8)
    assert (len(listed), unlisted.wins) == (7, False)
    assert chances(after, 1).region_title.value == 0
    results, _ = suppose(simulated(league, 4), wins_out=1)
    assert [each.game.week for each in results] == [4, 5, 6, 7, 8, 9, 10]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"wins": [9]}, "Team 9 is out of the playoffs"),
        ({"wins_out": 13}, "Team 13 is out of the playoffs"),
        ({"loses": [1, 1]}, "would be out"),
        ({"wins": [12], "loses": [5, 5]}, "would be out"),
        ({"wins": [12, 5]}, "one must win"),
        ({"wins": [1, 8]}, "cannot all happen"),
        ({"loses": [1, 8]}, "cannot all happen"),
        ({"wins": [7, 10]}, "cannot all happen"),
        ({"wins": [1] * 5, "wins_out": 101}, "cannot all happen"),
        ({"wins": [1] * 6}, "no game after the state final"),
    ],
)
def test_what_cannot_happen_is_refused_with_its_cause(level, asked, cause):
    with pytest.raises(BadInput, match=cause):
        suppose(level, **asked)


def test_every_named_team_is_in_the_answer_even_if_nothing_moves():
    simulation = simulated(means={1: 120})
    named = [(LEAGUE.teams[id], True) for id in (1, 101, 201, 301, 401)]
    answer = _supposed(simulation, named, None, LEAGUE.week_start(11))
    assert [change.team.id for change in answer.named] == [1, 101, 201, 301, 401]
    assert answer.named[0].size == 0
