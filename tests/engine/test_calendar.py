from datetime import UTC, date, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from pressbox.engine.calendar import EASTERN, as_of, find_seasons, find_week_one, wednesday_of
from pressbox.engine.league import Published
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


def test_a_winter_season_keeps_its_name_across_the_new_year():
    days = [date(2024, 12, 6), date(2025, 2, 14), date(2025, 12, 5)]
    assert list(find_seasons(days, {}).values()) == [2024, 2024, 2025]
    assert list(find_seasons(days[1:], {}).values()) == [2024, 2025]
    assert find_seasons([days[1]], {days[0]: 2025})[days[1]] == 2025


def test_an_earlier_moment_hides_results_playoff_fixtures_and_final_tables():
    teams = [team(1, published=Published(1, 20.0)), team(2)]
    whole = season(teams, [game(5, 1, 2, 7, 0), game(6, 2, 1, 14, 3), game(12, 1, 2, 3, 0)])
    kickoff = datetime(2025, 9, 26, 23, tzinfo=UTC)
    during = as_of(whole, kickoff + timedelta(hours=1), EASTERN)
    assert [g.away_score for g in during.games] == [7, None]
    assert during.teams[1].published is None
    assert as_of(whole, kickoff + timedelta(hours=3), EASTERN).games[1].away_score == 14
