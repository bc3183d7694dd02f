"""What is due to be read, from the log of runs and a clock."""

from datetime import timedelta

import pytest

from pressbox.data.store.runs import Job, Run
from pressbox.engine.calendar import EASTERN
from pressbox.jobs.timetable import Timetable, part
from tests import making
from tests.replaying import eastern

TEAMS = [making.team(id, division=1, region=id % 2 + 1) for id in range(1, 21)]
REGIONS = range(1, 29)


def season(scored_through=4):
    """Ten games a week on Fridays. Week 5's is September 19, and week 10's is October 24."""
    games = [
        making.game(week, away, away + 10, *((7, 0) if week <= scored_through else ()))
        for week in range(1, 11)
        for away in range(1, 11)
    ]
    return making.season(TEAMS, games)


def timetable(now, done=None, jobs=()):
    return Timetable({job: Run(done, done, None, "") for job in jobs}, now, EASTERN)


def tables_read(now, done):
    return timetable(now, done, [part(Job.REGIONS, 2025, region) for region in REGIONS])


@pytest.mark.parametrize(
    ("done", "now", "due"),
    [
        (eastern(9, 19, 9), eastern(9, 19, 11, 59), False),
        (eastern(9, 19, 9), eastern(9, 19, 12, 1), True),  # every 3 hours on game days
        (eastern(9, 16, 9), eastern(9, 17, 8), False),
        (eastern(9, 16, 9), eastern(9, 17, 10), True),  # daily on the others
        (eastern(9, 22, 7), eastern(9, 22, 8), True),  # and as each week opens
        (eastern(12, 20), eastern(12, 28), False),
    ],
)
def test_results_are_read_more_often_on_game_days(done, now, due):
    assert timetable(now, done, [Job.RESULTS]).results(season()) == due


@pytest.mark.parametrize(
    ("minutes_after_kickoff", "weeks"), [(89, []), (91, [5]), (419, [5]), (421, [])]
)
def test_a_game_night_runs_while_unscored_games_should_be_ending(minutes_after_kickoff, weeks):
    now = eastern(9, 19, 19) + timedelta(minutes=minutes_after_kickoff)
    assert timetable(now).live_weeks(season()) == weeks
    assert timetable(now).live_weeks(season(scored_through=5)) == []
    assert timetable(now, now - timedelta(minutes=8), [Job.LIVE]).live_weeks(season()) == []


def test_a_refresh_takes_in_the_weeks_that_ended_while_the_bot_was_down():
    due = timetable(eastern(9, 19), eastern(9, 19, 6), [Job.RESULTS])
    assert due.result_weeks(season()) == [5, 6]
    assert sorted(due.result_weeks(season(scored_through=2))) == [3, 4, 5, 6]


def test_a_refresh_takes_in_a_week_last_read_before_its_games_were_over():
    pages = [part(Job.SWEEP, 2025, week) for week in range(1, 11)]
    due = timetable(eastern(9, 19), eastern(9, 5), [Job.RESULTS, *pages])
    assert sorted(due.result_weeks(season())) == [3, 4, 5, 6]


@pytest.mark.parametrize(
    ("done", "now", "due"),
    [
        (eastern(9, 10, 5), eastern(9, 17, 3), False),
        (eastern(9, 10, 5), eastern(9, 17, 4), True),
        (eastern(9, 10, 5), eastern(9, 20), True),  # a missed run is made up
        (eastern(12, 25), eastern(3, 4, year=2026), False),
    ],
)
def test_every_page_is_swept_on_wednesday_morning(done, now, due):
    assert timetable(now, done, [part(Job.SWEEP, 2025)]).sweep(season()) == due


@pytest.mark.parametrize(
    ("now", "regions"),
    [
        (eastern(9, 22), []),
        (eastern(9, 23), range(1, 11)),
        (eastern(9, 24), range(1, 20)),
        (eastern(9, 25, 14), REGIONS),
        (eastern(9, 25, 15), []),
        (eastern(9, 27), []),
    ],
)
def test_tables_are_read_in_thirds_and_only_on_quiet_days(now, regions):
    assert tables_read(now, eastern(9, 21)).tables(season(), final=()) == list(regions)


def test_tables_are_awaited_from_the_last_saturday_night_until_they_are_final():
    def awaited(now, final=()):
        return tables_read(now, eastern(10, 23)).awaited_tables(season(), final)

    assert (awaited(eastern(10, 25, 20)), awaited(eastern(10, 25, 21))) == ([], [1, 2])
    assert awaited(eastern(10, 26), final=[1]) == [2]
    after_downtime = tables_read(eastern(11, 15), eastern(10, 23))
    assert after_downtime.tables(season(), final=range(2, 29)) == [1]


@pytest.mark.parametrize(
    ("done", "now", "due"),
    [
        (eastern(9, 17), eastern(9, 23), False),
        (eastern(9, 17), eastern(9, 24), True),
        (eastern(9, 17), eastern(9, 27), False),
        (eastern(12, 31), eastern(5, 27, year=2026), False),
        (eastern(12, 31), eastern(6, 1, year=2026), True),
    ],
)
def test_history_is_read_weekly_in_the_fall_and_each_june(done, now, due):
    assert timetable(now, done, [Job.HISTORY]).history() == due


@pytest.mark.parametrize(("failing", "wait"), [(0, 9), (60, 60), (600, 180)])
def test_a_failing_job_rests_about_as_long_as_it_has_failed(failing, wait):
    tried = eastern(9, 19)
    runs = {Job.RESULTS: Run(tried, None, tried - timedelta(minutes=failing), "down")}
    resting = [
        Timetable(runs, tried + timedelta(minutes=minutes), EASTERN).resting(Job.RESULTS)
        for minutes in (wait - 1, wait)
    ]
    assert resting == [True, False]


def test_a_success_dated_by_a_clock_that_was_wrong_does_not_stop_the_job():
    due = timetable(eastern(9, 19), eastern(9, 19, year=2031), [Job.RESULTS])
    assert due.results(season())
