"""Seasons and weeks from dates alone, and the hours of a game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from pressbox.engine.league import (
    FRIDAY,
    MONDAY,
    REGULAR_WEEKS,
    SUNDAY,
    TUESDAY,
    WEDNESDAY,
    Game,
    Season,
    week_number,
)

EASTERN = ZoneInfo("America/New_York")
USUAL_KICKOFF = time(19)
SHORTEST_GAME = timedelta(hours=2)
DOUBLEHEADER_GAP = timedelta(hours=1, minutes=30)  # the least between two games' kickoffs
SEASON_GAP = timedelta(days=90)
STRAY_GAP = timedelta(days=50)  # longer than any break within a season
STRAY_GAMES = 2
FRIDAY_SHARE = 0.75  # of games; such a league's weeks begin on Wednesday, whatever the rest do
EARLY_SHARE = 0.1  # of games on Monday and Tuesday, from which weeks begin on Monday


def at(day: date, hour: int, zone: tzinfo) -> datetime:
    """Return an hour of a league day, in UTC so that sums across a clock change are right."""
    return datetime.combine(day, time(hour), zone).astimezone(UTC)


def kickoff_of(game: Game, zone: tzinfo) -> datetime:
    return game.kickoff or at(game.day, USUAL_KICKOFF.hour, zone)


def wednesday_of(day: date) -> date:
    return _latest(WEDNESDAY, day)


def find_week_one(games: Iterable[tuple[date, int | None]], year: int) -> date:
    """Return the day on which week 1 begins, from each game's day and any week that it states.

    Stated weeks decide it. With none, it is the first week with a real share of the games.
    """
    counted = Counter(games)
    days: Counter[date] = Counter()
    for (day, _), count in counted.items():
        days[day] += count
    for day in stray_days(days):
        del days[day]
    first_weekday = _first_weekday(days)

    stated: Counter[date] = Counter()
    for weekday in dict.fromkeys(
        (first_weekday, WEDNESDAY, TUESDAY, MONDAY)
    ):  # the first wins ties
        for (day, week), count in counted.items():
            if week is not None and day in days:
                stated[_latest(weekday, day) - timedelta(weeks=week - 1)] += count
    if stated:
        best = max(stated.values())
        usual = max(
            (day for day in stated if day.weekday() == first_weekday), key=stated.__getitem__
        )
        # A few games that were put off do not change the day on which weeks begin.
        return usual if stated[usual] > (1 - EARLY_SHARE) * best else stated.most_common(1)[0][0]
    busy: Counter[date] = Counter()
    for day, count in days.items():
        busy[_latest(first_weekday, day)] += count
    enough = max(busy.values(), default=0) / 4
    return min((w for w in busy if busy[w] >= enough), default=wednesday_of(date(year, 8, 22)))


def game_week(week_one: date, day: date, stated: int | None) -> int:
    """Return a game's week: the stated one, or else its day's. Early games join week 1."""
    return stated or max(1, week_number(week_one, day))


def _first_weekday(days: Mapping[date, int]) -> int:
    """Choose the day on which weeks begin, so that a week's games are not split from each other."""
    games = Counter[int]()
    for day, count in days.items():
        games[day.weekday()] += count
    if games[FRIDAY] >= FRIDAY_SHARE * games.total():
        return WEDNESDAY
    ends_weekend = 2 * games[MONDAY] < games[SUNDAY]
    early = games[TUESDAY] + (0 if ends_weekend else games[MONDAY])
    if early >= EARLY_SHARE * games.total():
        return MONDAY
    is_friday_league = games[FRIDAY] == max(games.values())
    return TUESDAY if games[TUESDAY] and not is_friday_league else WEDNESDAY


def _latest(weekday: int, day: date) -> date:
    """Return the last such weekday on or before a day."""
    return day - timedelta(days=(day.weekday() - weekday) % 7)


def runs_of(days: Iterable[date], gap: timedelta) -> list[list[date]]:
    """Sort days into runs, breaking at every gap longer than this one."""
    runs: list[list[date]] = []
    for day in sorted(days):
        if runs and day - runs[-1][-1] <= gap:
            runs[-1].append(day)
        else:
            runs.append([day])
    return runs


def is_stray(games: int, beside: int) -> bool:
    """Say whether so few games, far from so many others, are likelier a typo than a season."""
    return games <= STRAY_GAMES and beside >= (2 * games) ** 2


def stray_days(days: Mapping[date, int]) -> set[date]:
    """Find the days that are far from the rest of a season, given each day's count of games."""
    runs = runs_of(days, STRAY_GAP)
    sizes = [sum(days[day] for day in run) for run in runs]
    most = max(sizes, default=0)
    return {
        day for run, size in zip(runs, sizes, strict=True) if is_stray(size, most) for day in run
    }


def usual_span(season: Season) -> tuple[date, date]:
    """Return the first and last days of a season's games, leaving out any stray."""
    usual = season.game_days.keys() - stray_days(season.game_days) or {season.week_one}
    return min(usual), max(usual)


def find_seasons(days: Iterable[date], known: Mapping[date, int]) -> dict[date, int]:
    """Give each day its season: a run of days with no long gap, named for its first year."""
    seasons: dict[date, int] = {}
    for run in runs_of({*days, *known}, SEASON_GAP):
        year_round = (run[-1] - run[0]).days > 365
        # Games from January or February to spring are the end of a winter season.
        ends_winter = run[0].month <= 2 and run[-1] < date(run[0].year, 4, 15)
        opening = run[0].year - 1 if ends_winter else run[0].year
        named = next((known[day] for day in run if day in known), opening)
        seasons |= {day: day.year if year_round else named for day in run}
    return seasons


def as_of(season: Season, now: datetime, zone: tzinfo) -> Season:
    """Return the season as it could have been known at an earlier moment."""
    today = now.astimezone(zone).date()

    def known(game: Game) -> Game:
        if not game.has_result or kickoff_of(game, zone) + SHORTEST_GAME <= now:
            return game
        return game.unplayed()

    # A scheduled playoff game gives away who won the round before.
    horizon = today + timedelta(days=6)
    games = tuple(known(game) for game in season.games if not game.playoff or game.day <= horizon)
    teams = season.teams
    in_play = (g for g in season.games if g.week == REGULAR_WEEKS and season.in_league(g))
    if now < earliest_final_tables(season, zone) or any(known(g) is not g for g in in_play):
        teams = {id: replace(team, published=None) for id, team in teams.items()}
    return replace(season, teams=teams, games=games)


def final_tables_day(season: Season) -> date:
    """Return the Sunday after the regular season's last weekend."""
    return season.saturday(REGULAR_WEEKS) + timedelta(days=1)


def earliest_final_tables(season: Season, zone: tzinfo) -> datetime:
    """Return the hour on week 10's Saturday night from which a region table can be final."""
    return at(final_tables_day(season) - timedelta(days=1), 21, zone)
