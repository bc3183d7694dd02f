"""Every day of 2025 as the scoreboard listed it, against the source's final tables."""

from datetime import date, timedelta

import pytest

from pressbox.engine.playoffs.clinching import OUT
from pressbox.engine.playoffs.harbin import harbin, standings
from pressbox.engine.playoffs.odds import region_odds
from pressbox.engine.playoffs.picture import picture_of
from pressbox.engine.playoffs.proofs import prove
from pressbox.engine.playoffs.simulation import simulate
from tests.engine.playoffs.leagues import belief
from tests.engine.playoffs.listed import final_tables, known_at, listed_season, named

OPENING_DAY = date(2025, 8, 21)
SATURDAY = date(2025, 10, 25)
SUNDAY = date(2025, 10, 26)
DAY = timedelta(days=1)


@pytest.fixture
def whole(shared):
    return listed_season(shared)


def days(first, last):
    return [first + DAY * count for count in range((last - first).days + 1)]


def has_finished(league, team):
    """Say whether a team and all its opponents have played their last regular game."""
    near = {team, *(game.opponent(team) for game in league.schedules[team] if not game.playoff)}
    return all(game.has_result or game.playoff for each in near for game in league.schedules[each])


def test_cvca_keeps_its_open_date_on_the_last_saturday_morning(whole):
    points = harbin(known_at(whole, SATURDAY, 10), SATURDAY)[named(whole, "Cuyahoga Valley").id]
    assert (round(points.average, 2), points.estimated) == (31.61, False)


def test_st_edwards_points_count_football_north_as_division_four(whole):
    points = harbin(whole, SUNDAY)[named(whole, "St Edward").id]
    # Four wins in Division I, Delbarton's II, Bishop McNamara's III, and two in IV.
    assert (points.wins, points.level1) == (8, 4 * 6.5 + 6 + 5.5 + 2 * 5)
    # It stays an estimate: Moeller, which it beat, beat three outsiders of unknown division.
    assert points.estimated
    assert points.average == pytest.approx(32.25, abs=0.1)


def test_every_day_keeps_open_dates_final_averages_and_clinching_true(shared, whole):
    published = final_tables(shared)
    sunday = harbin(known_at(whole, SUNDAY, 10), SUNDAY)
    divisors = {}
    finished = {}
    exact = {}
    proven = {}
    playoff_saturdays = days(date(2025, 11, 1), date(2025, 12, 6))[::7]
    for day in [*days(OPENING_DAY, SUNDAY + 2 * DAY), *playoff_saturdays]:
        league = known_at(whole, day, 10)
        picture = picture_of(league, day)
        # Before the last week, only Sundays are searched. Having seen every seed skips a search.
        searched = day.weekday() == SUNDAY.weekday() or day > SUNDAY - 7 * DAY
        seen = {} if searched else dict.fromkeys(picture.rows, frozenset(range(13)))
        clinchings = prove(picture, {}, seen).clinchings
        finished[day] = exact[day] = proven[day] = 0
        for table in picture.tables.values():
            for line in table:
                team = line.team.id
                rank, average = published[team]
                seeds = clinchings[team].seeds
                assert (rank if rank <= 12 else OUT) in seeds, (day, line.team.label)
                proven[day] += OUT not in seeds or seeds == {OUT}
                assert line.points.divisor <= divisors.get(team, 100), (day, line.team.label)
                divisors[team] = line.points.divisor
                if has_finished(league, team):
                    finished[day] += 1
                    assert line.average == sunday[team].average, (day, line.team.label)
                    if not line.estimated:
                        exact[day] += 1
                        assert line.average == pytest.approx(average, abs=5e-5)
    assert (finished[SUNDAY], len(published)) == (702, 702)
    assert finished[SATURDAY] > 500
    assert exact[SUNDAY] > 300
    assert proven[SATURDAY] > 640


@pytest.mark.parametrize("day", days(date(2025, 10, 22), date(2025, 10, 28)), ids=str)
def test_midnight_in_week_ten_changes_no_points_and_no_order(whole, day):
    league = known_at(whole, day, 0)
    assert standings(league, day - DAY) == standings(league, day)


@pytest.mark.parametrize("day", [date(2025, 10, 22), SATURDAY, SUNDAY], ids=str)
def test_midnight_in_week_ten_changes_no_projected_order(whole, day):
    league = known_at(whole, day, 0)
    known = belief(league, doubt=8, drift=1)

    def order(today):
        return [odds.team.id for odds in region_odds(simulate(league, known, today, 100))]

    assert order(day - DAY) == order(day)
