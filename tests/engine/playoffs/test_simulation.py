from dataclasses import replace
from math import asin, pi
from statistics import NormalDist

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Status
from pressbox.engine.playoffs.bracket import bracket
from pressbox.engine.playoffs.harbin import standings
from pressbox.engine.playoffs.odds import Chance, bubble, region_odds, team_odds
from pressbox.engine.playoffs.outlook import outlook
from pressbox.engine.playoffs.simulation import simulate
from pressbox.engine.playoffs.whatif import what_if
from tests.engine.playoffs.leagues import WINTER, belief, school, shuffled, tabled
from tests.making import game, season, team

PHI = NormalDist().cdf


@pytest.mark.parametrize("runs", [0, 99, 100_001])
def test_runs_outside_the_limits_are_refused(runs):
    with pytest.raises(BadInput, match="100 to 100,000"):
        simulate(tabled(), belief(tabled()), WINTER, runs)


def test_a_seed_repeats_its_odds_and_another_does_not():
    league = shuffled([school(id) for id in range(1, 21)], 3)
    first, again, other = (
        region_odds(simulate(league, belief(league), league.week_start(4), 300, seed))
        for seed in (1, 1, 2)
    )
    assert first == again != other


def test_a_game_goes_as_the_belief_says_with_home_edge_doubt_and_drift():
    league = season([school(1), school(2)], [game(9, 2, 1)])
    known = belief(league, {1: 9}, doubt=6, home=3, drift=3)
    odds = team_odds(simulate(league, known, league.week_one, 20_000), 1)
    assert odds.projected_wins == pytest.approx(PHI(12 / (72 + 144 + 100) ** 0.5), abs=0.01)


def test_doubt_about_a_team_ties_its_games_together():
    league = season([school(1), school(2), school(3)], [game(1, 1, 2), game(2, 1, 3)])
    simulation = simulate(league, belief(league, doubt=20), league.week_one, 20_000)
    both = outlook(simulation, 1).by_wins[0]
    assert (both.wins, both.losses) == (2, 0)
    assert both.scenario.likelihood == pytest.approx(0.25 + asin(400 / 900) / (2 * pi), abs=0.01)


def test_an_outsiders_other_games_are_played_too():
    others = [team(id, state="PA") for id in range(12, 21)]
    teams = [school(1), team(9, state="PA", assigned_division=4), *others]
    league = season(teams, [game(1, 1, 9, 7, 0), *(game(w, 9, 10 + w) for w in range(2, 11))])
    known = belief(league, {each.id: -10 for each in others}, doubt=5)
    odds = team_odds(simulate(league, known, league.week_start(2)), 1)
    # Level 1 is 5, and the divisor 10; level 2 is 5 for each of nine likely wins.
    assert odds.projected_average == pytest.approx(5 + 45 * PHI(10 / 150**0.5), abs=0.3)


@settings(max_examples=15)
@given(st.integers(0, 10_000))
def test_runs_seed_a_finished_season_as_the_standings_do(seed):
    league = shuffled([school(id, 1 if id < 16 else 25) for id in range(1, 22)], 10, seed)
    simulation = simulate(league, belief(league), WINTER, 100)
    for line in standings(league, WINTER):
        assert team_odds(simulation, line.team.id).projected_seed == min(line.rank, 13)


@settings(max_examples=20)
@given(
    st.dictionaries(st.integers(1, 8), st.integers(1, 20), min_size=1, max_size=5),
    st.sampled_from([(2019, 8, 0), (2024, 16, 0), (2025, 12, 4)]),
    st.integers(0, 10),
)
def test_every_run_fills_each_berth_and_crowns_each_champion(sizes, rules, weeks):
    year, berths, byes = rules
    teams = [school(100 * region + n, region) for region in sizes for n in range(sizes[region])]
    league = shuffled(teams, weeks, year=year)
    simulation = simulate(league, belief(league, doubt=5), league.week_start(weeks + 1), 150)
    for region, size in sizes.items():
        chances = [odds.chances for odds in region_odds(simulation, region)]
        assert sum(each.berth.value for each in chances) == pytest.approx(min(size, berths))
        assert sum(each.bye.value for each in chances) == pytest.approx(min(size, byes))
        assert sum(each.region_title.value for each in chances) == pytest.approx(1)
    titles = sum(odds.chances.state_title.value for odds in region_odds(simulation))
    assert titles == pytest.approx(len({(region + 3) // 4 for region in sizes}))


def test_the_better_seed_hosts_three_rounds_and_the_rest_are_neutral():
    league = tabled(regions=(1, 2, 3, 4))
    simulation = simulate(league, belief(league, home=5), league.week_start(11), 20_000)
    chances = team_odds(simulation, 1).chances
    assert chances.region_title.value == pytest.approx(PHI(0.5) ** 2 / 2, abs=0.01)
    assert chances.state_title.value == pytest.approx(PHI(0.5) ** 2 / 8, abs=0.006)


@pytest.mark.parametrize(("semifinals", "share"), [([], 2 / 3), ([(1, 101)], 0), ([(1, 201)], 1)])
def test_semifinal_pairs_are_random_until_one_is_listed(semifinals, share):
    league = tabled([game(15, *pair) for pair in semifinals], size=1, regions=(1, 2, 3, 4))
    simulation = simulate(
        league, belief(league, {1: 80, 101: 0, 201: -80, 301: -80}), league.week_start(15)
    )
    finalist = simulation.totals.finishes[simulation.picture.rows[101], :, 5:].sum()
    assert finalist / simulation.runs == pytest.approx(share, abs=0.02)


def test_an_estimated_average_leaves_a_finished_race_open():
    visitors = [team(id, state="PA") for id in (21, 22)]
    league = shuffled([*(school(id) for id in range(1, 15)), *visitors], 10, seed=3)
    # Half of each visitor's games go missing from the list.
    league = replace(
        league, games=tuple(g for g in league.games if g.week < 6 or max(g.home, g.away) < 21)
    )
    simulation = simulate(league, belief(league), league.week_start(11), 1000)
    seeds = [odds.projected_seed for odds in region_odds(simulation, 1)]
    assert any(0.1 < seed % 1 < 0.9 for seed in seeds)


def test_the_bubble_leaves_out_the_safe_and_the_hopeless():
    league = shuffled([school(id) for id in range(1, 25)], 0)
    simulation = simulate(league, belief(league, {1: 60, 2: -60}), league.week_one, 1000)
    assert {odds.team.id for odds in bubble(simulation, 1)} == set(range(3, 25))


def test_runs_past_ten_thousand_are_tallied_but_not_kept():
    league = shuffled([school(id) for id in range(1, 21)], 0)
    simulation = simulate(league, belief(league), league.week_one, 12_250)
    assert simulation.runs == 12_250
    assert simulation.kept.runs == 10_000


def test_a_team_the_model_has_not_met_still_gets_odds():
    league = shuffled([school(id) for id in range(1, 25)], 0)
    known = belief(season([school(id) for id in range(2, 25)], []), doubt=5)
    odds = team_odds(simulate(league, known, league.week_one, 2000), 1)
    assert odds.chances.berth == Chance(pytest.approx(0.5, abs=0.06))
    assert np.isfinite(odds.projected_average)


def test_a_team_outside_the_regions_is_refused():
    league = season([school(1), team(2, "Holgate")], [])
    with pytest.raises(BadInput, match="Holgate is in no playoff region"):
        team_odds(simulate(league, belief(league), WINTER, 100), 2)


ODD_GAMES = st.tuples(
    st.integers(0, 17),
    st.permutations(range(16)),
    st.sampled_from(
        [
            (None, None, Status.SCHEDULED),
            (None, None, Status.CANCELED),
            (7, 0, Status.FINAL),
            (0, 7, Status.FINAL),
            (7, 7, Status.FINAL),
            (0, 0, Status.FORFEIT),
        ]
    ),
)


@given(st.lists(ODD_GAMES, max_size=60), st.integers(-3, 20), st.sampled_from([2019, 2025]))
def test_any_tangle_of_games_gets_answers_that_are_chances(listed, week, year):
    teams = [school(id, 1 if id < 10 else 2) for id in range(13)]
    teams += [team(13, state="PA"), team(14), team(15, "Lions (club)")]
    games = [
        game(when, *pair[:2], away, home, status=status, year=year)
        for when, pair, (away, home, status) in listed
    ]
    league = season(teams, games, year)
    simulation = simulate(league, belief(league, doubt=3, drift=1), league.week_start(week), 100)
    assert all(0 <= c.value <= 1 for odds in region_odds(simulation) for c in odds.chances)
    assert outlook(simulation, 0).odds.team.id == 0
    assert bracket(simulation, 1).champion.team.region == 1
    for each in simulation.picture.pending[-1:]:
        assert what_if(simulation, {each.id: each.away}).simulation.runs == 100
