"""Where the default model opens a team that it has not seen."""

import pytest

from pressbox.engine.models.pressbox import Pressbox
from pressbox.engine.replay import replay
from tests.making import game, season, team

MODEL = Pressbox(learning=0)
OLD = [
    team(1, "Cory"),
    team(2, "Rawson"),
    team(3, "King City with Pattonsburg"),
    team(4, "Liberty", city="Wentzville"),
    team(5, "Liberty", city="Mountain View"),
]
GAMES = [game(1, away, 1, 0, 9 * away, year=2024) for away in range(2, 6)]
CARRY = replay(MODEL, season(OLD, GAMES, 2024), None).carry


def opening(teams, games=(), year=2025):
    table = replay(MODEL, season(teams, games, year), CARRY).trace.tables[0]
    return {each.id: table[each.id].overall for each in teams}


@pytest.mark.parametrize(
    ("name", "city", "parents"),
    [
        ("Cory with Breckenridge", "", [1]),
        ("Cory/Rawson", "", [1, 2]),
        ("Cory-Rawson", "Mount Cory", [1, 2]),
        ("King City", "", [3]),
        ("King City with Union Star", "", [3]),
        ("Liberty / Avon", "Wentzville", [4]),
    ],
)
def test_a_coop_or_merger_opens_where_its_parents_would_have(name, city, parents):
    apart = opening(OLD)
    expected = sum(apart[id] for id in parents) / len(parents)
    assert opening([team(9, name, city=city)])[9] == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    ("name", "city", "year"),
    [
        ("Cory-Benton", "", 2025),
        ("Cory", "Toledo", 2025),
        ("Liberty with Avon", "", 2025),
        ("Cory with Avon", "", 2035),
    ],
)
def test_a_name_that_only_looks_related_inherits_nothing(name, city, year):
    assert opening([team(9, name, city=city)], year=year)[9] == 0


def test_the_owners_link_overrules_the_name():
    assert opening([team(9, "Cory with Avon", inherits=(2,))])[9] == opening(OLD)[2]


def test_a_new_team_without_a_division_opens_near_its_first_opponent():
    ratings = opening([*OLD, team(9)], [game(1, 9, 1), game(2, 9, 5)])
    assert ratings[9] == pytest.approx(0.9 * ratings[1])
    assert ratings[1] > 5


def test_a_new_outsider_says_nothing_of_the_new_team_that_it_meets():
    assert opening([team(8), team(9, state="PA")], [game(1, 9, 8)]) == {8: 0, 9: 0}
