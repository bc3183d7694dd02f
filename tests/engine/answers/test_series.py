import pytest

from pressbox.engine.answers.series import SeriesStreak, series
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Status
from tests.making import game, team

A = team(1)
B = team(2)


def test_record_streak_and_biggest_wins():
    games = [
        game(10, 1, 2, 42, 0, year=2019),
        game(10, 2, 1, 7, 7, year=2020),
        game(10, 1, 2, 0, 0, year=2021, status=Status.FORFEIT),
        game(10, 2, 1, 3, 10, year=2022),
        game(10, 1, 2, 0, 1, year=2023, status=Status.FORFEIT),
        game(10, 2, 1, 21, 20, year=2024),
        game(10, 1, 2),
    ]
    found = series(A, B, reversed(games), 1972)
    assert (found.wins_a, found.wins_b, found.ties, len(found.games)) == (2, 2, 1, 6)
    assert found.streak == SeriesStreak(B, 2, 2023)
    assert (found.biggest_a, found.biggest_b) == (games[0], games[5])
    assert [each.season for each in found.last_meetings] == [2024, 2023, 2022, 2021, 2020]


def test_schools_that_never_met_have_an_empty_series():
    found = series(A, B, [], 2023)
    assert (found.games, found.streak, found.biggest_a) == ((), None, None)


def test_a_school_has_no_series_with_itself():
    with pytest.raises(BadInput, match="Choose two teams"):
        series(A, A, [], 2023)
