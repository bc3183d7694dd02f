"""A school that has opted out or is banned, and the one word for each team's berth."""

from dataclasses import replace
from datetime import date

import pytest

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Published
from pressbox.engine.playoffs.bracket import bracket
from pressbox.engine.playoffs.harbin import harbin, standings
from pressbox.engine.playoffs.odds import Chance, region_odds, team_odds
from pressbox.engine.playoffs.simulation import simulate
from pressbox.engine.playoffs.status import berth_status
from pressbox.engine.playoffs.whatif import what_if
from tests.engine.playoffs.leagues import belief, school, shuffled
from tests.making import game, season

BANNED = school(99, ineligible=True)


def test_its_division_and_its_wins_count_exactly_for_the_team_that_beats_it():
    games = [game(1, 99, 2, 7, 0), game(1, 1, 3, 0, 7), game(2, 1, 99, 7, 0), game(2, 2, 3, 7, 0)]
    league = season([school(1), school(2, 13), school(3), BANNED], games)
    points = harbin(league, league.week_start(3))
    assert BANNED.id not in points
    assert (points[1].average, points[1].estimated) == (3.75, False)  # 6.5 / 2 + 10 × 5 / 100


def test_the_best_team_takes_no_berth_or_seed_if_it_is_ineligible():
    league = shuffled([*(school(id) for id in range(1, 16)), BANNED], 0)
    simulation = simulate(league, belief(league, {99: 70}), league.week_one, 200)
    assert BANNED.id not in simulation
    assert sum(odds.chances.berth.value for odds in region_odds(simulation)) == pytest.approx(12)
    openers = bracket(simulation, 1).rounds[0]
    assert BANNED not in [slot.team for each in openers for slot in (each.top, each.bottom) if slot]
    with pytest.raises(BadInput, match="ineligible for the 2025 playoffs"):
        team_odds(simulation, BANNED.id)


def test_its_games_can_be_fixed_and_move_its_opponents_points():
    scheduled = game(1, 1, 99)
    league = season([school(1), BANNED], [scheduled])
    simulation = simulate(league, belief(league), league.week_one, 100)
    for winner, average in ((1, 6.5), (99, 0)):
        [region] = what_if(simulation, {scheduled.id: winner}).regions
        assert [change.after.projected_average for change in region.changes] == [average]


def test_a_final_table_settles_a_region_with_an_ineligible_team_on_saturday_night():
    teams = [school(id, published=Published(4 - id, id)) for id in (1, 2, 3)]
    league = season([*teams, BANNED], [game(10, 1, 3, 7, 0), game(10, 99, 2)])
    saturday = date(2025, 10, 25)
    assert [line.team.id for line in standings(league, saturday, 1)] == [3, 2, 1]
    first = region_odds(simulate(league, belief(league), saturday, 100), 1)[0]
    assert (first.team.id, first.chances.bye) == (3, Chance(1, certain=True))


def test_a_status_says_only_what_is_proven():
    # Eight get in, and everyone has one game, in week 10. Teams 1 to 7 have won theirs, for 6.5.
    # Team 8 earns 6.5 by beating team 18. Team 9 can earn only 3.5.
    teams = [*(school(id) for id in (*range(1, 10), *range(11, 18))), school(18, 2), school(19, 25)]
    games = [*(game(10, id, 10 + id, 7, 0) for id in range(1, 8)), game(10, 8, 18), game(10, 9, 19)]
    # Team 10 has earned 5, so it is in if team 8 loses.
    teams += [school(10), school(20, 13), BANNED]
    games.append(game(10, 10, 20, 7, 0))
    league = replace(season(teams, games), qualifiers=frozenset({8}))
    simulation = simulate(league, belief(league), date(2025, 10, 24), 100)
    statuses = {id: berth_status(simulation, league.teams[id]) for id in (1, 8, 9, 10, 11, 99)}
    assert statuses == {
        1: "clinched",
        8: "controls",
        9: "eliminated",
        10: "alive",
        11: "eliminated",
        99: "ineligible",
    }
