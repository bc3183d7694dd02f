from dataclasses import replace

import pytest

from pressbox.engine.playoffs.odds import Chance, region_odds, team_odds
from pressbox.engine.playoffs.outlook import Goal, outlook
from pressbox.engine.playoffs.simulation import simulate
from pressbox.engine.playoffs.whatif import what_if
from tests.engine.playoffs.leagues import belief, school, shuffled, tabled
from tests.making import game, season


def simulated(weeks):
    league = shuffled([school(id) for id in range(1, 25)], weeks, seed=1)
    return simulate(league, belief(league, doubt=5), league.week_start(weeks + 1))


def test_the_scenarios_average_out_to_the_odds():
    view = outlook(simulated(7), 3)
    berth = pytest.approx(view.odds.chances.berth.value)
    for parts in (
        [each.scenario for each in view.by_wins],
        [view.next_game.win, view.next_game.loss],
    ):
        assert sum(part.likelihood * part.chances.berth.value for part in parts) == berth
    assert sum(chance.value for chance in view.seeds) == berth
    assert [each.wins + each.losses for each in view.by_wins] == [10] * 4
    assert view.next_game.game.week == 8


def test_win_and_in_is_proven():
    teams = [school(id) for id in range(1, 17)]
    games = [game(10, id, id + 8, 7, 0, year=2019) for id in range(1, 8)]
    league = season(teams, [*games, game(10, 8, 16, year=2019)], 2019)
    view = outlook(simulate(league, belief(league), league.week_start(10), 500), 8)
    assert view.next_game.win.chances.berth == Chance(1, certain=True)
    assert not view.odds.chances.berth.certain


def test_the_rooting_guide_agrees_with_fixing_the_result():
    simulation = simulated(9)
    team = min(region_odds(simulation), key=lambda o: abs(o.chances.berth.value - 0.5)).team.id
    view = outlook(simulation, team)
    assert view.goal is Goal.BERTH
    assert view.rooting
    for tip in view.rooting:
        assert team not in (tip.game.home, tip.game.away)
        after = what_if(simulation, {tip.game.id: tip.root_for.id}).simulation
        assert team_odds(after, team).chances.berth.value == pytest.approx(tip.if_won, abs=0.02)
        assert tip.if_won > tip.if_lost


def test_a_game_that_only_hints_at_a_teams_strength_is_not_one_to_root_in():
    # Team 8 is in if it wins. Team 20 is as good as it is, but its game changes no place.
    teams = [*(school(id) for id in range(1, 17)), school(20, 25), school(21, 25)]
    games = [game(9, id, id + 8, 7, 0, year=2019) for id in range(1, 8)]
    games += [
        game(8, 20, 15, 7, 0, year=2019),
        game(10, 8, 16, year=2019),
        game(10, 20, 21, year=2019),
    ]
    league = season(teams, games, 2019)
    known = belief(league)
    twins = (known.ids == 8) | (known.ids == 20)
    known = replace(known, covariance=400.0 * twins * twins[:, None])
    simulation = simulate(league, known, league.week_start(10))
    hinted = what_if(simulation, {games[-1].id: 20}).simulation
    assert team_odds(hinted, 8).chances.berth.value > 0.7
    assert outlook(simulation, 8).rooting == ()


def test_a_safe_team_roots_for_something_more():
    simulation = simulated(8)
    assert outlook(simulation, region_odds(simulation, 1)[0].team.id).goal is Goal.BYE


def test_in_the_playoffs_the_next_game_is_the_listed_one():
    league = tabled([game(11, 9, 8)])
    view = outlook(simulate(league, belief(league), league.week_start(11), 500), 9)
    assert (view.by_wins, view.rooting, view.next_game.opponent.id) == ((), (), 8)
    assert view.next_game.loss.chances.region_title == Chance(0, certain=True)
    assert view.seeds[8] == Chance(1, certain=True)


def test_a_goal_that_is_proven_either_way_has_no_rooting_guide():
    simulation = simulated(9)
    views = [outlook(simulation, odds.team.id) for odds in region_odds(simulation)]
    settled = [view for view in views if view.odds.chances.of(view.goal).certain]
    assert {view.odds.chances.berth.value for view in settled} == {0, 1}
    assert not any(view.rooting for view in settled)


def opponents(league, team, **known):
    simulation = simulate(league, belief(league, **known), league.week_start(11))
    return [(o.team.id, o.chance, o.at_home) for o in outlook(simulation, team).opponents]


def test_a_final_table_names_the_first_opponent_and_the_host():
    assert opponents(tabled(), 5) == [(12, Chance(1, certain=True), True)]
    assert opponents(tabled(), 9) == [(8, Chance(1, certain=True), False)]
    assert opponents(tabled(), 13) == []


def test_after_a_bye_the_first_opponent_is_a_first_round_winner():
    # Seed 9 is 10 points better, which is one standard deviation of a game: 84%.
    [first, second] = opponents(tabled(), 1, means={9: 10})
    assert first == (9, Chance(pytest.approx(0.84, abs=0.02)), True)
    assert second == (8, Chance(pytest.approx(0.16, abs=0.02)), True)


def test_a_listed_game_is_the_first_until_it_is_played():
    assert opponents(tabled([game(11, 9, 8)]), 8) == [(9, Chance(1, certain=True), True)]
    played = tabled([game(11, 9, 8, 7, 0)])
    assert opponents(played, 9) == []
    assert opponents(played, 1) == [(9, Chance(1, certain=True), True)]


def test_in_mid_season_the_five_likeliest_opponents_come_first():
    view = outlook(simulated(7), 3)
    chances = [each.chance.value for each in view.opponents]
    assert len(chances) == 5
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) < view.odds.chances.berth.value
