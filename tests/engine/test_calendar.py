from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.data.store.servers import Server
from pressbox.engine.calendar import EASTERN, as_of, find_seasons, find_week_one, wednesday_of
from pressbox.engine.league import Published
from pressbox.engine.pickem.locks import open_week, opens_at
from pressbox.jobs.posting.weekly import WeeklyRules
from tests.making import game, season, team


@given(st.dates(date(1970, 1, 1), date(2100, 1, 1)))
def test_a_week_runs_from_wednesday_to_tuesday(day):
    assert wednesday_of(day).strftime("%a") == "Wed"
    assert 0 <= (day - wednesday_of(day)).days <= 6


def test_stated_weeks_outrank_the_first_game():
    assert find_week_one([(date(2025, 9, 19), 5), (date(2025, 8, 15), None)], 2025) == date(
        2025, 8, 20
    )


def test_a_few_early_games_do_not_make_a_week_of_their_own():
    games = [(date(2009, 8, 21), None)] * 5 + [(date(2009, 8, 28), None)] * 100
    assert find_week_one(games, 2009) == date(2009, 8, 26)


@pytest.mark.parametrize(
    ("monday_to_sunday", "begins"),
    [
        ((2, 1, 3, 20, 300, 30, 0), "Wed"),  # Ohio
        ((0, 1, 0, 0, 3, 0, 0), "Wed"),
        ((0, 0, 0, 0, 0, 9, 0), "Wed"),
        ((1, 0, 0, 1, 0, 0, 14), "Wed"),  # Monday night ends the weekend
        ((1, 3, 2, 3, 4, 60, 0), "Tue"),
        ((0, 10, 0, 0, 20, 2, 0), "Mon"),
        ((38, 63, 44, 51, 30, 25, 4), "Mon"),
    ],
)
def test_weeks_begin_on_a_day_that_fits_the_leagues_games(monday_to_sunday, begins):
    games = [
        (date(2025, 9, 1) + timedelta(weeks=week, days=weekday), None)
        for week in range(4)
        for weekday, count in enumerate(monday_to_sunday)
        for _ in range(count)
    ]
    assert f"{find_week_one(games, 2025):%a}" == begins


def test_stated_weeks_that_end_on_tuesday_keep_doing_so():
    games = [(date(2025, 8, 22), 1), (date(2025, 8, 26), 1), (date(2025, 8, 29), 2)]
    assert find_week_one(games, 2025) == date(2025, 8, 20)


def test_week_that_begins_on_monday_opens_the_day_before_and_is_ranked_on_its_sunday():
    games = [game(2, 1, 2, 3, 1, day=date(2025, 9, day)) for day in (9, 12)]
    league = replace(season([team(1), team(2)], games), week_one=date(2025, 9, 1))
    assert opens_at(league, 2, EASTERN) == datetime(2025, 9, 7, 8, tzinfo=EASTERN)
    assert open_week(league, datetime(2025, 9, 9, 12, tzinfo=EASTERN), EASTERN) == 2
    server = Server(1, 1, weekday=6, hour=12)
    rules = (
        WeeklyRules(league, datetime(2025, 9, d, 12, tzinfo=EASTERN), EASTERN) for d in (13, 14)
    )
    assert [(each.finished, each.rankings_due(server)) for each in rules] == [(2, False), (2, True)]


def test_a_winter_season_keeps_its_name_across_the_new_year():
    days = [date(2024, 12, 6), date(2025, 2, 14), date(2025, 12, 5)]
    assert list(find_seasons(days, {}).values()) == [2024, 2024, 2025]
    assert list(find_seasons(days[1:], {}).values()) == [2024, 2025]
    assert find_seasons([days[1]], {days[0]: 2025})[days[1]] == 2025


def test_an_earlier_moment_hides_results_playoff_games_and_final_tables():
    teams = [team(1, published=Published(1, 20.0)), team(2)]
    whole = season(teams, [game(5, 1, 2, 7, 0), game(6, 2, 1, 14, 3), game(12, 1, 2, 3, 0)])
    kickoff = datetime(2025, 9, 26, 23, tzinfo=UTC)
    during = as_of(whole, kickoff + timedelta(hours=1), EASTERN)
    assert [g.away_score for g in during.games] == [7, None]
    assert during.teams[1].published is None
    assert as_of(whole, kickoff + timedelta(hours=3), EASTERN).games[1].away_score == 14
