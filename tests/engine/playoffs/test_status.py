"""Statuses against every ending of small regions, and against real and generated seasons."""

from dataclasses import replace

import pytest

from benchmarks.playoffs import after_week, during_last_week, published_seeds, wrong_claims
from pressbox.demo.generator import generate
from pressbox.engine.league import Status
from pressbox.engine.playoffs.bounds import Bounds
from pressbox.engine.playoffs.clinching import OUT, region_clinching
from pressbox.engine.playoffs.odds import Chance, Goal
from pressbox.engine.playoffs.proofs import prove
from pressbox.engine.playoffs.simulation import simulate
from pressbox.engine.playoffs.status import GoalStatus, berth_status, team_status
from pressbox.engine.playoffs.whatif import what_if
from tests.engine.playoffs.endings import LAST_SEED, members, nearly_over
from tests.engine.playoffs.leagues import belief, school, shuffled
from tests.making import game, season


def true_status(team, last_seed, endings, winning_out):
    """Return the status and the need of help that trying every ending gives."""
    reached = [ending.ranks[team] <= last_seed for ending in endings]
    if all(reached):
        return "clinched", False
    if not any(reached):
        return "eliminated", False
    if all(ending.ranks[team] <= last_seed for ending in endings if ending.has(winning_out)):
        return "controls", False
    return "alive", True


def assert_exact(simulation, endings):
    for team in members(simulation):
        winning_out = {game.id: team.id for game in simulation.games_left(team.id)}
        statuses = team_status(simulation, team)
        assert berth_status(simulation, team) is statuses.berth.status
        for goal, last_seed in LAST_SEED.items():
            said = statuses.of(goal).status, statuses.of(goal).needs_help
            truth = true_status(team.id, last_seed, endings, winning_out)
            # Only a tie may leave something unproven.
            if said != truth:
                assert any(ending.is_tied(team.id) for ending in endings)
                weaker = {"clinched": ("controls", False), "eliminated": ("alive", True)}
                assert said in (("alive", False), weaker.get(truth[0]))


@pytest.mark.parametrize("seed", range(8))
def test_a_status_is_what_trying_every_ending_gives(seed):
    assert_exact(*nearly_over(seed))


@pytest.mark.parametrize("seed", range(4))
def test_a_what_if_proves_the_same_with_or_without_the_earlier_proofs(seed):
    simulation, endings = nearly_over(seed)
    fixed = {game.id: game.away for game in simulation.picture.pending[:2]}
    after = what_if(simulation, fixed).simulation
    agreeing = [ending for ending in endings if ending.has(fixed)]
    assert_exact(after, agreeing)
    built_upon = prove(simulation.picture, fixed, {}, simulation.proofs)
    assert_exact(replace(after, proofs=built_upon), agreeing)
    opposite = {game.id: game.home for game in simulation.picture.pending[:2]}
    fresh = prove(simulation.picture, opposite, {})
    assert prove(simulation.picture, opposite, {}, built_upon).clinchings == fresh.clinchings


def test_two_rivals_that_meet_cannot_both_pass_a_team():
    # Eight get in. Six have 6.5, team 7 has 5, and of 8 and 9 only the winner can have 6.5.
    teams = [*(school(id) for id in range(1, 10)), school(17, 13)]
    teams += [school(id, 2) for id in range(11, 17)]
    games = [game(10, id, 10 + id, 7, 0, year=2019) for id in range(1, 8)]
    league = season(teams, [*games, game(10, 8, 9, year=2019)], 2019)
    simulation = simulate(league, belief(league), league.week_start(10), 100)
    picture = simulation.picture
    assert OUT in region_clinching(picture, 1, Bounds(picture.rated_games, {}), {})[7].seeds
    assert team_status(simulation, league.teams[7]).berth == GoalStatus("clinched", Chance(1, True))


def test_a_tie_for_the_last_place_settles_nothing():
    # Eight get in. Seven have 6.5, and teams 8 and 9 have 5 each.
    teams = [*(school(id) for id in range(1, 10)), school(18, 13), school(19, 13)]
    teams += [school(id, 2) for id in range(11, 18)]
    league = season(teams, [game(10, id, 10 + id, 7, 0, year=2019) for id in range(1, 10)], 2019)
    simulation = simulate(league, belief(league), league.week_start(10), 100)
    for id in (8, 9):
        berth = team_status(simulation, league.teams[id]).berth
        assert (berth.status, berth.needs_help) == ("alive", False)


def test_an_ineligible_team_has_no_goal_and_needs_no_help():
    league = shuffled([*(school(id) for id in range(1, 16)), school(99, ineligible=True)], 9)
    simulation = simulate(league, belief(league), league.week_start(10), 100)
    statuses = team_status(simulation, league.teams[99])
    assert {statuses.of(goal) for goal in Goal} == {GoalStatus("ineligible", Chance(0, True))}


def claims_tested(moment, whole, seeds, every):
    """Check some teams' statuses and certain paths against a season's real ending."""
    league, today = moment
    simulation = simulate(league, belief(league), today, 500)
    tested = 0
    for team in list(simulation.picture.rows)[::every]:
        count, wrong = wrong_claims(simulation, league.teams[team], whole, seeds[team])
        assert wrong == []
        tested += count
    return tested


@pytest.mark.parametrize("year", [2023, 2024, 2025])
def test_statuses_and_certain_paths_hold_in_the_real_seasons(ohio, year):
    whole = ohio[year]
    seeds = published_seeds(whole)
    assert claims_tested(after_week(whole, 9), whole, seeds, every=7) > 150
    assert claims_tested(during_last_week(whole, 0.6), whole, seeds, every=3) > 400


@pytest.mark.parametrize("seed", range(3))
def test_statuses_and_certain_paths_hold_in_generated_seasons(seed):
    [whole] = generate(1, teams=90, seed=seed, divisions=1)
    seeds = {id: team.published.rank for id, team in whole.teams.items() if team.published}
    teams = {id: replace(team, published=None) for id, team in whole.teams.items()}
    # The proofs suppose that listed games are played.
    games = tuple(game for game in whole.games if game.status is not Status.CANCELED)
    whole = replace(whole, teams=teams, games=games)
    for moment in (after_week(whole, 8), after_week(whole, 9), during_last_week(whole, 0.5)):
        assert claims_tested(moment, whole, seeds, every=3) > 10
