from datetime import UTC, date, datetime, timedelta

import pytest

from pressbox.engine.calendar import EASTERN
from pressbox.engine.league import Status
from pressbox.engine.pickem.locks import is_locked, is_pickable, locks_at, open_week
from tests.making import game, season


def utc(*parts):
    return datetime(2025, *parts, tzinfo=UTC)


@pytest.mark.parametrize(
    ("day", "midnight"), [(date(2025, 11, 1), utc(11, 1, 4)), (date(2025, 11, 7), utc(11, 7, 5))]
)
def test_a_game_with_no_kickoff_locks_as_its_day_begins_either_side_of_the_clock_change(
    day, midnight
):
    fixture = game(11, 1, 2, day=day)
    assert is_pickable(fixture, midnight - timedelta(seconds=1), EASTERN)
    assert is_locked(fixture, midnight, EASTERN)


def test_a_game_with_a_score_is_locked_before_its_kickoff():
    assert is_locked(game(5, 1, 2, 7, 0, kickoff=utc(9, 19, 23)), utc(9, 1), EASTERN)


def test_a_passed_lock_outranks_a_later_kickoff():
    moved = game(5, 1, 2, kickoff=utc(9, 20, 23), locked_at=utc(9, 19, 23))
    assert locks_at(moved, EASTERN) == utc(9, 19, 23)


def test_a_canceled_game_cannot_be_picked_and_does_not_show_picks_early():
    off = game(5, 1, 2, status=Status.CANCELED)
    assert not is_pickable(off, utc(9, 16), EASTERN)
    assert not is_locked(off, utc(9, 16), EASTERN)


def test_a_week_opens_at_eight_on_the_monday_before_it():
    year = season([], [])
    assert [open_week(year, utc(9, 15, hour), EASTERN) for hour in (11, 12)] == [4, 5]
    assert [open_week(year, utc(11, 3, hour), EASTERN) for hour in (12, 13)] == [11, 12]
