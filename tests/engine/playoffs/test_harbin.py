from datetime import date

import pytest

from benchmarks.playoffs import published_lines
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Published, Status
from pressbox.engine.playoffs.harbin import differences, harbin, standings
from tests.engine.playoffs.leagues import WINTER, school
from tests.making import game, season, team

# Divisions I, IV and VII: worth 6.5, 5 and 3.5.
TEAMS = [school(1, 1), school(2, 13), school(3, 25), school(4, 25)]
OPENING = [game(1, 1, 2, 21, 0), game(1, 3, 4, 21, 0)]


def after(week, games, teams=TEAMS):
    league = season(teams, games)
    return harbin(league, league.week_start(week + 1))


def test_levels_add_up_along_a_chain_of_wins():
    points = after(2, [*OPENING, game(2, 2, 3, 7, 0), game(2, 1, 4, 7, 0)])[1]
    assert (points.level1, points.level2, points.level3, points.divisor) == (8.5, 3.5, 3.5, 100)
    assert points.average == 4.6  # 8.5 / 2 + 10 × 3.5 / 100
    assert (points.wins, points.losses, points.ties, points.estimated) == (2, 0, 0, False)


def test_a_tie_earns_half_at_both_levels():
    points = after(2, [*OPENING, game(2, 2, 3, 7, 7), game(2, 1, 4, 7, 0)])[2]
    assert (points.level1, points.level2, points.ties) == (1.75, 3.0, 1)  # (3.5 + 2.5) / 2


def test_a_forfeit_counts_and_a_double_forfeit_is_two_losses():
    forfeits = [
        game(1, 1, 2, 1, 0, status=Status.FORFEIT),
        game(1, 3, 4, 0, 0, status=Status.FORFEIT),
    ]
    points = after(1, forfeits)
    assert points[1].average == 5
    assert [(points[t].level1, points[t].losses, points[t].ties) for t in (3, 4)] == [(0, 1, 0)] * 2


@pytest.mark.parametrize(
    "extra",
    [
        game(2, 1, 3, status=Status.CANCELED),
        game(2, 1, 5, 40, 0),
        game(11, 1, 3, 40, 0),
    ],
    ids=["canceled", "club", "playoff"],
)
def test_a_game_that_does_not_count_leaves_an_open_date(extra):
    points = after(2, [*OPENING, game(2, 2, 4, 7, 0), extra], [*TEAMS, team(5, "Lions (club)")])[1]
    assert (points.wins, points.divisor, points.estimated) == (1, 90, False)
    assert points.average == 5.3889  # 5 + 35 / 90


def test_an_opponents_open_date_costs_one_and_only_once_it_has_passed():
    games = [*OPENING, game(2, 1, 3, 7, 0)]
    assert harbin(season(TEAMS, games), date(2025, 8, 30))[1].divisor == 100  # Saturday
    assert harbin(season(TEAMS, games), date(2025, 8, 31))[1].divisor == 99


@pytest.mark.parametrize("day", [date(2025, 9, 5), date(2025, 9, 6), date(2025, 9, 7)])
def test_an_open_date_stays_passed_when_the_team_plays_again(day):
    games = [*OPENING, game(2, 2, 4, 7, 0), game(3, 1, 3, 7, 0), game(3, 2, 4, 7, 0)]
    assert harbin(season(TEAMS, games), day)[1].divisor == 89  # it and team 3 sat out week 2


def test_week_tens_open_dates_pass_with_fridays_scores_and_not_with_the_clock():
    nine_weeks = [game(week, *pair, 7, 0) for week in range(1, 10) for pair in ((1, 2), (3, 4))]
    waiting = season(TEAMS, [*nine_weeks, game(10, 3, 4)])
    scored = season(TEAMS, [*nine_weeks, game(10, 3, 4, 7, 0)])
    for day in (date(2025, 10, 24), date(2025, 10, 25), date(2025, 10, 26)):
        assert harbin(waiting, day)[1].divisor == 100
        assert harbin(scored, day)[1].divisor == 81  # its own open date, and team 2's nine times


def test_an_outsiders_likely_wins_do_not_dip_on_the_night_it_plays():
    teams = [*TEAMS, team(9, state="PA", assigned_division=2)]
    games = [game(1, 1, 9, 7, 0), game(4, 2, 9, 7, 0)]
    friday, sunday = (harbin(season(teams, games), date(2025, 9, day))[1] for day in (12, 14))
    assert friday.level2 == sunday.level2 > 0


def test_an_estimate_does_not_wait_on_a_game_between_other_teams():
    teams = [*TEAMS, team(9, state="PA")]
    games = [game(1, 1, 9, 7, 0), game(2, 2, 9, 7, 0), game(10, 1, 4, 7, 0)]
    before = after(10, [*games, game(10, 2, 3)], teams)[1]
    assert before.estimated
    assert after(10, [*games, game(10, 2, 3, 49, 0)], teams)[1].average == before.average


@pytest.mark.parametrize(("division", "wins"), [(None, 0), (4, 1)])
def test_a_canadian_school_counts_once_it_has_a_division(division, wins):
    visitor = team(9, state="ON", assigned_division=division)
    points = after(1, [game(1, 1, 9, 7, 0)], [*TEAMS, visitor])[1]
    assert (points.wins, points.level1) == (wins, 5 * wins)


def test_two_games_in_a_week_make_up_for_an_idle_one():
    assert after(2, [game(1, 1, 2, 7, 0), game(1, 2, 1, 0, 7)])[1].divisor == 100


def test_a_game_never_reported_becomes_an_open_date_and_an_estimate():
    games = [game(1, 1, 2), game(1, 3, 4, 7, 0), game(2, 1, 3, 7, 0), game(2, 2, 4, 7, 0)]
    points = after(2, games)[1]
    assert (points.wins, points.divisor, points.estimated) == (1, 90, True)


def test_stale_scores_do_not_turn_scheduled_games_into_open_dates():
    games = [*OPENING, *(game(week, *pair) for week in (2, 3, 4) for pair in ((1, 3), (2, 4)))]
    points = after(4, games)[1]
    assert (points.divisor, points.estimated) == (100, False)


def test_an_outsider_brings_its_own_division_times_its_wins_in_ten_games():
    visitor = team(9, state="PA", assigned_division=2)
    others = [team(10 + week, state="PA") for week in range(11)]
    wins = [game(week, 9, 10 + week, 7, 0) for week in (0, *range(2, 11))]
    points = after(10, [game(1, 1, 9, 7, 0), *wins], [*TEAMS, visitor, *others])[1]
    assert (points.level1, points.level2, points.estimated) == (6, 54, False)


@pytest.mark.parametrize("division", [None, 2])
def test_an_outsider_with_no_listed_record_makes_an_estimate(division):
    visitor = team(9, state="PA", assigned_division=division)
    points = after(6, [game(1, 1, 9, 7, 0)], [*TEAMS, visitor])[1]
    assert points.estimated
    assert 0 < points.level2 < 5 * 6.5


def test_level_three_splits_equal_averages():
    teams = [school(id) for id in range(1, 9)]
    beat = [(1, 1, 3), (1, 2, 4), (2, 3, 5), (2, 4, 6), (3, 6, 7), (3, 8, 5)]
    league = season(teams, [game(week, winner, loser, 7, 0) for week, winner, loser in beat])
    first, second = standings(league, WINTER, 1)[:2]
    assert first.average == second.average
    assert (first.team.id, second.team.id) == (2, 1)


def test_a_published_table_outranks_ours_as_soon_as_there_is_one():
    teams = [school(1, published=Published(2, 6.5)), school(2, published=Published(1, 9.0))]
    league = season(teams, [game(1, 1, 2, 7, 0)])
    saturday = date(2025, 10, 25)
    assert [(line.team.id, line.average) for line in standings(league, saturday, 1)] == [
        (2, 9),
        (1, 6.5),
    ]
    assert [(d.team.id, d.ours, d.published) for d in differences(league, WINTER)] == [(2, 0, 9)]


def test_a_season_or_region_without_points_is_refused():
    with pytest.raises(BadInput, match="2020 has no Harbin points"):
        harbin(season(TEAMS, [], year=2020), WINTER)
    with pytest.raises(BadInput, match="Region 2 has no teams"):
        standings(season(TEAMS, []), WINTER, 2)


def test_real_averages_match_to_four_decimals_unless_marked_as_estimates(ohio):
    lines, checkable = published_lines(), 0
    for year, league in ohio.items():

        def opponents(team, league=league):
            return {g.opponent(team) for g in league.schedules[team] if not g.playoff}

        for each, points in harbin(league, date(year, 12, 31)).items():
            near = opponents(each).union(*map(opponents, opponents(each)))
            if all(league.teams[other].division for other in near):
                checkable += 1
                assert not points.estimated
            if not points.estimated:
                published = float(lines[year, league.teams[each].label]["average"])
                assert points.average == pytest.approx(published, abs=5e-5)
    assert checkable == 792


def test_a_school_left_off_the_tables_still_counts_but_an_unassigned_canadian_does_not(ohio):
    points = harbin(ohio[2025], WINTER)
    by_name = {ohio[2025].teams[each].name: line for each, line in points.items()}
    assert "Ironton" not in by_name
    assert (by_name["Wheelersburg"].wins, by_name["Wheelersburg"].estimated) == (10, True)
    assert (by_name["Harvest Prep"].wins, by_name["Harvest Prep"].losses) == (4, 4)
