from dataclasses import replace

import pytest

from pressbox.engine.errors import BadInput
from pressbox.engine.playoffs.formats import Format, format_of, format_problem, has_harbin, has_odds
from pressbox.engine.playoffs.harbin import standings
from pressbox.engine.playoffs.odds import region_odds
from pressbox.engine.playoffs.simulation import simulate
from tests.engine.playoffs.leagues import WINTER, belief, school, shuffled
from tests.making import game, season, team


@pytest.mark.parametrize(
    ("year", "expected"),
    [
        (2012, None),
        (2013, Format(8, 0, 1)),
        (2019, Format(8, 0, 1)),
        (2020, None),
        (2021, Format(16, 0, 2)),
        (2024, Format(16, 0, 2)),
        (2025, Format(12, 4, 3)),
        (2031, Format(12, 4, 3)),
    ],
)
def test_each_season_has_its_own_format(year, expected):
    assert format_of(year) == expected


def test_the_top_seed_shares_a_half_with_the_fourth():
    assert format_of(2025).order == (1, 16, 8, 9, 4, 13, 5, 12, 2, 15, 7, 10, 3, 14, 6, 11)


@pytest.mark.parametrize(
    ("year", "teams", "hosts"),
    [
        (2019, 26, {1, 2, 3, 4}),
        (2024, 26, {1, 2, 3, 4, 5, 6, 7, 8}),
        (2025, 26, {1, 2, 3, 4, 5, 6, 7, 8}),
        (2025, 10, {1, 2, 3, 4, 7, 8}),
        (2025, 4, {1, 2}),
    ],
)
def test_a_home_seed_hosts_the_first_game_it_plays(year, teams, hosts):
    assert format_of(year).home_seeds(teams) == hosts


def test_harbin_points_need_a_format_and_ohsaas_regions():
    assert has_harbin(season([school(1, region=13)], []))
    assert not has_harbin(season([school(1, region=13)], [], year=2020))
    assert not has_harbin(season([team(1)], []))
    assert not has_harbin(season([team(1, division=1, region=13)], []))
    assert not has_harbin(season([team(1, division=8, region=29)], []))


@pytest.mark.parametrize(
    ("year", "stated", "berths", "byes"),
    [(2025, {16}, 16, 0), (2027, {8}, 8, 0), (2024, {12}, 12, 4), (2027, set(), 12, 4)],
)
def test_the_tables_top_n_governs_the_season(year, stated, berths, byes):
    league = shuffled([school(id) for id in range(1, 21)], 5, year=year)
    league = replace(league, qualifiers=frozenset(stated))
    odds = region_odds(simulate(league, belief(league), league.week_start(6), 100))
    assert format_problem(league) is None
    assert sum(each.chances.berth.value for each in odds) == pytest.approx(berths)
    assert sum(each.chances.bye.value for each in odds) == pytest.approx(byes)


@pytest.mark.parametrize(("stated", "words"), [({10}, "top 10 "), ({12, 16}, "top 12 or 16 ")])
def test_an_unknown_format_stops_the_odds_but_not_the_points(stated, words):
    league = season([school(1), school(2)], [game(1, 2, 1, 7, 0)])
    league = replace(league, qualifiers=frozenset(stated))
    assert words in format_problem(league)
    assert has_harbin(league)
    assert not has_odds(league)
    assert [line.average for line in standings(league, WINTER)] == [6.5, 0]
    with pytest.raises(BadInput, match=words):
        simulate(league, belief(league), WINTER, 100)
