import csv
from dataclasses import replace
from itertools import combinations

import pytest

from pressbox.demo.generator import generate
from pressbox.engine.conferences.membership import find_conferences, name_key
from pressbox.engine.conferences.schedule import schedule_of
from pressbox.engine.conferences.well_known import known_as, known_conferences
from pressbox.engine.league import Status
from tests.engine.conferences.leagues import groups, league, round_robin
from tests.making import game, team

SIX = [1, 2, 3, 4, 5, 6]
TEN = list(range(1, 11))
SCATTERED = [
    game(3, 1, 2),
    game(4, 1, 3),
    game(5, 2, 4),
    game(6, 3, 4),
    game(7, 1, 4),
    game(9, 2, 3),
]
FEDERAL = {1: "Canton McKinley", 2: "GlenOak", 3: "Hoover", 4: "Jackson", 5: "Perry"}


def members(found):
    return {conference.name: sorted(conference.members) for conference in found.conferences}


def test_ten_teams_that_each_skip_one_are_one_league():
    assert groups(round_robin(TEN, skip=[0])) == [TEN]


def test_ten_teams_that_each_skip_two_need_earlier_seasons():
    games = round_robin(TEN, skip=[0, 1])
    assert groups(games) != [TEN]
    assert groups(games, round_robin(TEN, skip=[2, 3])) == [TEN]


def test_two_divisions_with_crossover_games_stay_two():
    north, south = [1, 2, 3, 4], [5, 6, 7, 8]
    crossovers = [game(5 + k, a, south[(a + k) % 4]) for k in range(3) for a in north]
    assert groups(round_robin(north) + round_robin(south) + crossovers) == [north, south]


def test_an_independent_that_plays_every_member_early_is_left_out():
    early = [game(week, 9, week) for week in (1, 2, 3, 4)]
    assert groups(round_robin([1, 2, 3, 4]) + early) == [[1, 2, 3, 4]]


def test_an_independent_that_fills_most_open_dates_is_left_out():
    seven = [*SIX, 7]
    games = [g for g in round_robin([*seven, 8]) if 8 not in (g.away, g.home) or g.week > 5]
    assert groups(games) == [seven]


def test_four_schools_that_meet_in_scattered_weeks_count_only_if_they_do_so_every_year():
    assert groups(SCATTERED) == []
    assert groups(SCATTERED, SCATTERED, SCATTERED[1:]) == []
    assert groups(SCATTERED, SCATTERED, SCATTERED) == [[1, 2, 3, 4]]


def test_canceled_withdrawn_and_added_games_change_nothing():
    games = round_robin(SIX)
    canceled = [replace(each, status=Status.CANCELED) for each in games[:4]]
    season = league([*canceled, *games[8:], game(6, 1, 9)])
    season = replace(season, withdrawn=tuple(games[4:8]))
    assert members(find_conferences(season)) == {"Team 1’s conference": SIX}


def test_playoff_games_show_no_conference():
    assert groups([replace(each, playoff=True) for each in round_robin(SIX)]) == []


def test_thin_late_weeks_are_playoffs_even_unmarked():
    games = [*round_robin(TEN), game(11, 1, 2, playoff=False)]
    assert schedule_of(league(games)).last_week == 10


def test_a_large_league_in_which_all_meet_has_no_conferences():
    for size in (30, 120):
        pairs = combinations(range(1, size + 1), 2)
        assert groups([game(1 + (a + b) % 10, a, b) for a, b in pairs]) == []


def test_the_generated_league_has_its_conferences_of_eight():
    [season] = generate(seasons=1, teams=96, divisions=1, seed=3)
    assert [len(each.teams) for each in find_conferences(season).conferences] == [8] * 12


def test_a_name_needs_most_of_its_anchors():
    schools = [team(id, name) for id, name in FEDERAL.items()]
    assert known_as(schools[:3]).name == "Federal League"
    assert known_as(schools[:2]) is None


def test_no_key_is_another_conferences_name():
    known = known_conferences()
    assert len({each.key for each in known}) == len(known)
    for one in known:
        others = (name for each in known if each is not one for name in each.other_names)
        assert name_key(one.key) not in set(map(name_key, others))


def test_an_old_key_finds_a_conference_that_has_lost_its_first_school():
    [before] = find_conferences(league(round_robin(SIX))).conferences
    after = find_conferences(league(round_robin([2, 3, 4, 5, 6, 7]) + round_robin([1, 8, 9, 10])))
    assert after.teams_in([before.key, "g99", "gone"]) == {2, 3, 4, 5, 6, 7}


def test_a_stated_conference_outranks_the_guess():
    stated = {1: "Big Two", 11: "big two", 2: "Independent"}
    found = find_conferences(league(round_robin(SIX) + round_robin(range(11, 17)), stated=stated))
    assert members(found) == {
        "Big Two": [1, 11],
        "Team 12’s conference": [12, 13, 14, 15, 16],
        "Team 3’s conference": [3, 4, 5, 6],
    }
    assert [each.inferred for each in found.conferences] == [False, True, True]


@pytest.mark.parametrize("stated", [dict.fromkeys([1, 2, 3, 4], "Fed"), {6: "Federal League"}])
def test_a_blank_leaves_a_school_with_its_inferred_mates(stated):
    [conference] = find_conferences(league(round_robin(SIX), FEDERAL, stated)).conferences
    assert (conference.key, sorted(conference.members)) == ("federal", SIX)
    assert conference.name in stated.values()
    assert conference.inferred


@pytest.mark.parametrize("earlier", [(), (2024, 2023)])
def test_ohio_2025_before_any_game(ohio, shared, earlier):
    season = replace(ohio[2025], games=tuple(each.unplayed() for each in ohio[2025].games))
    found = find_conferences(season, [schedule_of(ohio[year]) for year in earlier])
    placed = {team.label: each.name for each in found.conferences for team in each.teams}
    with (shared / "inputs/conferences-2025.csv").open() as file:
        expected = {row["team"]: row["conference"] for row in csv.DictReader(file)}
    assert {team: placed.get(team, "") for team in expected} == expected
    assert not [t for t, name in placed.items() if name in expected.values() and t not in expected]
    assert found.get("gcl-south").members == {
        id
        for id, team in season.teams.items()
        if team.city == "Cincinnati"
        and team.name in ("Elder", "La Salle", "Archbishop Moeller", "St Xavier")
    }
