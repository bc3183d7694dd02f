import pytest

from pressbox.engine.playoffs.clauses import clause_table
from pressbox.engine.playoffs.odds import Goal
from pressbox.engine.playoffs.paths import OwnResult, paths, paths_out
from pressbox.engine.playoffs.simulation import simulate
from tests.engine.playoffs.endings import LAST_SEED, members, nearly_over
from tests.engine.playoffs.leagues import belief, school, shuffled
from tests.making import game, season


def comes_about(path, team, winners):
    own = all((winners[g.id] == team) != (path.own is OwnResult.LOSS) for g in path.own_games)
    return own and all(any(winners[h.game.id] == h.winner.id for h in c) for c in path.clauses)


def named(path):
    return path.own, {frozenset(each.winner.id for each in clause) for clause in path.clauses}


@pytest.mark.parametrize("seed", range(8))
def test_a_certain_path_holds_in_every_ending(seed):
    simulation, endings = nearly_over(seed)
    with_help = 0
    for team in members(simulation):
        for goal, last_seed in LAST_SEED.items():
            ways_in = paths(simulation, team, goal)
            assert len(ways_in) <= 3
            for path in (*ways_in, *paths_out(simulation, team, goal)):
                assert sum(map(len, path.clauses)) <= 4
                met = [each for each in endings if comes_about(path, team.id, each.winners)]
                assert met
                if path.certain:
                    assert {each.ranks[team.id] <= last_seed for each in met} == {path in ways_in}
                    assert path.chance == (path in ways_in)
                    with_help += bool(path.clauses)
    assert with_help


def on_the_bubble(safe):
    """Eight get in, and `safe` teams have 6.5. Team 8 plays for 5, and 9 and 10 each for 6.5.

    Teams 11 and 12 have 3.5, so team 8 is out with a loss.
    """
    ahead = range(1, safe + 1)
    teams = [school(id) for id in (*ahead, 8, 9, 10, 11, 12)]
    teams += [school(100 + id, 2) for id in (*ahead, 9, 10)]
    teams += [school(108, 13), school(111, 25), school(112, 25)]
    games = [game(10, id, 100 + id, 7, 0, year=2019) for id in (*ahead, 11, 12)]
    games += [game(10, id, 100 + id, year=2019) for id in (8, 9, 10)]
    league = season(teams, games, 2019)
    return simulate(league, belief(league), league.week_start(10)), league.teams[8]


def test_in_with_a_win_and_either_rivals_loss():
    simulation, team = on_the_bubble(safe=6)
    [path] = paths(simulation, team, Goal.BERTH)
    assert named(path) == ("win", {frozenset({109, 110})})
    assert (path.certain, path.chance) == (True, 1)
    assert path.likelihood == pytest.approx(1 / 2 * 3 / 4, abs=0.02)
    assert [named(each) for each in paths_out(simulation, team, Goal.BERTH)] == [
        ("loss", set()),
        ("win", {frozenset({9}), frozenset({10})}),
    ]


def test_in_with_a_win_and_both_rivals_losses():
    simulation, team = on_the_bubble(safe=7)
    [path] = paths(simulation, team, Goal.BERTH)
    assert named(path) == ("win", {frozenset({109}), frozenset({110})})
    assert path.likelihood == pytest.approx(1 / 8, abs=0.02)


def test_a_team_with_no_game_left_has_only_help_to_hope_for():
    simulation, _ = on_the_bubble(safe=5)
    path = paths(simulation, simulation.season.teams[11], Goal.BERTH)[0]
    # It is level with team 12, so it is sure of a place only if two of 8, 9 and 10 lose.
    assert (path.own, path.own_games, path.certain) == (OwnResult.NONE_LEFT, (), True)
    assert path.likelihood == pytest.approx(1 / 2 * 3 / 4, abs=0.02)


def test_a_goal_that_is_settled_or_far_off_has_no_path():
    simulation, _ = on_the_bubble(safe=6)
    for team, goal in ((1, Goal.BERTH), (8, Goal.BYE)):
        assert paths(simulation, simulation.season.teams[team], goal) == ()
        assert paths_out(simulation, simulation.season.teams[team], goal) == ()
    league = shuffled([*(school(id) for id in range(1, 20)), school(99, ineligible=True)], 3)
    early = simulate(league, belief(league), league.week_start(4), 100)
    assert paths(early, league.teams[1], Goal.BERTH) == ()
    assert paths(early, league.teams[99], Goal.BERTH) == ()


def test_the_options_are_every_grouping_of_up_to_four_results():
    # The ways to group 0 to 4 things are 1, 1, 2, 5 and 15.
    assert len(set(clause_table(5).options)) == 1 + 5 * 1 + 10 * 2 + 10 * 5 + 5 * 15
