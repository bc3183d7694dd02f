import pytest

from pressbox.engine.playoffs.formats import Format, format_of, has_harbin
from tests.engine.playoffs.leagues import school
from tests.making import season, team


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
