from pressbox.engine.conferences.rivalries import find_rivalries
from pressbox.engine.conferences.schedule import schedule_of
from pressbox.engine.rivalry import Rivalry
from tests.engine.conferences.leagues import league
from tests.making import game


def schedule(*games):
    return schedule_of(league([game(*each) for each in games]))


def test_long_records_mark_a_schools_two_longest_series_and_its_finale():
    met = {
        (1, 2): range(1972, 2025),
        (1, 3): range(1980, 2025),
        (1, 4): range(1990, 2025),
        (1, 5): range(2000, 2025),
        (6, 7): range(1972, 2010),  # lapsed
        (8, 9): range(2010, 2025),  # short
    }
    now = schedule((1, 1, 2), (2, 1, 3), (3, 1, 4), (10, 1, 5), (10, 6, 7), (10, 8, 9))
    found = find_rivalries(now, [], met, range(1972, 2025))
    assert set(found.pairs) == {(1, 2), (1, 3), (1, 5)}
    assert found.between(2, 1) == Rivalry(seasons=53, since=1972, long=True)


def test_short_records_mark_only_the_pairs_that_close_every_season():
    now = schedule((9, 1, 3), (10, 1, 2), (10, 3, 4))
    before = schedule((9, 1, 3), (10, 2, 1), (8, 3, 4))
    met = dict.fromkeys([(1, 2), (1, 3), (3, 4)], (2023, 2024))
    found = find_rivalries(now, [before, now], met, [2023, 2024])
    assert found.pairs == {(1, 2): Rivalry(seasons=2, since=2023, long=False)}
    assert not find_rivalries(now, [now], met, [2024]).pairs
