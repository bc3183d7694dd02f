"""Seasons and weeks from dates alone, and the hours of a game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from pressbox.engine.league import REGULAR_WEEKS, Game, Season

EASTERN = ZoneInfo("America/New_York")
USUAL_KICKOFF = time(19)
SHORTEST_GAME = timedelta(hours=2)
SEASON_GAP = timedelta(days=90)


def at(day: date, hour: int, zone: tzinfo) -> datetime:
    """An hour of a league day, in UTC so that sums across a clock change are right."""
    return datetime.combine(day, time(hour), zone).astimezone(UTC)


def kickoff_of(game: Game, zone: tzinfo) -> datetime:
    return game.kickoff or at(game.day, USUAL_KICKOFF.hour, zone)


def wednesday_of(day: date) -> date:
    return day - timedelta(days=(day.weekday() - 2) % 7)


def find_week_one(games: Iterable[tuple[date, int | None]], year: int) -> date:
    """From the games that state a week, else the first week with a real share of the games."""
    counted = Counter(games)
    stated: Counter[date] = Counter()
    busy: Counter[date] = Counter()
    for (day, week), count in counted.items():
        busy[wednesday_of(day)] += count
        if week is not None:
            stated[wednesday_of(day) - timedelta(weeks=week - 1)] += count
    if stated:
        return stated.most_common(1)[0][0]
    enough = max(busy.values(), default=0) / 4
    return min((w for w in busy if busy[w] >= enough), default=wednesday_of(date(year, 8, 22)))


def find_seasons(days: Iterable[date], known: Mapping[date, int]) -> dict[date, int]:
    """A season is a run of days with no long gap, named for the year in which it starts."""
    runs: list[list[date]] = []
    for day in sorted({*days, *known}):
        if runs and day - runs[-1][-1] <= SEASON_GAP:
            runs[-1].append(day)
        else:
            runs.append([day])
    seasons: dict[date, int] = {}
    for run in runs:
        year_round = (run[-1] - run[0]).days > 365
        # Games from January or February to spring are the end of a winter season.
        opening = run[0].year - (run[0].month <= 2 and run[-1] < date(run[0].year, 4, 15))
        named = next((known[day] for day in run if day in known), opening)
        seasons |= {day: day.year if year_round else named for day in run}
    return seasons


def as_of(season: Season, now: datetime, zone: tzinfo) -> Season:
    """The season as it could have been known at an earlier moment."""
    today = now.astimezone(zone).date()

    def known(game: Game) -> Game:
        if not game.has_result or kickoff_of(game, zone) + SHORTEST_GAME <= now:
            return game
        return game.unplayed()

    # A playoff fixture gives away who won the round before.
    horizon = today + timedelta(days=6)
    games = tuple(known(game) for game in season.games if not game.playoff or game.day <= horizon)
    teams = season.teams
    in_play = (g for g in season.games if g.week == REGULAR_WEEKS and season.in_league(g))
    if now < earliest_final_tables(season, zone) or any(known(g) is not g for g in in_play):
        teams = {id: replace(team, published=None) for id, team in teams.items()}
    return replace(season, teams=teams, games=games)


def final_tables_day(season: Season) -> date:
    """The Sunday after the regular season's last weekend."""
    return season.week_start(REGULAR_WEEKS) + timedelta(days=4)


def earliest_final_tables(season: Season, zone: tzinfo) -> datetime:
    """Return the hour on week 10's Saturday night from which a region table can be final."""
    return at(final_tables_day(season) - timedelta(days=1), 21, zone)
